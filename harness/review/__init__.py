"""The local page on which the teacher marks.

It reads an output folder afresh for each request, and changes only the marks. Its templates and
scripts are in templates/review.

Serving           `server`, `app`, `security`, `messages`
The class list    `class_routes`, `graded_class`
A student's work  `student_routes`, `documents`, `listing`, `graph`
Their marks       `panel`, `fields`, `totals_table`, `readings`, `history`, `reusable`
Saving            `panel_routes` and `edits`; then `publisher` redraws the reports
"""
