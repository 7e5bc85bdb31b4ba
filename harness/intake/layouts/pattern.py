"""Finding the students where the teacher's --pattern says they are."""

import re
from dataclasses import replace

from harness.errors import InputError
from harness.intake import names
from harness.intake.files import kinds
from harness.intake.files.tree import FileNode
from harness.intake.files.walk import peek, unwrapped
from harness.intake.hand_in import HandInItem
from harness.intake.layouts.claims import Claim, Sorting
from harness.intake.records import Student

_TOKEN = re.compile(r"\{[^{}]*\}|\*\*/?|.", re.DOTALL)
_WILDCARDS = {
    "**/": "(?:.*/)?",
    "**": ".*",
    "*": "[^/]*",
    "?": "[^/]",
    "/": r"(?:\.zip)?/",
    "{revision}": r"(?P<revision>\d+)",
}
_EXAMPLE = "such as 'period*/{student}/' or 'lab5_{student}_*'"
_MOST_ENTRIES = 5_000  # looked at within one folder or zip that matches nothing


def sort_by_pattern(root: FileNode, pattern: str) -> Sorting:
    """Shares out a tree by a pattern such as "period*/{student}/".

    The pattern starts at the top, or within any folders that only wrap the class. Raises
    InputError if it is malformed or matches nothing.
    """
    expression = _compile(pattern)
    best = Sorting()
    wrapping = Sorting()
    for top in unwrapped(root):
        sorting = _PatternMatcher(expression, top).sorting
        if len(sorting.claims) > len(best.claims):
            best = replace(sorting, unassigned=wrapping.unassigned + sorting.unassigned)
        if len(best.claims) > 1:
            break
        for child in peek(top):
            if reason := kinds.not_a_hand_in(child):
                wrapping.leave(child, reason)
    if not best.claims:
        examples = ", ".join(each.path for each in sorting.unassigned[:3]) or "none"
        raise InputError(f"The pattern {pattern} matches no path. Paths found: {examples}.")
    return best


def _compile(pattern: str) -> re.Pattern[str]:
    text = pattern.replace("\\", "/").removeprefix("./").lstrip("/")
    text, folder_only = re.subn(r"/\*{0,2}$", "", text)  # a folder brings all that is in it
    tokens = _TOKEN.findall(text)
    if "{student}" not in tokens:
        raise InputError(f"The pattern needs {{student}} where the student is named, {_EXAMPLE}.")
    if tokens.count("{revision}") > 1:
        raise InputError("The pattern may hold {revision} only once.")
    pieces = []
    for index, token in enumerate(tokens):
        if token == "{student}":
            pieces.append(f"(?P<student{index}>[^/]+?)")
        elif token in _WILDCARDS:
            pieces.append(_WILDCARDS[token])
        elif len(token) > 1:
            raise InputError(f"The pattern holds {token}. Use {{student}}, {{revision}} or *.")
        else:
            pieces.append(re.escape(token))
    ending = r"(?:\.zip)?/" + ("" if folder_only else "?")
    return re.compile("".join(pieces) + ending, re.IGNORECASE | re.DOTALL)


class _PatternMatcher:
    """Gives each path that matches, with all that is under it, to the student it names."""

    def __init__(self, expression: re.Pattern[str], top: FileNode) -> None:
        self.sorting = Sorting()
        self._expression = expression
        self._depth = len(top.route)
        self._claims: dict[str, Claim] = {}
        for child in peek(top):
            self._unmatched = 0
            self._visit(child)

    def _visit(self, node: FileNode) -> None:
        path = "/".join(node.route[self._depth :]) + ("/" if node.is_container else "")
        found = None if "/" in node.name else self._expression.fullmatch(path)
        if kinds.is_clutter(node) or kinds.is_our_output(node):
            self.sorting.leave(node, kinds.not_a_hand_in(node) or "")
        elif found:
            self._give(node, found)
        elif self._unmatched < _MOST_ENTRIES and (children := peek(node)):
            self._unmatched += 1
            for child in children:
                self._visit(child)
        else:
            self._unmatched += 1
            self.sorting.leave(node, node.problem or "it does not match the pattern")

    def _give(self, node: FileNode, found: re.Match[str]) -> None:
        groups = found.groupdict()
        parts = [text for group, text in groups.items() if group.startswith("student")]
        if not node.is_container and found.string.endswith(parts[-1]):
            parts[-1] = names.stem(parts[-1])
        name = " ".join(dict.fromkeys(parts))
        revision = int(groups.get("revision") or 0)
        if name not in self._claims:
            self._claims[name] = Claim(Student(name, name), "by pattern", [])
            self.sorting.claims.append(self._claims[name])
        claim = self._claims[name]
        claim.items.append(HandInItem(node.route, "" if node.is_container else node.name, revision))
        if revision > (claim.student.revision or 0):
            claim.student = replace(claim.student, revision=revision)
