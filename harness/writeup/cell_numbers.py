"""The numbers in a table's cell, with the words and remarks that students put round them."""

import re
from decimal import Decimal

from harness.numbers import LARGEST_TOTAL, WrittenNumber, find_numbers, parse_number

_SUFFIXES = {3: "K", 6: "M"}
_REMARK = re.compile(r" ?\([\d.,]+ ?[%x×]\)$")  # a share or a ratio, after the total
_PASTED_OUTPUT = re.compile(  # "Wins: 97, Draws: 3, Total moves: "
    r"^(?:[a-z ]+: \d{1,3},? )*(?:total )?(?:number of )?moves(?: searched)?: ", re.IGNORECASE
)
_WHOLE_CELL = re.compile(  # "about 5.3M moves*"
    r"(?:[~≈]|about|approx\.?|around)? ?(?P<number>\d.*?)(?: ?(?:moves|nodes))?[ *†]*",
    re.IGNORECASE,
)
_BETWEEN_TRIALS = re.compile(r"[;,] | ?/ ?| and ")


def as_number(text: str) -> WrittenNumber | None:
    """The number that a table cell holds, if it holds nothing else."""
    cell = _WHOLE_CELL.fullmatch(text)
    return parse_number(cell["number"]) if cell else None


def numbers_in(text: str) -> list[WrittenNumber]:
    """The number in a table cell, or the totals of several trials that share it."""
    if number := as_number(_REMARK.sub("", _PASTED_OUTPUT.sub("", text))):
        return [number]
    trials = [as_number(part) for part in _BETWEEN_TRIALS.split(text)]
    totals = [trial for trial in trials if trial and trial.could_be_total]
    return totals if len(totals) == len(trials) else []


def holds_total(text: str) -> bool:
    """Whether any number in a text is of a size to be a count of moves."""
    return any(number.could_be_total for _, number in find_numbers(text))


def parse_total(text: str) -> tuple[int, int] | None:
    """The value of a typed total, and the rounding shown: "5.3M" is (5_300_000, 100_000)."""
    number = as_number(" ".join(text.split()))
    if number is None or not 1 <= number.amount < LARGEST_TOTAL:
        return None
    return number.value, number.step


def in_units(number: WrittenNumber, power: int) -> WrittenNumber:
    """What a number means under a heading such as "in millions", whose `power` of ten is 6."""
    amount = number.amount
    if power >= 6 and re.fullmatch(r"\d+\.\d{3}", number.text):
        amount = Decimal(number.text)  # here the point is a decimal one
    if number.scaled or not power or amount.scaleb(power) >= 10**8:  # written in full after all
        return number
    return WrittenNumber(f"{amount}{_SUFFIXES[power]}", amount.scaleb(power), scaled=True)
