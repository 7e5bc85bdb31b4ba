"""Numbers as people write them: 31,019,655, 31 019 655, 3.10E+07, 3.1 × 10^7 or 31.0M."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

SMALLEST_TOTAL = 1000  # below this a number is a depth, a tally of games or a ratio
_LARGEST_TOTAL = 10**11

_POWERS = {"k": 3, "thousand": 3, "m": 6, "mil": 6, "mill": 6, "mio": 6, "million": 6}
_POWERS |= {"b": 9, "billion": 9}
_SUFFIXES = {3: "K", 6: "M"}
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_NUMBER = re.compile(
    r"""
    (?<![\w.^])(?<!\d['’])
    (?:
        (?P<grouped>
            [1-9]\d{0,2}(?P<mark>[,.'’_\ ])\d{3}(?:(?P=mark)\d{3}){0,4}
          | [1-9]\d?(?:,\d\d){1,3},\d{3}  # lakhs
        )(?!\d)
      | (?P<plain>\d{1,16})(?!\d)
    )
    (?:(?:(?<!\.\d{3})\.|(?<!,\d{3}),(?=\d{1,2}(?![\d,])|\d+e[-+]?\d))(?P<fraction>\d{1,20}))?
    (?:
        e\+?(?P<exponent>-?\d{1,2})(?!\d)
      | \ ?[x×*·]\ ?10\ ?(?:\^\ ?|\*\*|(?=[⁰¹²³⁴⁵⁶⁷⁸⁹]))(?P<power>[\d⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2})
      | \ ?(?P<word>thousand|million|billion|mill?|mio|[kmb])(?:(?<=[a-z]{3})s)?(?![\w-])
    )?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_REMARK = re.compile(r" ?\([\d.,]+ ?[%x×]\)$")  # a share or a ratio, after the total
_OUTPUT = re.compile(  # what the program prints, pasted into a cell
    r"^(?:[a-z ]+: \d{1,3},? )*(?:total )?(?:number of )?moves(?: searched)?: ", re.IGNORECASE
)
_WHOLE_CELL = re.compile(
    r"(?:[~≈]|about|approx\.?|around)? ?(?P<number>\d.*?)(?: ?(?:moves|nodes))?[ *†]*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Number:
    text: str
    amount: Decimal  # its exponent is that of the last digit shown
    scaled: bool = False  # it carries its own power of ten

    @property
    def value(self) -> int:
        return int(self.amount.to_integral_value(ROUND_HALF_UP))

    @property
    def step(self) -> int:
        """The worth of the last digit shown, and at least 1."""
        return int(10 ** max(0, int(self.amount.as_tuple().exponent)))

    @property
    def could_be_total(self) -> bool:
        return SMALLEST_TOTAL <= self.amount < _LARGEST_TOTAL

    def in_units(self, power: int) -> "Number":
        """The number under a heading such as "in millions"."""
        amount = self.amount
        if power >= 6 and re.fullmatch(r"\d+\.\d{3}", self.text):
            amount = Decimal(self.text)  # here the point is a decimal one
        if self.scaled or not power or amount.scaleb(power) >= 10**8:  # written in full after all
            return self
        return Number(f"{amount}{_SUFFIXES[power]}", amount.scaleb(power), scaled=True)


def find_numbers(text: str) -> Iterator[tuple[re.Match[str], Number]]:
    for match in _NUMBER.finditer(text):
        yield match, _number(match)


def as_number(text: str) -> Number | None:
    """The number that a table cell holds, if it holds nothing else."""
    cell = _WHOLE_CELL.fullmatch(text)
    match = cell and _NUMBER.fullmatch(cell["number"])
    return _number(match) if match else None


def numbers_in(text: str) -> list[Number]:
    """The number in a table cell, or the totals of several trials that share it."""
    if number := as_number(_REMARK.sub("", _OUTPUT.sub("", text))):
        return [number]
    trials = [as_number(part) for part in re.split(r"[;,] | ?/ ?| and ", text)]
    totals = [trial for trial in trials if trial and trial.could_be_total]
    return totals if len(totals) == len(trials) else []


def holds_total(text: str) -> bool:
    return any(number.could_be_total for _, number in find_numbers(text))


def parse_total(text: str) -> tuple[int, int] | None:
    """The value of a typed total, and the rounding shown: "5.3M" is (5_300_000, 100_000)."""
    number = as_number(" ".join(text.split()))
    if number is None or not 1 <= number.amount < _LARGEST_TOTAL:
        return None
    return number.value, number.step


def trailing_zeros_step(value: int) -> int:
    """The coarsest rounding that could have given this value: 100 for 5,256,900."""
    digits = str(value)
    return int(10 ** (len(digits) - len(digits.rstrip("0")))) if value else 1


def _number(match: re.Match[str]) -> Number:
    whole, fraction = match["grouped"] or match["plain"], match["fraction"] or ""
    written = match["exponent"] or (match["power"] or "").translate(_SUPERSCRIPTS)
    power = int(written) if written else _POWERS.get((match["word"] or "").lower(), 0)
    # 5.257M is a decimal, and so is 5,257E+06; 5,257K is grouped.
    decimal_marks = ".," if written or power >= 6 else "." if power else ""
    if not fraction and match["mark"] and match["mark"] in decimal_marks:
        whole, _, fraction = whole.rpartition(match["mark"])
    digits = re.sub(r"\D", "", whole)
    return Number(match[0], Decimal(f"{digits}.{fraction}e{power}"), scaled=bool(power))
