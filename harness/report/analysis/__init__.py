"""The reference's experiment: its table, its graphs and the model answer.

`table.analyse` turns an assignment into an `Analysis`. `answers` puts that into sentences and
`chart` into coordinates; `text` shows it in the terminal, and `model_answer` as a page.
"""
