"""reteach.pdf: the commonest mistakes as slides, with no names and no student's code."""
