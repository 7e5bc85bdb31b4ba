"""What kind of thing a file is, by its name."""

import re

from harness.intake.files.tree import FileNode, UnopenableError

REPORTS = frozenset(
    {".pdf", ".docx", ".doc", ".odt", ".rtf", ".pages", ".pptx", ".ppt", ".odp", ".key", ".gdoc"}
)
SHEETS = frozenset({".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".csv", ".tsv", ".gsheet"})
PICTURES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".bmp", ".tif", ".tiff"})
PAGES = frozenset({".html", ".htm"})
NOTES = frozenset({".txt", ".text", ".md", *PAGES})
DOCUMENTS = REPORTS | SHEETS | PICTURES | NOTES
# These cannot be read, but are taken for the write-up where there is nothing else.
UNREADABLE_DOCUMENTS = frozenset({".url", ".webloc", ".lnk", ".ipynb", ".svg"})
OTHER_ARCHIVES = frozenset({".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zipx"})
JAVA_NAME = re.compile(r"\.java(\.te?xt)?\s*$", re.I)

_CLUTTER = frozenset(
    {"__macosx", "__pycache__", "node_modules", "venv", "thumbs.db", "desktop.ini", "icon\n"}
)
_PROJECT_FILES = frozenset({"src", ".classpath", "package.bluej", "pom.xml", "build.gradle"})
_TEACHERS = re.compile(r"(read ?me|licen[cs]e|roster|rubric|gradebook|handout)(\b|_)", re.I)


def is_java(node: FileNode) -> bool:
    """Named as Java source, perhaps with the ".txt" that an editor added."""
    return not node.is_container and bool(JAVA_NAME.search(node.name))


def is_report(node: FileNode) -> bool:
    """Named as a written document or a slide show, and not as a spreadsheet or a picture."""
    return not node.is_container and node.suffix in REPORTS and not is_clutter(node)


def is_clutter(node: FileNode) -> bool:
    """Whether it was left by an operating system, an editor or git."""
    if "/" in node.name:  # a path that leaves its folder is never passed over
        return False
    return node.name.startswith((".", "~$")) or node.name.lower() in _CLUTTER


def marks_a_project(node: FileNode) -> bool:
    """Such as "src" or "pom.xml", which shows that its folder is one project."""
    return node.name.lower() in _PROJECT_FILES


def is_our_output(node: FileNode) -> bool:
    """A folder that abgrade wrote, even if the run was stopped early."""
    if not node.is_container or node.is_zip:
        return False
    try:
        inside = {child.name for child in node.children()}
    except UnopenableError:
        return False
    return ".abgrade" in inside or {"results.json", "grades.csv", "index.html"} <= inside


def not_a_hand_in(node: FileNode) -> str | None:
    """Why something that lies among the hand-ins is nobody's. None if it may be somebody's."""
    if is_clutter(node):
        return "a hidden or system file"
    if not node.is_container and _TEACHERS.match(node.name):
        return "not a hand-in"
    if is_our_output(node):
        return "an abgrade output folder"
    return None
