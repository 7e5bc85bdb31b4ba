"""A small change to a student's source, and the patch that several of them make."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import unified_diff

from msgspec import Struct

_LINE = re.compile(r"[^\n]*\n|[^\n]+")  # splitlines would also split at a form feed
_NO_NEWLINE = "\n\\ No newline at end of file\n"


class Splice(Struct, frozen=True, order=True):
    """New text in place of that between two offsets. It keeps the number of every line."""

    start: int
    end: int
    text: str


class Edit(Struct, frozen=True):
    """One attempt at a repair: a few splices in one file."""

    file: str
    splices: tuple[Splice, ...]
    what: str  # the kind of thing that is wrong, without the fix: "This comparison is wrong."

    def applied(self, sources: Mapping[str, str]) -> dict[str, str]:
        return {**sources, self.file: spliced(sources[self.file], self.splices)}

    def lines(self, sources: Mapping[str, str]) -> tuple[int, ...]:
        """The lines that it touches."""
        text = sources[self.file]
        return tuple(sorted({text.count("\n", 0, splice.start) + 1 for splice in self.splices}))


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """The text with the splices made. Line breaks that one removes are put back after it."""
    for splice in sorted(splices, reverse=True):
        newlines = "\n" * text.count("\n", splice.start, splice.end)
        text = text[: splice.start] + splice.text + newlines + text[splice.end :]
    return text


def patch(before: Mapping[str, str], after: Mapping[str, str], crlf: Collection[str] = ()) -> str:
    """A unified diff, for `patch -p1` in the student's folder. `crlf` names the Windows files."""
    lines: list[str] = []
    for path in before:
        ending = "\r\n" if path in crlf else "\n"
        old, new = (_LINE.findall(text[path].replace("\n", ending)) for text in (before, after))
        name = f"{path}\t" if " " in path else path  # a tab tells patch where the name ends
        lines += unified_diff(old, new, f"a/{name}", f"b/{name}")
    return "".join(line if line.endswith("\n") else line + _NO_NEWLINE for line in lines)
