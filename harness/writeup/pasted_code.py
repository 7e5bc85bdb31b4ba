"""Looks in the documents for a program, before a hand-in with no Java is said to have no code."""

from dataclasses import replace

from harness.errors import InputError
from harness.intake.files.pasted import shows_code
from harness.intake.records import Document, Submission
from harness.writeup.extraction import Extract
from harness.writeup.formats.kinds import DAMAGED, kind_of
from harness.writeup.isolation import Request, ask_worker
from harness.writeup.pictures.engine import installed_engine
from harness.writeup.pictures.records import PictureText
from harness.writeup.reading import MOST_DOCUMENTS, MOST_PICTURES
from reference.assignment import HANDOUT


def noting_pasted_code(submission: Submission) -> Submission:
    """The submission, with a problem that sends it to review if a document may hold its code."""
    if submission.java or submission.problems:
        return submission
    documents = [one for one in submission.documents if kind_of(one) in ("pdf", "picture", "zip")]
    problem = next(filter(None, map(_sign_of_code, documents[:MOST_DOCUMENTS])), None)
    return replace(submission, problems=(problem,)) if problem else submission


def _sign_of_code(document: Document) -> str | None:
    holds_java = f"{document.path} seems to hold Java, but not as plain source."
    try:
        extracted = ask_worker(Request("read", document, assignment=HANDOUT), Extract)
        if extracted.has_code:
            return holds_java
        if len(extracted.pictures) > (MOST_PICTURES if installed_engine() else 0):
            return f"The code may be in a picture in {document.path}, which was not read."
        for number, _ in extracted.pictures:
            seen = ask_worker(Request("skim", document, number), PictureText)
            if shows_code("\n".join(box.text for box in seen.boxes)):
                return holds_java
    except InputError as error:
        # The teacher can open a file that is locked or past our limits, but not a damaged one.
        return None if str(error).endswith(f"{DAMAGED}.") else f"{error} The code may be in it."
    return None
