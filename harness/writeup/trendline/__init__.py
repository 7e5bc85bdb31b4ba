"""The student's own trendline: finding its equation, and checking it against their totals."""
