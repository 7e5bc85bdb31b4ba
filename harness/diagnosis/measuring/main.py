"""Starts main as its author would: with the arguments it wants, and answers to its prompts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from harness.jvm.probe import MainRun, Probe
from harness.source.origins import integer
from harness.source.symbols import Method
from harness.source.syntax import Node
from harness.terms import DEPTH_WORD
from reference.assignment import Assignment

_MOST_ANSWERS = 12
_MOST_PAUSES = 10_000
_GAMES = re.compile("game", re.IGNORECASE)
_DEPTH = re.compile(rf"{DEPTH_WORD}\b|deep|ahead|how far", re.IGNORECASE)
_WAYS_OUT = (
    r"(?i)['\"]?(-?\d+|q|quit|exit|done|stop)['\"]?\W{0,4}(to|=|for)?\W*(quit|exit|stop|end)"
)


@dataclass(frozen=True)
class Launch:
    """A run of main, with what it was given."""

    run: MainRun
    arguments: tuple[str, ...]
    typed: tuple[str, ...]
    answers: Callable[[], "PromptAnswerer"]  # makes one that answers in the same way again

    @property
    def given(self) -> tuple[str, ...]:
        """What was passed or typed, which is our guess and not the student's."""
        return *self.arguments, *self.typed


def _quick_depth(assignment: Assignment) -> str:
    return str(assignment.depths[:2][-1])


class PromptAnswerer:
    """Answers each prompt by what it asks for, and leaves a menu the second time that it shows."""

    def __init__(self, assignment: Assignment, fallback: str) -> None:
        self.assignment, self.fallback = assignment, fallback
        self.typed: list[str] = []
        self._asked: list[str] = []
        self._pauses = 0

    def __call__(self, shown: str) -> str:
        lines = [line for line in shown.splitlines() if line.strip()]
        question = lines[-1] if lines else ""
        if re.search("(?i)(press|hit) (the )?(enter|return|any key)", question):
            self._pauses += 1
            return " " if self._pauses < _MOST_PAUSES else ""
        if len(self.typed) >= _MOST_ANSWERS:
            return ""
        answer = self._answer(question, "\n".join(lines[-6:]))
        self._asked.append(question)
        self.typed.append(answer)
        return answer

    def _answer(self, question: str, screen: str) -> str:
        yes_or_no = re.search(r"(?i)\b(y|yes)\s*(/|or)\s*(n|no)\b", question)
        if question in self._asked and (way_out := re.search(_WAYS_OUT, screen)):
            return way_out[1]
        if re.search("(?i)again|another|continue", question):
            return yes_or_no[3] if yes_or_no else "n"
        if yes_or_no:
            return yes_or_no[1]
        if re.search("(?i)true|false", question):
            return "true"
        if _DEPTH.search(question):
            return _quick_depth(self.assignment)
        if _GAMES.search(question) and re.search("(?i)many|number|games\\W*$", question):
            return str(self.assignment.games)
        menu = re.search(r"(?i)(?<![\w-])(\w|ab)\b\W{1,4}(?:for\W)?(?:alpha|prun)", screen)
        return menu[1] if menu else self.fallback


def launch(probe: Probe, main: Method, assignment: Assignment) -> Launch:
    """The first way of starting main in which it plays, or else the last one tried."""
    wanted, depth = _arguments(main, assignment), _quick_depth(assignment)
    attempts = [((), depth), *([(wanted, depth)] if wanted else [])]
    attempts += [(wanted, fallback) for fallback in ("1", "true", "y")]
    for arguments, fallback in attempts:
        answers = partial(PromptAnswerer, assignment, fallback)
        answerer = answers()
        run = probe.run_main(main, arguments, answerer)
        could_differ = bool(answerer.typed) or (wanted and not arguments)
        if run.has_played or not could_differ:
            break
    return Launch(run, arguments, tuple(answerer.typed), answers)


def _arguments(main: Method, assignment: Assignment) -> tuple[str, ...]:
    uses = [read.parent for args in main.parameters for read in args.reads if read.parent]
    wanted: dict[int, str] = {}
    for use in uses:
        if use.kind == "Index":
            wanted.setdefault(integer(use["index"]) or 0, _argument_for(use, assignment))
    places = range(max(wanted, default=-1) + 1)
    return tuple(wanted.get(place, _quick_depth(assignment)) for place in places)


def _argument_for(use: Node, assignment: Assignment) -> str:
    statement = use.inside("Effect", "Declarator", "If", "Switch") or use
    scope = statement.get("condition") or statement
    words = [literal.name.strip('"') for literal in scope.walk("Literal") if literal.name[0] == '"']
    if "parseBoolean" in scope.text:
        return "true"
    if re.search("parseInt|Integer.valueOf", scope.text) or not words:
        is_games = _GAMES.search(statement.name + scope.text.partition("=")[0])
        return str(assignment.games) if is_games else _quick_depth(assignment)
    return words[0]
