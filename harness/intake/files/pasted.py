"""Recognising Java in a file that is not named as Java."""

import re
from html.parser import HTMLParser

_NOT_CODE = re.compile(
    r"""
      '\\?.'                    # a character
    | "(?:\\.|[^"\\\n])*"?      # a string, even if it is left open
    | //[^\n]*
    | /\*.*?(?:\*/|\Z)
    """,
    re.DOTALL | re.VERBOSE,
)
_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)[^;{}.]{0,200}\{")
_OPENING = re.compile(
    r"""
      (package|import) \s [\w.*\s]{1,200} ;
    | @\w
    | (public|final|abstract|class|interface|enum|record) \s
    | (static\s+)? (final\s+)? (void|int|long|boolean|String) \s+ \w+ \s* [(=;]  # with no class
    """,
    re.VERBOSE,
)
_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_STATEMENT = re.compile(r"(?:[=(].*;|\) ?\{)\s*$", re.MULTILINE)
_FEWEST_STATEMENTS = 4


def code_of(text: str) -> str:
    """The text without its comments and literals."""
    return _NOT_CODE.sub(" ", text)


def declared_types(text: str) -> set[str]:
    """The names of the classes, interfaces, enums and records that a text declares."""
    return set(_TYPE.findall(code_of(text)))


def has_main(text: str) -> bool:
    """Whether a text declares a main method, even in a comment."""
    return bool(_MAIN.search(text))


def shows_code(text: str) -> bool:
    """Whether a page or a screenshot shows a program, or a good part of one."""
    return has_main(text) or len(_STATEMENT.findall(text)) >= _FEWEST_STATEMENTS


def is_plainly_java(text: str) -> bool:
    """Java from its first word to its last, as opposed to prose that quotes some."""
    code = code_of(text).strip()
    whole = bool(_OPENING.match(code)) and code.endswith(("}", "};"))
    return whole and bool(_TYPE.search(code) or has_main(code))


def text_of_page(html: str) -> str:
    """What a student typed into a course site's text box."""
    page = _PageText()
    page.feed(html)
    page.close()
    return "".join(page.pieces).replace("\xa0", " ").strip() + "\n"


class _PageText(HTMLParser):
    _UNSEEN = ("title", "style", "script", "h1")  # Canvas heads the entry with its own title

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._seen = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in self._UNSEEN:
            self._seen = False
        elif tag == "br":
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._UNSEEN:
            self._seen = True
        elif tag in ("p", "div", "pre", "li", "tr"):
            self.pieces.append("\n")
        elif tag in ("td", "th"):
            self.pieces.append("\t")

    def handle_data(self, data: str) -> None:
        if self._seen:
            self.pieces.append(data)
