"""The names in a Canvas download.

okaformira_LATE_48377_9917440_AlphaBeta.java     name, user id, file id, file
lab2_48377_9917440_AlphaBeta.java                a group's name, and one member's user id
LATE_anon_x7Kq2_9917440_AlphaBeta.java           anonymous grading
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from harness.intake import names
from harness.intake.files import kinds
from harness.intake.files.tree import FileNode, suffix_of
from harness.intake.hand_in import HandInItem
from harness.intake.layouts.claims import Claim
from harness.intake.records import ANONYMOUS, Student

_UPLOAD = r"(?: (?P<upload>\d+)_ | (?=(?:text|link)\.html$) )"  # a typed entry has no id
_ANONYMOUS_PREFIX = rf"(?P<late>LATE_)? (?P<name>) (?P<id>{ANONYMOUS}\w{{5}}) _"
_NAMED_PREFIX = r"(?P<name>.*?) (?P<late>_LATE|_late)? _ (?P<id>\d+) _"
_FORMS = [
    re.compile(rf"(?P<prefix>{prefix}{_UPLOAD}) (?P<file>.+)", re.DOTALL | re.VERBOSE)
    for prefix in (_ANONYMOUS_PREFIX, _NAMED_PREFIX)
]
_MONTH, _DAY = r"(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_TIME = r"([01]\d|2[0-3])([0-5]\d){1,2}"
_DATED = re.compile(rf"_20\d\d({_MONTH}{_DAY}_{_TIME}|_{_MONTH})_$")
# Canvas adds "-1", or a UUID, to the name of a file that is uploaded again.
_RESUBMITTED = re.compile(r"(-\d|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+$")


@dataclass(frozen=True)
class _Upload:
    node: FileNode
    prefix: str  # all that Canvas put before the student's own name for the file
    name: str
    user: str
    number: int  # the file's id; 0 for a typed entry
    file: str
    late: bool

    @property
    def owner(self) -> tuple[str, str]:
        """With the name too, so that a look-alike such as "ann_101_555_A.java" merges nobody."""
        return self.user, "".join(sorted(filter(str.isalnum, names.plain(self.name))))


def owners(siblings: Iterable[FileNode]) -> dict[str, tuple[str, str]]:
    """Whose each file of a Canvas download is, by the file's name. Other files are left out.

    "ann_20250314_1415_A.java" may hold a date, and "lab2_5_100_A.java" may name the work. Such a
    name is Canvas's only if the files beside it bear that out.
    """
    uploads = list(filter(None, map(_parse, siblings)))
    undated = [upload for upload in uploads if not _DATED.search(upload.prefix)]
    if all(names.is_about_the_work(upload.name) for upload in undated):
        uploads = undated if _are_groups(undated) else []
    return {upload.node.name: upload.owner for upload in uploads}


def claims(nodes: Iterable[FileNode]) -> list[Claim]:
    """A claim for each student who has files among those that `owners` named."""
    by_owner = defaultdict(list)
    for upload in filter(None, map(_parse, nodes)):
        by_owner[upload.owner].append(upload)
    return [_claim(uploads) for uploads in by_owner.values()]


def _parse(node: FileNode) -> _Upload | None:
    found = next(filter(None, (form.fullmatch(node.name) for form in _FORMS)), None)
    if not found or "/" in node.name:  # a path that leaves its folder
        return None
    number, is_late = int(found["upload"] or 0), bool(found["late"])
    return _Upload(
        node, found["prefix"], found["name"], found["id"], number, found["file"], is_late
    )


def _are_groups(uploads: Sequence[_Upload]) -> bool:
    """Canvas gives each group one name and one user id."""
    pairs = {(upload.name, upload.user) for upload in uploads}
    return len({name for name, _ in pairs}) == len({user for _, user in pairs}) == len(pairs) > 1


def _claim(uploads: Sequence[_Upload]) -> Claim:
    uploads = sorted(uploads, key=lambda upload: upload.number)
    keys = _file_keys([upload.file for upload in uploads])
    items = [
        HandInItem(upload.node.route, upload.file, superseded=keys[index] in keys[index + 1 :])
        for index, upload in enumerate(uploads)
    ]
    last = uploads[-1]
    # Canvas shows a returned file under the name of the upload whose id it carries.
    carrier = max(uploads, key=lambda upload: (suffix_of(upload.file) == ".pdf", upload.number))
    student = Student(
        # The number is always there, so that a namesake's late hand-in cannot change an id.
        last.user if last.user.startswith(ANONYMOUS) else f"{last.name}_{last.user}",
        last.name or last.user,
        late=any(upload.late for upload in uploads),
        site_id=last.user,
        site_prefix=carrier.prefix if carrier.number else None,  # a typed entry takes no file back
        site="Canvas",
        returned_as=carrier.file if carrier.number else None,
    )
    return Claim(student, "Canvas", items)


def _file_keys(file_names: Sequence[str]) -> list[str]:
    """For each upload, what it has in common with other uploads of the same file."""
    given = [name.casefold() for name in file_names]

    def key(name: str) -> str:
        stem = names.without_copy_mark(_RESUBMITTED.sub("", names.stem(name)))
        if kinds.JAVA_NAME.search(name):
            return f"{stem}.java"
        # With no "part.pdf" before them, "part-2.pdf" follows "part-1.pdf" and does not replace it.
        first = stem + suffix_of(name)
        return first if first in given and suffix_of(name) not in kinds.PICTURES else name

    return [key(name) for name in given]
