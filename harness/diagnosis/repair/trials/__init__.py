"""The quick experiments by which edits are screened: on the `rules`, the `search`, and `main`.

Each is a `screening.Trial`, and scores an edit by how much it leaves wrong.
"""
