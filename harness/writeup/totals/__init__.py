"""Finds the totals in lines of cells, by their labels alone and never by what they should be.

`blocks` divides a section into tables and text. `tables` reads the tables, once `columns` has lined
them up. `prose` reads the text: `counts` picks its numbers and `phrases` ties them to labels. Both
give `LabelledTotal`s, from which `selection` takes the trials. `unlabelled` is the last resort.
"""
