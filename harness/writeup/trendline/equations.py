"""Finds and reads equations, as Sheets, Excel, Calc and Desmos print them and students type them.

An equation is read whole or not at all, since a part of one would be misjudged.
"""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from harness.writeup import labels
from harness.writeup.trendline.curves import Curve

_HIGHEST_POWER = 6
_LONGEST_LEAD_IN = 120  # characters
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻][⁰¹²³⁴⁵⁶⁷⁸⁹˙·]*(?:[.,][⁰¹²³⁴⁵⁶⁷⁸⁹]+)?")
_SIGNS = str.maketrans("−–—×·⋅∙∗˙", "---*****.")

_DIGITS = r"(?:[1-9]\d{0,2}(?:\ \d{3})+(?![\d,])|\d+(?:[.,]\d+)*|\.\d+)"
_EXPONENT = r"\ ?E\ ?[-+]?\d{1,3}(?![\d.]|\ ?\*?x\))|\ ?[x*]\ ?10\ ?\^\ ?\(?-?\d{1,2}\)?"
_NUMBER = rf"{_DIGITS}(?:{_EXPONENT}|\ ?(?:million|thousand)|(?-i:[kKM])\b(?!\ ?[-+^*]))?"
_MOVES = r"(?:[\ _]?(?:moves|count|total|nodes))?"
_NAME = rf"(?:mini?[-\ ]?max|alpha[-\ ]?beta|mm|ab|regular|pruned){_MOVES}"
_X = rf"(?:\({_NAME}\)|{_NAME}|\(x\)|x(?:_?1(?![\d.,]))?|(?-i:[MNn])(?:\(d\))?)(?![a-z]{{2}})"
# A picture's superscript is often recognised without its ^, as in "x2" and "x0.74".
_POWER = (
    r"(?:\ ?(?:\^|\*\*)\ ?[({]?(?P<power>-?\d*[.,]?\d+)[)}]?|(?P<raised>\d[.,]\d+|[2-6](?!\d)))"
)
_TERM = re.compile(
    rf"""
    (?P<signs>(?:\s*\+|\ *-)*)\s*  # a dash that starts a line is a bullet
    # The coefficient, which may be a fraction in brackets.
    (?:\(?(?P<number>{_NUMBER})(?:\ ?/\ ?(?P<under>{_DIGITS}))?(?:\)(?=\ ?\*?\ ?{_X}))?)?
    (?:\ ?\*?\ ?(?:
        (?P<log>ln)\ ?{_X}  # ln(x)
      | (?:e\ ?\^?|exp)\ ?[({{]?\ ?(?P<rate>-?{_NUMBER})\ ?\*?\ ?{_X}\ ?[)}}]?  # e^(0.5x)
      | (?P<x>{_X}){_POWER}?(?:\ ?/\ ?(?P<divisor>{_DIGITS}))?  # x, x^2, x/15
    ))?""",
    re.IGNORECASE | re.VERBOSE,
)
_LEFT_SIDE = rf"(?<![\w(/^])(?:f\(x\)|ŷ|y(?:_?1)?|{_NAME}|(?-i:A)(?:\(d\))?)\s*[=≈~]\s*"
# Google Sheets prints only the right side.
_START = re.compile(rf"(?P<left>{_LEFT_SIDE})|(?<![\w.,^])-?\.?\d", re.IGNORECASE | re.VERBOSE)
_AS_SHEETS_PRINTS = re.compile(  # matched with the spaces taken out
    r"""
      \*x[-+] | [.,]\d{3,}x\+\d  # a line: 0.056*x+264167
    | \dx\^?\d[.,]\d             # a power: 5.75x^0.739
    | x\+.*x\^?2                 # a polynomial
    | lnx | \de\^
    """,
    re.VERBOSE,
)
# What comes before, and what comes after, a formula that is only part of a longer one.
_PART_OF_MORE = re.compile(r"(?:[-+*/^=√(]|\b(?:log|ln)\d*\(?) ?$")
_GOES_ON = re.compile(
    r" ?(?:[-+*/^=√%]|\((?![a-zR])|[.,]?\d|[.,] ?\+)|[a-z](?![\^2 ]*=)|\s+\+"
    r"| ?(?:log|ln|sqrt|times|of)\b| (?:faster|fewer|less|more|smaller|better|bigger)\b",
    re.IGNORECASE,
)
_NOT_CLAIMED = labels.words(
    r"if|would|expected|guess\w*|hypothes\w+|thought|theor\w+|friend\w*|partner\w*|half|third"
    r"|(?:instead\sof|than|not|unlike|compared?\s(?:it\s)?(?:to|with))(?=(?:\s\w+){0,3}\s*$)"
)
_SENTENCE_END = re.compile(r"[.!?;]\s|\n\n|\bbut\b")

# A Desmos regression, and its equation by the letters and plus signs of its model.
_MODEL = re.compile(r"\by(?:_?1)? ?[~=≈-] ?(?P<model>[am] ?[*(]? ?(?:x|ln)[^\n,;]{0,40})")
_MODELS = {
    "ax+bx+c": "y = {a}x^2 + {b}x + {c}",
    "mx+b": "y = {m}x + {b}",
    "mx+c": "y = {m}x + {c}",
    "ax+b": "y = {a}x + {b}",
    "alnx+b": "y = {a}ln(x) + {b}",
    "axb": "y = {a}x^{b}",
}
_PARAMETER = re.compile(
    r"(?<![\w^])([abcm]) ?= ?(-?[\d.,]*\d(?: ?[x*] ?10 ?\^?-?\d+|[eE][-+]?\d+)?)"
)


def find_equations(text: str) -> Iterator[str]:
    """Each equation that the text gives as its own, in plain characters."""
    text, end = _plain(text), 0
    yield from _with_parameters(text)
    for start in _START.finditer(text):
        before = text[max(start.start() - _LONGEST_LEAD_IN, 0) : start.start()]
        if start.start() < end or _PART_OF_MORE.search(before[-8:]):
            continue
        terms = _terms(text, start.end() if start["left"] else start.start())
        end = terms[-1].end() if terms else end
        equation = " ".join(text[start.start() : end].split())
        if not terms or _GOES_ON.match(text, end) or curve_of(equation) is None:
            continue
        lead_in = _SENTENCE_END.split(before)[-1]
        is_equation = start["left"] or _AS_SHEETS_PRINTS.search(equation.replace(" ", ""))
        if is_equation and not _NOT_CLAIMED.search(lead_in):
            yield equation


def curve_of(equation: str) -> Curve | None:
    """The curve of an equation from `find_equations`, such as "y = 0.056x + 264167"."""
    start = _START.match(equation)
    terms = _terms(equation, start.end() if start and start["left"] else 0)
    if not terms or terms[-1].end() != len(equation):
        return None
    try:
        return _curve(terms, _has_decimal_commas(equation))
    except (ArithmeticError, ValueError):  # such as "1.2.3", or a division by 0
        return None


def _plain(text: str) -> str:
    text = _SUPERSCRIPT.sub(lambda raised: "^" + raised[0].replace("·", "."), text)
    return unicodedata.normalize("NFKC", text.translate(_SIGNS)).translate(_SIGNS)


def _terms(text: str, at: int) -> list[re.Match[str]]:
    terms: list[re.Match[str]] = []
    while (term := _TERM.match(text, at)) and any(term.group("number", "log", "rate", "x")):
        if terms and not term["signs"]:
            break
        terms.append(term)
        at = term.end()
    return terms


def _has_decimal_commas(equation: str) -> bool:
    """Whether some comma stands where none could group thousands."""
    commas = re.search(r"(?<![\d,])(?:0|\d{4,}),\d|\d,(?:\d{1,2}|\d{4,})(?!\d)", equation)
    return bool(commas)


def _curve(terms: list[re.Match[str]], commas: bool) -> Curve | None:
    by_power: dict[float, tuple[float, float]] = {}
    for term in terms:
        value, step = _amount(term["number"], commas) if term["number"] else (1.0, 0.0)
        if under := term["under"] or term["divisor"]:
            divisor, its_step = _amount(under, commas)
            value, step = value / divisor, value * its_step / divisor**2
        if term["signs"].count("-") % 2:
            value = -value
        written = term["rate"] or term["power"] or term["raised"]
        power, power_step = _amount(written, commas) if written else (0.0, 0.0)
        if term["rate"] or power % 1:
            curve = Curve(
                "exponential" if term["rate"] else "power", (value, power), (step, power_step)
            )
            return curve if len(terms) == 1 else None
        if not written and (term["x"] or term["log"]):
            power = 1
        if power in by_power or not 0 <= power <= _HIGHEST_POWER:
            return None
        by_power[power] = value, step
    degree, is_log = int(max(by_power)), any(term["log"] for term in terms)
    is_bare = len(terms) == 1 and not any(terms[0].group("number", "divisor"))  # "y = x"
    if degree == 0 or is_bare or (is_log and degree > 1):
        return None
    values, steps = zip(*(by_power.get(power, (0, 0)) for power in range(degree + 1)), strict=True)
    return Curve("logarithmic" if is_log else "polynomial", values, steps)


def _amount(text: str, commas: bool) -> tuple[float, float]:
    """A number, and the worth of its last digit. Zeros that end a whole number are rounding."""
    text = re.sub(r"[x*]10\^", "e", re.sub(r"[ ()]", "", text.lower()))
    text = re.sub(r"k|thousand", "e3", re.sub(r"m(?:illion)?", "e6", text))
    thousands = r"(?<!^0)\.(?=\d{3}(?![\de]))" if commas else ","
    text = re.sub(thousands, "", text).replace(",", ".")
    number = Decimal(text) if "." in text else Decimal(text).normalize()
    return float(number), 10.0 ** int(number.as_tuple().exponent)


def _with_parameters(text: str) -> Iterator[str]:
    """Desmos gives a model such as "y1 ~ m x1 + b", and its parameters' values beneath."""
    for model in _MODEL.finditer(text):
        values: dict[str, str] = {}
        for name, value in _PARAMETER.findall(text, model.start(), model.end() + 400):
            values.setdefault(name, re.sub(r"10(?=-)", "10^", value))
        # Subscripts and superscripts are recognised in any order, so the letters tell the model.
        formula = re.split(r" (?:with|where|and|for)\b|\. ", model["model"])[0]
        template = _MODELS.get(re.sub(r"[^a-z+]", "", formula))
        if template and set(re.findall(r"{(\w)}", template)) <= values.keys():
            equation = template.format_map(values).replace("+ -", "- ")
            if curve_of(equation):
                yield equation
