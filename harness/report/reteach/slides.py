"""What goes on each slide. reteach.html lays them out."""

from dataclasses import dataclass
from textwrap import dedent

from harness.diagnosis.catalogue import FaultKind
from harness.diagnosis.records import score_text
from harness.report.feedback.findings import FATES, fault_kind
from harness.report.feedback.tree import TreeLayout, lay_out
from harness.report.pages import render
from harness.report.reteach.examples import Example, example
from harness.report.reteach.lessons import LESSONS
from harness.report.reteach.mistakes import MistakeCounts
from harness.words import plural
from reference.tictactoe import to_move

_MOST_SLIDES = 6
_TREE_ROOM = (420, 285)  # in points
_LINE_KINDS = {"-": "wrong", "+": "right", " ": "same"}


@dataclass(frozen=True)
class SlideTree:
    start: str  # the board and whose turn it is, in words
    tree: TreeLayout
    width: float  # at which the tree fills its room
    outcome: str  # what the mistake does there


@dataclass(frozen=True)
class Slide:
    kind: FaultKind
    students: int
    lines: tuple[tuple[str, str], ...] = ()  # each with its kind: wrong, right or same
    fix: str = ""
    picture: SlideTree | None = None


def slides_html(mistakes: MistakeCounts) -> str:
    """A summary, and a slide for each of the commonest mistakes, with no styles."""
    # Of two that are as common, the one with an example makes the better slide.
    codes = sorted(mistakes.counts, key=lambda code: (-mistakes.counts[code], code not in LESSONS))
    slides = [_slide(code, mistakes) for code in codes[:_MOST_SLIDES]]
    return render("reteach.html", slides=slides, handed_in=mistakes.handed_in, fates=FATES)


def _slide(code: str, mistakes: MistakeCounts) -> Slide:
    kind, lesson = fault_kind(code, mistakes.assignment), LESSONS.get(code)
    if lesson is None:
        return Slide(kind, mistakes.counts[code])
    lines = dedent(lesson.code).strip("\n").split("\n")
    marked = tuple((_LINE_KINDS[line[0]], line[1:]) for line in lines)
    picture = _picture(example(code, lesson.board, lesson.depth)) if lesson.board else None
    return Slide(kind, mistakes.counts[code], marked, lesson.fix, picture)


def _picture(shown: Example) -> SlideTree:
    tree = lay_out(shown.tree)
    limit = f", at depth {shown.depth}" if shown.depth < shown.board.count(".") else ""
    start = f'"{shown.board}", {to_move(shown.board)} to move{limit}'
    width = min(_TREE_ROOM[0], _TREE_ROOM[1] * tree.width / tree.height)
    return SlideTree(start, tree, width, outcome(shown))


def outcome(shown: Example) -> str:
    """How the two searches differed when they were run. Empty if they did not."""
    right, wrong = shown.right, shown.wrong
    differences = []
    if wrong.scores[()] != right.scores[()]:
        scores = (score_text(one.scores[()]).replace("-", "−") for one in (wrong, right))
        differences.append("returns {}, not {}".format(*scores))
    if len(wrong.moves) != len(right.moves):
        differences.append(f"makes {plural(len(wrong.moves), 'move')}, not {len(right.moves)}")
    if wrong.counted not in (0, len(wrong.moves)):
        differences.append(f"counts {wrong.counted} of its {len(wrong.moves)} moves")
    return f"With the mistake, the search {', and '.join(differences)}." if differences else ""
