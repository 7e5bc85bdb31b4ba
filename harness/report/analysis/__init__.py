"""The reference's experiment: its table, its graphs and the model answer."""
