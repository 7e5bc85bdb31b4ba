"""Everything that a person reads: sheets, pages, tables and gradebooks.

It takes `Grade`s, and changes no points. `publish_folder` brings an output folder's reports up to
date.

feedback/     what one student is told, on a sheet or by `abgrade check`
overview/     the class at a glance: index.html and the terminal
analysis/     the reference's table, graphs and model answer
reteach/      slides on the class's commonest mistakes
publishing/   which files the output folder has, and when each is drawn again
export/       what goes back to the course site or the printer
gradescope/   the autograder
pdf/          HTML to PDF

`results` writes results.json and `spreadsheet` grades.csv. `pages` fills the templates.
"""

from harness.report.publishing.folder import Published, feedback_path, publish, publish_folder

__all__ = ["Published", "feedback_path", "publish", "publish_folder"]
