"""Reads a student's write-up: its text, and then its pictures for what the text did not give."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from harness.errors import InputError
from harness.intake.records import Document
from harness.writeup.extraction import Extract
from harness.writeup.formats.kinds import kind_of
from harness.writeup.isolation import Request, WorkerFault, ask_worker
from harness.writeup.pictures.engine import installed_engine
from harness.writeup.pictures.lines import picture_equations
from harness.writeup.pictures.records import PictureText
from harness.writeup.records import (
    Crop,
    Equation,
    Reading,
    Total,
    cells_asked,
    cells_of,
    mean_points,
)
from harness.writeup.totals.selection import select_totals
from harness.writeup.totals.unlabelled import table_by_order
from harness.writeup.trendline.judging import check_trendlines
from reference.assignment import HANDOUT, Assignment

MOST_DOCUMENTS = 20
MOST_PICTURES = 24
_MOST_EQUATIONS = 6
_NO_ENGINE = "Pictures are not read, as text recognition is not installed. Run abgrade doctor."


def read_writeup(documents: Sequence[Document], assignment: Assignment = HANDOUT) -> Reading:
    """The totals, the trendline's equation and the conclusion. Safe in any thread.

    A file that cannot be read is told of in `problems`.
    """
    return _WriteupReader(documents, assignment).read()


class _WriteupReader:
    def __init__(self, documents: Sequence[Document], assignment: Assignment) -> None:
        self.documents, self.assignment = documents, assignment
        self.asked = cells_asked(assignment)
        self.found: dict[Document, Extract] = {}
        self.seen: dict[Document, dict[int, PictureText]] = {}
        self.equations: list[Equation] = []
        self.problems: list[str] = []
        self.our_fault = ""

    def read(self) -> Reading:
        for document in sorted(self.documents, key=_reading_order)[:MOST_DOCUMENTS]:
            self._read_document(document)
        count = len(self.documents)
        if count > MOST_DOCUMENTS:
            self.problems.append(f"Only the first {MOST_DOCUMENTS} of {count} documents were read.")
        self.equations += [one for found in self.found.values() for one in found.equations]
        totals = self._labelled_totals()
        if installed_engine():
            totals = self._with_pictures(totals)
        offered = self._unlabelled_totals(totals) + self._unclear(totals)
        totals = tuple(total for total in totals if total not in offered)
        if not (totals or offered):
            self.problems += self._why_no_totals()
        equations: dict[str, Equation] = {}
        for equation in self.equations:
            equations.setdefault(equation.text, equation)
        return Reading(
            files=tuple(document.path for document in self.documents),
            totals=totals,
            conclusion=next((one.conclusion for one in self.found.values() if one.conclusion), ()),
            problems=tuple(dict.fromkeys(self.problems)),
            offered=offered,
            equations=tuple(equations.values())[:_MOST_EQUATIONS],
            opened=bool(self.found or not self.documents),
            our_fault=self.our_fault,
        )

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(str(error))
            if isinstance(error, WorkerFault):
                self.our_fault += error.trace

    def _read_document(self, document: Document) -> None:
        seen = self.seen.get(document, {})
        with self._noting_problems():
            request = Request("read", document, assignment=self.assignment, seen=seen)
            self.found[document] = ask_worker(request, Extract)

    def _labelled_totals(self) -> tuple[Total, ...]:
        labelled = [one for extracted in self.found.values() for one in extracted.labelled]
        return select_totals(labelled, self.assignment)

    def _with_pictures(self, in_text: tuple[Total, ...]) -> tuple[Total, ...]:
        """The totals, with any that the pictures add. Their equations are noted on the way."""
        is_whole = self.asked <= cells_of(in_text)
        pictures = [(d, *one) for d, extracted in self.found.items() for one in extracted.pictures]
        for document, number, origin in pictures[:MOST_PICTURES]:
            if is_whole and self._has_fitting_equation(in_text):
                break
            with self._noting_problems():
                request = Request("skim" if is_whole else "recognise", document, number)
                seen = ask_worker(request, PictureText)
                self.seen.setdefault(document, {})[number] = seen
                whole = Crop(document.path, number)
                self.equations += picture_equations(seen, f"{origin}, picture", whole)
        if is_whole:
            return in_text
        if (count := len(pictures)) > MOST_PICTURES:
            self.problems.append(f"Only the first {MOST_PICTURES} of {count} pictures were read.")
        for document in self.seen:
            self._read_document(document)
        return max(in_text, self._labelled_totals(), key=lambda some: len(cells_of(some)))

    def _has_fitting_equation(self, totals: Sequence[Total]) -> bool:
        checked = check_trendlines(self.equations, mean_points(totals), settled=True)
        return any(one.fits in ("yes", "swapped") for one in checked)

    def _unlabelled_totals(self, labelled: Sequence[Total]) -> tuple[Total, ...]:
        """For the cells that have none, provided that the labels which were read bear it out."""
        counts = [one for extracted in self.found.values() for one in extracted.counts]
        table = table_by_order(counts, self.assignment)
        read, filled = {(total.cell, total.value) for total in labelled}, cells_of(labelled)
        if any(total.cell in filled and (total.cell, total.value) not in read for total in table):
            return ()
        return tuple(total for total in table if total.cell not in filled)

    def _unclear(self, totals: Sequence[Total]) -> tuple[Total, ...]:
        """Those whose digits were hard to make out in a picture."""
        unclear = {
            _digits(word)
            for pictures in self.seen.values()
            for seen in pictures.values()
            for box in seen.boxes
            if not box.clear
            for word in (box.text, *box.text.split())
        }
        return tuple(total for total in totals if total.crop and _digits(total.text) in unclear)

    def _why_no_totals(self) -> Iterator[str]:
        unlabelled = "No totals labelled with their depth and algorithm were found in"
        for document, extracted in self.found.items():
            path, is_picture = document.path, kind_of(document) in ("pdf", "picture")
            if document in self.seen:
                where = " or in its pictures" if extracted.has_text else ", a scan or a picture"
                yield f"{unlabelled} {path}{where}."
            elif extracted.has_text:
                hint = " They may be in a picture." if extracted.pictures else ""
                yield f"{unlabelled} {path}.{hint}"
            elif is_picture or extracted.pictures:
                yield f"{path} is a scan or a picture, with no text to read."
            else:
                yield f"{path} holds no text."
            if extracted.pictures and not installed_engine():
                yield _NO_ENGINE


def _reading_order(document: Document) -> tuple[bool, bool, bool, str]:
    """The analysis comes before its spreadsheets, so that the conclusion is quoted from it."""
    kind, path = kind_of(document), document.path
    return kind != "pdf", not path.lower().endswith(".docx"), kind == "picture", path


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
