"""A document that has no pages, as stretches of text with its pictures and charts between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.writeup.formats.graphs import Graph
from harness.writeup.layout import DocumentSection, TextLine

_COLUMN = 16  # characters


@dataclass(frozen=True)
class DocumentPart:
    """Text, a picture or a chart. With none of them, it is a drawing that cannot be shown."""

    text: str = ""
    picture: int | None = None  # its number in the document
    graph: Graph | None = None


def parts_of(sections: Sequence[DocumentSection]) -> Iterator[DocumentPart]:
    """The text, pictures and charts of a document, in order. Tables are laid out with spaces."""
    is_titled = sum(bool(section.title) for section in sections) > 1
    number = 0
    for section in sections:
        heading = [f"[{section.title}]"] if is_titled and section.title else []
        start = 0
        for figure in [*section.figures, None]:
            end = figure.at if figure else len(section.lines)
            if text := "\n".join([*heading, *map(_laid_out, section.lines[start:end])]):
                yield DocumentPart(text)
            if figure:
                yield DocumentPart(
                    picture=number if figure.can_be_opened else None, graph=figure.graph
                )
                heading, start, number = [], end, number + 1


def _laid_out(line: TextLine) -> str:
    text = ""
    for cell in line.cells:
        text = text.ljust(int(cell.left) * _COLUMN if line.grid else int(cell.left))
        text += cell.text + "  "
    return text.rstrip()
