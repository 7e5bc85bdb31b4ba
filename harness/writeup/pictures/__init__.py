"""Brings screenshots, scans and photos to the lines of cells in `layout`.

`opening` gets a picture out of its document, and `ocr` recognises its boxes of text, if `engine`
finds that installed. `lines` makes lines of those: `rows` levels them, `cells` joins what came
apart, and `surroundings` leaves out toolbars and charts.
"""
