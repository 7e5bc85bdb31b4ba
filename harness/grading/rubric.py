"""The rubric: what each part is worth and what each fault costs."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any

from harness.diagnosis.catalogue import FAULTS
from harness.errors import InputError
from harness.grading.typed_totals import how_many_totals
from harness.intake import decode_text
from reference.assignment import Assignment

FORMAT = 1
TITLES = {
    "games": "Plays {games:,} games",
    "counter": "Move counter",
    "minimax": "Minimax",
    "alphabeta": "Alpha-beta",
    "totals": "{totals} totals given",
    "agreement": "Totals agree with the code",
    "graph": "Graph and trendline",
    "conclusion": "Conclusion",
}
MINOR_RESET = "counter-reset-between-batches"
EARLY_CRASH = "crash-before-any-total"
SHOW_FIX = "show-fix"
MOST_POINTS = 10_000

# What word processors put in place of quotes and hyphens.
_PLAIN_PUNCTUATION = str.maketrans("“”„‘’‐‑–—−", '"""\'\'-----')
_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_BARE_ANSWER = re.compile(rf"(=[ \t]*)({'|'.join(_ANSWERS)})\b", re.IGNORECASE)
_HEADINGS = ("points", "deductions", "sheet")


@dataclass(frozen=True)
class Rubric:
    points: dict[str, float]  # by part, in the order of TITLES
    deductions: dict[str, float]  # by fault code
    shows_fix: bool = False  # on the feedback sheet

    def deduction(self, key: str) -> float:
        """The default, if this rubric was stored by an abgrade that did not know the key."""
        return (self if key in self.deductions else load_rubric()).deductions[key]


def part_title(key: str, assignment: Assignment) -> str:
    """As in "Plays 100 games" or "Ten totals given"."""
    totals = how_many_totals(assignment).capitalize()
    return TITLES[key].format(games=assignment.games, totals=totals)


def default_rubric_text() -> str:
    return files("harness.grading").joinpath("rubric.toml").read_text("utf-8")


def load_rubric(path: Path | None = None) -> Rubric:
    """The default rubric, with whatever the file at `path` changes."""
    tables = tomllib.loads(default_rubric_text())
    if path is not None:
        try:
            _override(tables, _parse(path.read_bytes()))
        except OSError as error:
            raise InputError(f"Cannot read the rubric {path}: {error.strerror}.") from error
        except ValueError as error:
            raise InputError(f"The rubric {path} cannot be used: {error}") from error
    return Rubric(tables["points"], tables["deductions"], tables["sheet"][SHOW_FIX])


def parse_points(text: str) -> float | None:
    """A typed number of points, with a decimal point or comma. None if it is not one."""
    text = text.strip()
    if not re.fullmatch(r"\d+[.,]?|\d*[.,]\d\d?", text):
        return None
    return tidy(float(text.replace(",", ".")))


def tidy(points: float) -> float:
    """Without the noise of binary fractions, and whole where it can be: 7, not 7.0."""
    rounded = round(float(points), 2)
    return int(rounded) if rounded.is_integer() else rounded


def _parse(data: bytes) -> dict[str, Any]:
    if data.startswith((b"{\\rtf", b"PK\3\4", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise ValueError("it was saved as a document or a spreadsheet. Save it as plain text.")
    text = unicodedata.normalize("NFKC", decode_text(data)).translate(_PLAIN_PUNCTUATION)
    text = re.sub("[\u200b\ufeff\x1a]", "", text)  # invisible, so no message could point at them
    try:
        return tomllib.loads(_BARE_ANSWER.sub(r'\1"\2"', text))  # TOML knows no Yes or TRUE
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        advice = (
            "That name is already given above."
            if re.search("overwrite|twice", str(error))
            else "Write a heading as [points], a value as graph = 12.5, and # before a remark."
        )
        raise ValueError(f"line {number} is {lines[number - 1][:80]!r}. {advice}") from error


def _override(tables: dict[str, Any], given: dict[str, Any]) -> None:
    seen = set()
    for heading, name, value in _settings(given):
        key = _match(name, tables[heading])
        if key is None:
            raise ValueError(_unknown(name, heading, tables))
        if key in seen:
            raise ValueError(f"{key} is given twice.")
        seen.add(key)
        tables[heading][key] = _answer(name, value) if heading == "sheet" else _number(name, value)
    if not seen:
        raise ValueError("it sets nothing. Start from: abgrade grade --print-rubric")
    if not any(tables["points"].values()):
        raise ValueError("every part is worth 0 points.")


def _settings(given: dict[str, Any]) -> Iterator[tuple[str, str, object]]:
    """Each heading, name and value."""
    for name, content in given.items():
        heading = _match(name, ("format", *_HEADINGS))
        if heading == "format":
            if _number(name, content) > FORMAT:
                raise ValueError(f"format {content} is for a newer abgrade. Upgrade abgrade.")
        elif heading and isinstance(content, dict):
            yield from ((heading, key, value) for key, value in content.items())
        elif isinstance(content, dict):
            raise ValueError(f"the headings are [points], [deductions] and [sheet], not {name!r}.")
        else:
            raise ValueError(f"{name!r} must stand under [points], [deductions] or [sheet].")


def _match(name: str, known: Collection[str]) -> str | None:
    """The known name that differs only in letter case, hyphens, underscores and spaces."""

    def bare(text: str) -> str:
        return re.sub(r"[-_ ]", "", text.casefold())

    return next((key for key in known if bare(key) == bare(name)), None)


def _unknown(name: str, heading: str, tables: dict[str, Any]) -> str:
    for other in _HEADINGS:
        if _match(name, tables[other]):
            return f"{name!r} belongs under [{other}], not [{heading}]."
    if _match(name, FAULTS):
        return f"{name!r} always loses whole parts, so it takes no number."
    close = get_close_matches(name.casefold(), tables[heading], n=1)
    advice = f"Did you mean {close[0]}?" if close else f"It has {', '.join(tables[heading])}."
    return f"[{heading}] has no {name!r}. {advice}"


def _answer(name: str, value: object) -> bool:
    answer = (_ANSWERS | {"1": True, "0": False}).get(str(value).strip().casefold())
    if answer is None:
        raise ValueError(f"{name} is {value!r}, but must be true or false.")
    return answer


def _number(name: str, value: object) -> float:
    number = parse_points(value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise ValueError(f"{name} is {value!r}, which is not a number.")
    if not 0 <= number <= MOST_POINTS:
        raise ValueError(f"{name} is {value!r}, but must be from 0 to {MOST_POINTS}.")
    return tidy(number)
