"""Sorting one student's files into Java, documents and the rest."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from harness.intake.files import kinds, limits, pasted
from harness.intake.files.tree import FileNode, UnopenableError, suffix_of
from harness.intake.files.walk import OverLimitError, Walk
from harness.intake.records import Document, JavaFile
from harness.intake.text import decode_text

# Text and pictures that come with a project are not a write-up.
_PROJECT_FILE = re.compile(
    r"(^|/)(readme|licen[cs]e|help\.md)[^/]*$|(^|/)(bin|build|target|javadoc|apidocs|gradle)/", re.I
)
_JAVADOC_INDEX = re.compile(r"(?P<folder>.+/)(?:package-list|element-list|allclasses[\w-]*\.html)")
_A_TOTAL = re.compile(rb"\d{1,3}(,\d{3}){2}|\d{7}")
_MISNAMED_JAVA = re.compile(r"\.jav", re.I)  # "A.java.bak", "A.java~", "A.jav", "A.java.pdf"
_LINK_ONLY = re.compile(r"(^link\.html|\.(url|webloc|lnk|gdoc|icloud))$", re.I)


@dataclass
class Contents:
    """What has been found so far. Paths are as the student named them."""

    java: list[JavaFile] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    other_files: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def sort_files(files: Iterable[tuple[str, FileNode]], walk: Walk) -> Contents:
    """Reads one student's files, each given with its path within the hand-in.

    Never raises: whatever may hide gradable work becomes one of the problems.
    """
    sorter = _Sorter(walk)
    try:
        for path, node in files:
            sorter.add(path, node)
        if not sorter.found.java:
            sorter.find_misplaced_java()
        sorter.settle_documents()
    except OverLimitError as error:
        sorter.found.problems.append(str(error))
    return sorter.found


class _Sorter:
    def __init__(self, walk: Walk) -> None:
        self.found = Contents()
        self._walk = walk
        self._not_java: dict[str, FileNode] = {}

    def add(self, path: str, node: FileNode) -> None:
        try:
            if self._take(path, node):
                return
        except UnopenableError as error:
            self.found.problems.append(f"{path} {error}.")
        self.found.other_files.append(path)

    def find_misplaced_java(self) -> None:
        """With no Java in the usual places, "no code" must not be said too soon."""
        for path, node in list(self._not_java.items()):
            if node.suffix == ".jar":
                for inner in self._walk.leaves(node.as_zip()):
                    if kinds.is_java(inner):
                        self.add("/".join([path, *inner.route[len(node.route) :]]), inner)
            elif _MISNAMED_JAVA.search(node.name) and self._take_if_java(path, node):
                self.found.other_files.remove(path)
        if self.found.java:
            return
        for path, node in self._not_java.items():
            if _LINK_ONLY.search(path):
                self.found.problems.append(f"{path} is only a link; the work may be behind it.")
            elif _MISNAMED_JAVA.search(node.name) or self._quotes_a_program(node):
                self.found.problems.append(f"{path} seems to hold Java, but not as plain source.")

    def settle_documents(self) -> None:
        """Passes over what javadoc wrote, and names a write-up that is in no readable form."""
        found = self.found
        paths = [*found.other_files, *(document.path for document in found.documents)]
        indexes = filter(None, map(_JAVADOC_INDEX.fullmatch, paths))
        generated = tuple(index["folder"] for index in indexes)
        for document in list(found.documents):
            is_page_or_picture = suffix_of(document.path) in kinds.NOTES | kinds.PICTURES
            if is_page_or_picture and document.path.startswith(generated):
                found.documents.remove(document)
                found.other_files.append(document.path)
        if found.documents:
            return
        for path, node in self._not_java.items():
            if node.suffix in kinds.UNREADABLE_DOCUMENTS and not (
                _PROJECT_FILE.search(path) or path.startswith(generated)
            ):
                with suppress(UnopenableError):
                    found.documents.append(
                        Document(path, self._walk.read(node, limits.DOCUMENT_BYTES))
                    )
                    found.other_files.remove(path)

    def _take(self, path: str, node: FileNode) -> bool:
        """Keeps the file if it is Java or a document."""
        if kinds.is_clutter(node):
            if node.suffix == ".icloud":
                raise UnopenableError("is a placeholder: download the file from iCloud")
            return False
        if node.problem:
            raise UnopenableError(node.problem)
        if node.is_container:
            return False
        if node.suffix in kinds.OTHER_ARCHIVES:
            raise UnopenableError(
                "is an archive that cannot be opened: unpack it, or ask for a zip"
            )
        if kinds.is_java(node):
            data = self._walk.read(node, limits.JAVA_BYTES)
            self._take_java(path, decode_text(data), crlf=b"\r\n" in data)
            return True
        if node.suffix in ("", *kinds.NOTES) and self._take_if_java(path, node):
            return True
        self._not_java[path] = node
        return self._take_if_document(path, node)

    def _take_java(self, path: str, text: str, crlf: bool = False) -> None:
        is_binary = text.count("\0") > len(text) / 50
        if is_binary or text.startswith(("PK\x03\x04", "%PDF", "{\\rtf")):
            raise UnopenableError("is not plain text, so it cannot be compiled")
        if len(self.found.java) == limits.JAVA_FILES:
            raise OverLimitError(
                f"The hand-in has more than the limit of {limits.JAVA_FILES} Java files."
            )
        self.found.java.append(JavaFile(path, text, crlf))

    def _take_if_java(self, path: str, node: FileNode) -> bool:
        if node.suffix in kinds.DOCUMENTS - kinds.NOTES:
            return False
        text = self._text(node)
        if not pasted.is_plainly_java(text):
            return False
        self._take_java(path, text)
        return True

    def _take_if_document(self, path: str, node: FileNode) -> bool:
        is_document = node.suffix in kinds.DOCUMENTS if node.suffix else self._is_pdf(node)
        if not is_document:
            return False
        if node.suffix in kinds.NOTES and node.size > limits.JAVA_BYTES:
            return False  # a program's log
        data = self._walk.read(node, limits.DOCUMENT_BYTES)
        if node.suffix in kinds.NOTES | kinds.PICTURES and _PROJECT_FILE.search(path):
            if node.suffix in kinds.PICTURES or not _A_TOTAL.search(data):
                return False
        elif b"Generated by javadoc" in data[:500]:
            return False
        if node.suffix in kinds.PAGES:  # a site's text box, of which only the words are wanted
            path, data = f"{path}.txt", pasted.text_of_page(decode_text(data)).encode()
        self.found.documents.append(Document(path, data))
        return True

    def _is_pdf(self, node: FileNode) -> bool:
        limit = limits.DOCUMENT_BYTES
        return node.size <= limit and self._walk.read(node, limit).startswith(b"%PDF")

    def _text(self, node: FileNode) -> str:
        if node.size > limits.JAVA_BYTES:
            return ""
        text = decode_text(self._walk.read(node, limits.JAVA_BYTES))
        return pasted.text_of_page(text) if node.suffix in kinds.PAGES else text

    def _quotes_a_program(self, node: FileNode) -> bool:
        try:
            if node.suffix in (".docx", ".odt"):
                parts = self._walk.leaves(node.as_zip())
                bodies = [part for part in parts if part.name in ("document.xml", "content.xml")]
                return any(pasted.has_main(pasted.text_of_page(self._text(b))) for b in bodies)
            return node.suffix in ("", ".rtf", *kinds.NOTES) and pasted.has_main(self._text(node))
        except UnopenableError:
            return False
