"""Numbers as people and programs write them: 31,019,655, 31 019 655, 3.10E+07 or 31.0M.

`find_numbers` gives the one likeliest reading of each number, for when the value is unknown.
`every_reading` gives them all, for when the question is whether a known value is there.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

SMALLEST_TOTAL = 1000  # below this a number is a depth, a tally of games or a ratio
LARGEST_TOTAL = 10**11

_POWERS = {"k": 3, "thousand": 3, "m": 6, "mil": 6, "mill": 6, "mio": 6, "million": 6}
_POWERS |= {"b": 9, "billion": 9}
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_SUPERSCRIPTS, "0123456789")

_FLAGS = re.VERBOSE | re.IGNORECASE
_GROUPED = r"""
    (?P<grouped>
        \d{1,3} (?P<mark>[,.'’_\ \u00a0\u202f]) \d{3} (?:(?P=mark)\d{3}){0,4}
      | \d\d? (?:,\d\d){1,3} ,\d{3}                     # lakhs, as in 3,10,19,655
    )(?!\d)
"""
_DIGITS = rf"""
    (?:
        (?!0) (?!\d\ \d{{3}}[,.'’_]\d{{3}})             # "5 541,046" is a depth and a total
        {_GROUPED}
      | (?P<plain>\d{{1,16}}) (?!\d)
    )
    (?:
        (?:                                             # a mark that groups is not a decimal one
            (?<!\d\.\d{{3}}) \.
          | (?<!,\d{{3}}) , (?=\d\d?(?![\d,]) | \d+e[-+]?\d)
        )
        (?P<fraction>\d{{1,20}})
    )?
"""
_EXPONENT = r"e\+? (?P<exponent>-?\d\d?) (?!\d)"
_TIMES_TEN = rf"""
    [x×*·] \ ? 10 \ ? (?:\^\ ? | \*\* | (?=[{_SUPERSCRIPTS}])) (?P<power>[\d{_SUPERSCRIPTS}]{{1,2}})
"""
_WORD = r"(?P<word>thousand|million|billion|mill?|mio|[kmb]) (?:(?<=[a-z]{3})s)?"

_NUMBER = re.compile(
    rf"""
    (?<![\w.^]) (?<!\d['’])
    {_DIGITS}
    (?:{_EXPONENT} | \ ?{_TIMES_TEN} | \ ?{_WORD} (?![\w-]))?
    """,
    _FLAGS,
)

# For `every_reading`. A match within a look-ahead takes up no text, so readings may overlap.
_ANY_DIGITS = re.compile(r"(?<!\d)\d{1,18}(?!\d)")
_ANY_GROUPED = re.compile(rf"(?=\d) (?<!\d) (?<!\d[,.]) (?={_GROUPED})", _FLAGS)
_ANY_SCALED = re.compile(
    rf"""
    (?=\d) (?<!\d) (?<!\d\.)
    (?=
        {_DIGITS} \s*
        (?:{_EXPONENT}\b | {_TIMES_TEN} | {_WORD} (?:\b | (?<=[a-z]{{7}})))  # as in "millionmoves"
    )""",
    _FLAGS,
)


@dataclass(frozen=True)
class WrittenNumber:
    """A number, with the precision to which it was written."""

    text: str
    amount: Decimal  # its exponent is that of the last digit shown
    scaled: bool = False  # it carries its own power of ten

    @property
    def value(self) -> int:
        """The nearest whole number."""
        return int(self.amount.to_integral_value(ROUND_HALF_UP))

    @property
    def step(self) -> int:
        """The worth of the last digit shown, and at least 1."""
        return int(10 ** max(0, int(self.amount.as_tuple().exponent)))

    @property
    def could_be_total(self) -> bool:
        """Whether it is of a size to be a count of moves."""
        return SMALLEST_TOTAL <= self.amount < LARGEST_TOTAL


def find_numbers(text: str) -> Iterator[tuple[re.Match[str], WrittenNumber]]:
    """Each number in a text, in its likeliest reading, with the match that says where it is.

    >>> [number.value for _, number in find_numbers("Depth 5: 5 256 914, or about 5.3M")]
    [5, 5256914, 5300000]
    """
    for match in _NUMBER.finditer(text):
        yield match, _written(match)


def parse_number(text: str) -> WrittenNumber | None:
    """The number that is the whole of a text, or None."""
    match = _NUMBER.fullmatch(text)
    return _written(match) if match else None


def every_reading(text: str) -> Iterator[tuple[int, int, int]]:
    """Each way to read a whole number in a text: its offset, its value and its last digit's worth.

    >>> sorted(value for _, value, _ in every_reading("5 123 456"))
    [5, 123, 456, 5123, 123456, 5123456]
    """
    for match in _ANY_DIGITS.finditer(text):
        yield match.start(), int(match[0]), 1
    for match in _ANY_GROUPED.finditer(text):
        groups = re.split(r"\D", match["grouped"])
        fewest = 2 if match["mark"] == " " else len(groups)  # a space may also end the number
        for end in range(fewest, len(groups) + 1):
            yield match.start(), int("".join(groups[:end])), 1
    for match in _ANY_SCALED.finditer(text):
        number = _written(match)
        has_two_digits = match["fraction"] or len(match["grouped"] or match["plain"]) > 1
        if has_two_digits and number.amount == number.value:
            yield match.start(), number.value, number.step


def trailing_zeros_step(value: int) -> int:
    """The coarsest rounding that could have given this value: 100 for 5,256,900."""
    digits = str(value)
    return int(10 ** (len(digits) - len(digits.rstrip("0")))) if value else 1


def _written(match: re.Match[str]) -> WrittenNumber:
    whole, fraction = match["grouped"] or match["plain"], match["fraction"] or ""
    exponent = match["exponent"] or (match["power"] or "").translate(_LOWERED)
    power = int(exponent) if exponent else _POWERS.get((match["word"] or "").casefold(), 0)
    # 5.257K and 5,257M are decimals, and so is 5,257E+06; 5,257K is grouped.
    is_decimal_point = match["mark"] == "." and (exponent or power)
    is_decimal_comma = match["mark"] == "," and (exponent or power >= 6)
    if not fraction and (is_decimal_point or is_decimal_comma):
        whole, _, fraction = whole.rpartition(match["mark"])
    digits = re.sub(r"\D", "", whole)
    return WrittenNumber(match[0], Decimal(f"{digits}.{fraction}e{power}"), scaled=bool(power))
