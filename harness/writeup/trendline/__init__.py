"""The student's own trendline: finding its equation, and checking it against their totals.

`equations` finds one in a text and reads it as one of the `curves`. `judging` measures how much
further that lies from the student's points than the best curve of the same form.
"""
