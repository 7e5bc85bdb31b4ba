"""reteach.pdf: the commonest mistakes as slides, with no names and no student's code.

`mistakes` counts them, `lessons` has the pseudocode and a board for each, `examples` runs the
mistake on that board, and `slides` puts it all together.
"""
