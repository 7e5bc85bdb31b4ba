"""What one student handed in."""

from dataclasses import dataclass
from typing import Literal

Site = Literal["Canvas", "Moodle", "Schoology"]
ANONYMOUS = "anon_"  # how a site id starts where Canvas hides who the student is


@dataclass(frozen=True)
class JavaFile:
    """One file of source code."""

    path: str  # as the student named it, with forward slashes, relative to their hand-in
    text: str  # decoded, with "\n" line ends and no byte-order mark
    crlf: bool = False  # whether its lines had Windows endings, as a patch for it must


@dataclass(frozen=True)
class Document:
    """A file that may hold the write-up: a PDF, a Word file, a spreadsheet or a picture."""

    path: str
    data: bytes


@dataclass(frozen=True)
class Student:
    """Who a hand-in is from, and what is needed to return a grade to their course site."""

    id: str  # unique in the class, even ignoring case; may hold any character
    name: str
    late: bool = False
    revision: int | None = None
    site_id: str | None = None  # Canvas user id, Moodle participant number or Schoology id
    site_prefix: str | None = None  # how the site wants a returned file's name to start
    site: Site | None = None  # whose `site_id` it is
    aliases: tuple[str, ...] = ()  # the roster's ids, logins and email addresses for them
    section: str = ""  # such as "Period 2"
    returned_as: str | None = None  # the upload under whose name Canvas shows a returned file


@dataclass(frozen=True)
class Submission:
    """One student's files, read into memory and sorted by kind."""

    student: Student
    java: tuple[JavaFile, ...] = ()
    documents: tuple[Document, ...] = ()
    other_files: tuple[str, ...] = ()  # the student's, but of no use in grading
    problems: tuple[str, ...] = ()  # why part of the hand-in could not be opened
    superseded: tuple[str, ...] = ()  # earlier uploads, and further copies of one file


@dataclass(frozen=True)
class Unassigned:
    """A file or folder that was given to no student."""

    path: str
    reason: str
