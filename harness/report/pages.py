"""Filling the templates. Whatever is put into one is escaped."""

import re
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from harness import words
from reference.variants import ALGORITHM_NAMES


def render(template: str, **values: object) -> str:
    """Fill the file of this name in templates/."""
    return words.printable(_environment().get_template(template).render(values))


@cache
def stylesheet(name: str) -> str:
    """The text of a CSS file in templates/."""
    return (files("harness.templates") / name).read_text("utf-8")


def standalone(html: str, stamp: str = "", style: str = "paper.css") -> str:
    """A page that was meant for paper, with its styles inside it for a browser."""
    head = f'<meta name="generator" content="{stamp}"><style>{stylesheet(style)}</style>'
    return html.replace("</head>", f"{head}</head>", 1)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("harness.templates", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(FILTERS)
    environment.globals.update(
        numbered=words.numbered,
        algorithm_names=ALGORITHM_NAMES,
        stylesheet=lambda name: Markup(stylesheet(name)),
    )
    return environment


def _boards(text: str) -> Markup:
    """Sets a board that a sentence spells out as the Java string that it is."""
    board = r"(?<= )[xo.]{9}(?=[ ,.]|$)"
    return Markup(re.sub(board, r'<code>"\g<0>"</code>', str(escape(text))))


def _literals(java: str) -> Markup:
    """Keeps each literal on one line, since Java that is copied with a break in one is broken."""
    pieces = re.split(r"""("[^"]*"|'[^']*')""", java)
    unbroken = Markup('<span class="literal">{}</span>')
    return Markup().join(unbroken.format(p) if n % 2 else p for n, p in enumerate(pieces))


def _raised(text: str) -> Markup:
    """Sets any "y = 6.2 x^0.7" with a real superscript, and keeps it on one line."""
    power_law = r"(y = \S+ x)\^(-?\d+\.\d+)"
    typeset = r'<span class="equation">\1<sup>\2</sup></span>'
    return Markup(re.sub(power_law, typeset, str(escape(text))))


FILTERS = {
    "boards": _boards,
    "clip": words.clip,
    "equation": words.equation,
    "listed": words.listed,
    "number": words.number,
    "plural": words.plural,
    "points": words.points,
    "raised": _raised,
    "literals": _literals,
}
