"""The rubric: what each part is worth, what each fault costs, and the teacher's own rules."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from harness.diagnosis.records import PARTS
from harness.errors import InputError
from harness.grading.points import round_points, scaled
from harness.grading.records import RubricItem
from harness.grading.rubric_file import ITEMS, TomlTables, read_settings
from harness.grading.typed_totals import how_many_totals
from reference.assignment import Assignment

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


@dataclass(frozen=True)
class Rubric:
    """A checked rubric, as `load_rubric` returns it and a run stores it."""

    points: dict[str, float]  # by part, in the order of TITLES
    deductions: dict[str, float]  # those that the teacher set, by fault code
    shows_fix: bool = False  # on the feedback sheet
    shows_conclusion: bool = True  # the model answer, likewise
    rows: dict[str, float] = field(default_factory=dict)  # the teacher's own parts, by title
    items: tuple[RubricItem, ...] = ()  # those that the teacher's file adds or changes
    late_points: float = 0
    late_percent: float = 0

    @property
    def worth(self) -> dict[str, float]:
        """What each part is worth, by key. The teacher's own rows come last."""
        return self.points | {row_key(title): points for title, points in self.rows.items()}

    @property
    def max_points(self) -> float:
        """What all the parts are worth together."""
        return round_points(sum(self.worth.values()))

    @property
    def late_penalty(self) -> float:
        """The points that a late hand-in loses."""
        return round_points(self.late_points + self.late_percent * self.max_points / 100)

    def title(self, key: str, assignment: Assignment) -> str:
        """The heading of a part, or of a row of the teacher's own."""
        for title in self.rows:
            if row_key(title) == key:
                return title[0].upper() + title[1:]
        return part_title(key, assignment)

    def deduction(self, key: str, *parts: str) -> float:
        """What a fault costs: the teacher's number, or the default scaled with `parts`.

        With no parts, the default is scaled with the code as a whole.
        """
        if key in self.deductions:
            return self.deductions[key]
        default = default_rubric()
        usual = sum(default.points[part] for part in parts or PARTS)
        here = sum(self.points[part] for part in parts or PARTS)
        return scaled(default.deductions[key], usual, here)


def row_key(title: str) -> str:
    """The key of a row of the teacher's own: "row-code-style". No built-in name starts so."""
    return "-".join(["row", *re.findall(r"\w+", title.casefold())])


def part_title(key: str, assignment: Assignment) -> str:
    """As in "Plays 100 games" or "Ten totals given"."""
    totals = how_many_totals(assignment).capitalize()
    return TITLES[key].format(games=assignment.games, totals=totals)


@cache
def default_rubric() -> Rubric:
    """With every default deduction and item, as if a teacher had set them all."""
    return _rubric(_defaults())


def default_rubric_text() -> str:
    """For the teacher to change. Costs are commented out, so that they scale until they are set."""
    sections = re.split(r"(?m)^(?=\[)", _default_text())
    return "".join(
        re.sub(r"(?m)^(?=\w)", "# ", text)
        if re.match(rf"\[(deductions|\w+{ITEMS})]", text)
        else text
        for text in sections
    )


def load_rubric(path: Path | None = None) -> Rubric:
    """The default rubric, with whatever the file at `path` changes."""
    if path is None:
        return _rubric({})
    try:
        rubric = _rubric(read_settings(path.read_bytes(), _defaults()))
        _validate(rubric)
    except OSError as error:
        raise InputError(f"Cannot read the rubric {path}: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"The rubric {path} cannot be used: {error}") from error
    return rubric


def _default_text() -> str:
    return files("harness.grading").joinpath("rubric.toml").read_text("utf-8")


@cache
def _defaults() -> TomlTables:
    return {
        name: table for name, table in tomllib.loads(_default_text()).items() if name != "format"
    }


def _rubric(given: TomlTables) -> Rubric:
    points, late, sheet = (
        _defaults()[heading] | given.get(heading, {}) for heading in ("points", "late", "sheet")
    )
    return Rubric(
        points,
        given.get("deductions", {}),
        shows_fix=sheet["show-fix"],
        shows_conclusion=sheet["show-conclusion"],
        rows=given.get("rows", {}),
        items=tuple(
            _item(part, name, fields, worth)
            for part, worth in points.items()
            for name, fields in given.get(part + ITEMS, {}).items()
        ),
        late_points=late["penalty"],
        late_percent=late["percent"],
    )


def _item(part: str, name: str, fields: dict[str, Any], worth: float) -> RubricItem:
    out_of = worth if "cost" in fields else _defaults()["points"][part]
    default = _defaults()[part + ITEMS].get(name, {})
    return RubricItem(f"{part}/{name}", part, out_of=out_of, **(default | fields))


def _validate(rubric: Rubric) -> None:
    if not rubric.max_points:
        raise ValueError("every part is worth 0 points.")
    if rubric.late_penalty > rubric.max_points:
        raise ValueError(f"the late penalty is more than its {rubric.max_points:g} points.")
    keys = list(map(row_key, rubric.rows))
    for title, key in zip(rubric.rows, keys, strict=True):
        if keys.count(key) > 1:
            raise ValueError(f"the row {title!r} is named too like another.")
        if title.casefold() in TITLES:
            raise ValueError(f"{title!r} belongs under [points], not [rows].")
