"""Brings each kind of document to the lines of cells in `layout`.

`kinds` tells what a file is. `sections` opens any but a PDF, with `word` or `spreadsheets`; both
formats are zips (`packages`) that may store charts as numbers (`graphs`).

A PDF has no tables, only letters with places. `pdfium` gives those, `pdf_runs` joins them into
words, `pdf_margins` and `pdf_charts` leave out what is not content, `pdf_rows` makes rows, and
`pdf` runs those steps. `pdf_regions` are where its pictures lie.
"""
