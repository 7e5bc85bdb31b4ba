"""Reading a rubric's TOML, however an editor saved it. A ValueError says what is wrong."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any

from harness.diagnosis.catalogue import FAULTS
from harness.grading.points import parse_points, round_points
from harness.grading.toml_file import parse, plain_text

FORMAT = 1
MOST_POINTS = 10_000
ITEMS = "-items"  # how the heading of a part's items ends: [graph-items]

TomlTables = dict[str, dict[str, Any]]  # the values under each heading

_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_BARE_ANSWER = re.compile(rf'^([^"\n]*=[ \t]*)({"|".join(_ANSWERS)})\b', re.I | re.M)
_LINE_FORM = (
    'Write a heading as [points], a value as graph = 12.5 or "Code style" = 5, and # '
    "before a remark."
)
_ITEM_FORM = 'Write an item as no-title = { cost = 2, words = "The graph has no title." }'


def read_settings(data: bytes, defaults: TomlTables) -> TomlTables:
    """What a file sets, checked, and under the headings and names as `defaults` spells them."""
    tables: TomlTables = {heading: {} for heading in defaults}
    for heading, name, value in _settings(_parse(data), defaults):
        is_open = heading == "rows" or heading.endswith(ITEMS)  # to names of the teacher's own
        key = _match(name, [*defaults[heading], *tables[heading]])
        if is_open and not key:
            key = name.strip()
        if not key:
            raise ValueError(_unknown(name, heading, defaults))
        if key in tables[heading]:
            raise ValueError(f"{key} is given twice.")
        if heading.endswith(ITEMS):
            tables[heading][key] = _item(name, value, defaults[heading].get(key, {}))
        elif heading == "sheet":
            tables[heading][key] = _answer(name, value)
        else:
            tables[heading][key] = _number(name, value)
    if not any(tables.values()):
        raise ValueError("it sets nothing. Start from: abgrade grade --print-rubric")
    return tables


def _parse(data: bytes) -> dict[str, Any]:
    text = plain_text(data)
    return parse(_BARE_ANSWER.sub(r'\1"\2"', text), _LINE_FORM, text)  # TOML knows no Yes or TRUE


def _settings(given: dict[str, Any], headings: Collection[str]) -> Iterator[tuple[str, str, Any]]:
    """Each heading, name and value."""
    listed = ", ".join(f"[{heading}]" for heading in headings)
    for name, content in given.items():
        heading = _match(name, ("format", *headings))
        if heading == "format":
            if _number(name, content) > FORMAT:
                raise ValueError(f"format {content} is for a newer abgrade. Upgrade abgrade.")
        elif heading and isinstance(content, dict):
            yield from ((heading, key, value) for key, value in content.items())
        elif isinstance(content, dict):
            raise ValueError(f"the headings are {listed}, not {name!r}.")
        else:
            raise ValueError(f"{name!r} must stand under one of {listed}.")


def _match(name: str, known: Collection[str]) -> str | None:
    """The known name that differs only in letter case, hyphens, underscores and spaces."""

    def bare(text: str) -> str:
        return re.sub(r"[-_ ]", "", text.casefold())

    return next((key for key in known if bare(key) == bare(name)), None)


def _unknown(name: str, heading: str, defaults: TomlTables) -> str:
    for other, table in defaults.items():
        if _match(name, table):
            return f"{name!r} belongs under [{other}], not [{heading}]."
    if _match(name, FAULTS):
        return f"{name!r} always loses whole parts, so it takes no number."
    close = get_close_matches(name.casefold(), defaults[heading], n=1)
    advice = f"Did you mean {close[0]}?" if close else f"It has {', '.join(defaults[heading])}."
    own = " A row of your own goes under [rows]." if heading == "points" else ""
    return f"[{heading}] has no {name!r}. {advice}{own}"


def _item(name: str, value: object, default: dict[str, Any]) -> dict[str, Any]:
    """A bare number changes only the cost of a default item."""
    given = value if isinstance(value, dict) else {"cost": value}
    fields = {key.casefold(): one for key, one in given.items()}
    item = default | fields
    words = item.get("words")
    is_whole = "cost" in item and isinstance(words, str) and words.strip()
    if not is_whole or fields.keys() - {"cost", "words", "alone"}:
        raise ValueError(f"{name} is {value!r}. {_ITEM_FORM}")
    if "cost" in fields:
        fields["cost"] = _number(f"the cost of {name}", fields["cost"])
    if "alone" in fields:
        fields["alone"] = _answer("alone", fields["alone"])
    return fields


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
    return round_points(number)
