"""Grades in every state that a report must hold up for. The students are fictional."""

import io
from dataclasses import replace

import pypdfium2
from markupsafe import Markup
from rich.console import Console

from harness.diagnosis.records import (
    Branch,
    CodeReport,
    Evidence,
    Expectation,
    Fault,
    PrintedTotal,
)
from harness.grading import load_rubric, score
from harness.grading.marks import changing_marks
from harness.grading.records import Marks, Result, TypedPoints
from harness.intake.records import JavaFile, Student
from harness.review.app import create_app
from harness.review.publisher import Publisher
from harness.source.edits import patch
from harness.writeup.records import Reading, Total
from reference.assignment import HANDOUT
from reference.experiment import expected
from reference.tictactoe import EMPTY_BOARD, empty_squares, is_over, play
from reference.variants import ALGORITHMS, Variant, outcome
from tests.grading.stored_class import DATA, store

SOURCE = (DATA / "AlphaBeta.java").read_text("utf-8")
JAVA = (JavaFile("AlphaBeta.java", SOURCE.replace("alpha >= beta", "alpha > beta")),)
CUTOFFS = tuple(n for n, line in enumerate(SOURCE.split("\n"), 1) if "alpha >= beta" in line)


def measured(assignment=HANDOUT, **options):
    """The report on a correct program."""
    variants = {algorithm: Variant(algorithm, **options) for algorithm in ALGORITHMS}
    depths = assignment.depths
    total = round(expected(variants["alphabeta"], depths[-1], assignment).mean) + 1234
    return CodeReport(
        opening={
            algorithm: {depth: variant.choose(EMPTY_BOARD, depth).moves for depth in depths}
            for algorithm, variant in variants.items()
            if assignment.plays != "o"
        },
        expected={
            algorithm: Expectation(
                ({depth: expected(variant, depth, assignment) for depth in depths},)
            )
            for algorithm, variant in variants.items()
        },
        printed_totals=(PrintedTotal("alphabeta", depths[-1], assignment.games, total, total),),
        assignment=assignment,
    )


def tree(board, levels, square=None, fate="searched"):
    """A whole tree, in which later replies take each fate in turn."""
    fates = ("searched", "needless", "missed", "skipped")
    grown = levels and not is_over(board) and fate in ("searched", "needless")
    children = tuple(
        tree(play(board, move), levels - 1, move, fate if square is None else fates[index])
        for index, move in enumerate(empty_squares(board) if grown else ())
    )
    return Branch(
        board,
        square,
        fate,
        outcome(board) if fate in fates[:2] else None,
        children,
        (0, None) if fate == "searched" else None,
        marked=int(fate in fates[1:3]),
    )


def pruning_fault(board="xoxxo.o..", levels=3):
    evidence = Evidence(
        board,
        "x",
        "alphabeta",
        5,
        "Your program makes 13 moves to choose square 8.",
        "The reference makes 10, and chooses the same square.",
        your_square=7,
        best_squares=(7,),
        tree=tree(board, levels),
        why="At xoxxoxo.., once o has tried square 8, alpha is 0 and beta is 0. "
        "That is a cutoff: o can hold x to 0 here, and x can already get 0 by an earlier choice.",
        java=f"System.out.println(new AlphaBeta().getMove(\"{board}\", 'x'));",
    )
    detail = "The search goes on when alpha and beta are equal, so it prunes far too little."
    return Fault("strict-cutoff", "alphabeta", detail, "AlphaBeta.java", CUTOFFS, evidence)


def proven(fault, old="alpha > beta", new="alpha >= beta"):
    """With a repair that puts `new` for `old`."""
    before = {JAVA[0].path: JAVA[0].text}
    fix = patch(before, {path: text.replace(old, new) for path, text in before.items()})
    return replace(fault, proven=True, cause="This comparison is wrong.", fix=fix)


def partly_judged():
    """Alpha-beta is in doubt and has a fault; so has the counter, which is not in doubt."""
    code = measured()
    reason = "The search skips moves, and abgrade could not tell whether it may."
    reset = Fault("counter-reset", "counter", "main sets it to 0.", "AlphaBeta.java", (25,))
    return replace(
        code,
        review=reason,
        doubts={"alphabeta": reason},
        faults=(pruning_fault(), reset),
        expected={"minimax": code.expected["minimax"]},
        techniques=("take-the-win",),
    )


def reading(code, scale=1.0):
    """A write-up whose totals are the program's means, times `scale`."""
    totals = tuple(
        Total(algorithm, depth, round(spread.mean * scale) + 1, origin="analysis.pdf, page 1")
        for algorithm, expectation in code.expected.items()
        for depth, spread in expectation.tables[0].items()
    )
    return Reading(("analysis.pdf",), totals)


def grade(student_id="ada", code=None, *, name=None, marks=None, comment="", twins=(), **fields):
    """Scored by the default rubric. `fields` are the Result's."""
    code, rubric = code or measured(), load_rubric(None)
    result = Result(Student(student_id, name or student_id), "", JAVA, code, reading(code))
    return score(replace(result, **fields), rubric, Marks(_marked(marks), comment=comment), twins)


def _marked(points):
    return {
        key: TypedPoints(value, load_rubric().points[key]) for key, value in (points or {}).items()
    }


def crowded():
    """Five faults, ten printed totals, very long lines and a very long name."""
    code = measured(depth_offset=-1, root_window=True)
    wrong_move = replace(pruning_fault().evidence, your_square=5, tree=None)
    faults = (
        pruning_fault("xo.ox.x.."),
        Fault("wrong-move", "minimax", "It keeps the lowest.", "AlphaBeta.java", (82,), wrong_move),
        Fault("counter-reset", "counter", "main sets it to 0.", "AlphaBeta.java", (25, 96, 97)),
        Fault("counter-not-static", "counter", "It is a field. " * 12, "AlphaBeta.java", (8,)),
        Fault("output-limit", "games", "It printed over 1 MB.", "AlphaBeta.java", (118, 119, 120)),
    )
    printed, running = [], 0
    for algorithm in ALGORITHMS:
        for depth, spread in code.expected[algorithm].tables[0].items():
            running += round(spread.mean)
            moves = round(spread.mean)
            printed.append(PrintedTotal(algorithm, depth, 100, running, moves, running > moves))
    code = replace(
        code,
        faults=tuple(map(proven, faults)),
        printed_totals=tuple(printed),
        variants=("depth-minus-one", "root-window"),
        notes=("Two copies of the class were handed in. AlphaBeta.java was graded.",),
    )
    name = "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh de la Example " * 3
    text = JAVA[0].text.replace("beta) break;", "beta) break; //" + "x" * 5000)
    java = (JavaFile("AlphaBeta.java", text),)
    one = grade("crowded", code, name=name, comment="Come and see me about pruning.", java=java)
    return replace(one, shows_fix=True)


def every_state():
    marks = {"graph": 13.5, "conclusion": 18}
    pruning = replace(measured(), faults=(pruning_fault(),))
    no_code = Fault("no-code", "games", "Only AlphaBeta.class was found.")
    broken = Fault("compile-error", "games", "A ; is missing.\nA } too.", "AlphaBeta.java", (26,))
    nothing = CodeReport(review="Nothing was handed in.")
    return [
        grade("correct", name="Zoë Example", marks=marks, comment="A clear graph.\nWell argued."),
        grade("pruning", pruning, reading=reading(pruning, scale=0.01)),
        crowded(),
        grade("review", CodeReport(review="It needs JDK 25.")),
        grade("no-code", CodeReport(faults=(no_code,)), java=()),
        grade("broken", CodeReport(faults=(broken,)), name="Пример Παράδειγμα مثال"),
        grade("missing", nothing, java=(), reading=Reading(), handed_in=False),
    ]


def page_text(html):
    """What a reader sees of a page."""
    return " ".join(Markup(html).striptags().split())


def shown(renderable):
    console = Console(file=io.StringIO(), width=100, color_system=None)
    console.print(renderable)
    return console.file.getvalue()


def review_client(folder, publisher=None):
    """Asks the review page for things under /secret/, with no server and no browser."""
    return create_app(folder, "secret", publisher or Publisher(folder)).test_client()


def review_page(out, one, marks=None):
    """The review page's HTML for this grade's student."""
    folder = store(out, one.result)
    with changing_marks(folder, one.result.student.id) as file:
        file.marks = Marks(_marked(marks))
    return review_client(folder).get(f"/secret/student/{one.result.student.id}").text


def pdf_pages(path):
    """The text of each page, with its white space evened out."""
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
