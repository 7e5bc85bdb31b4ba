"""Grades in every state that a report must hold up for. The students are fictional."""

from dataclasses import replace
from pathlib import Path

import pypdfium2

from harness.diagnosis.records import (
    PARTS,
    Branch,
    CodeReport,
    Evidence,
    Expectation,
    Fault,
    PrintedTotal,
)
from harness.grading.records import Grade, PartScore, Result
from harness.grading.rubric import TITLES
from harness.intake.records import JavaFile, Student
from harness.writeup.records import CheckedTotal, Reading, Total, WriteupReport
from reference.experiment import DEPTHS, expected
from reference.tictactoe import EMPTY_BOARD, empty_squares, is_over, play
from reference.variants import ALGORITHMS, Variant, outcome

SOURCE = (Path(__file__).parents[1] / "data" / "AlphaBeta.java").read_text("utf-8")
JAVA = (JavaFile("AlphaBeta.java", SOURCE.replace("alpha >= beta", "alpha > beta")),)
CUTOFFS = tuple(n for n, line in enumerate(SOURCE.split("\n"), 1) if "alpha >= beta" in line)
WORTH = dict(zip(TITLES, (5, 10, 15, 20, 5, 10, 15, 20), strict=True))


def measured(**options):
    """The report on a correct program."""
    variants = {algorithm: Variant(algorithm, **options) for algorithm in ALGORITHMS}
    total = round(expected(variants["alphabeta"], 9).mean) + 1234
    return CodeReport(
        opening={
            algorithm: {depth: variant.choose(EMPTY_BOARD, depth).moves for depth in DEPTHS}
            for algorithm, variant in variants.items()
        },
        expected={
            algorithm: Expectation(({depth: expected(variant, depth) for depth in DEPTHS},))
            for algorithm, variant in variants.items()
        },
        printed_totals=(PrintedTotal("alphabeta", 9, 100, total, total),),
    )


def tree(board, levels, square=None, fate="searched"):
    """A whole tree, in which later replies take each fate in turn."""
    fates = ("searched", "needless", "missed", "skipped")
    grown = levels and not is_over(board) and fate in ("searched", "needless")
    children = tuple(
        tree(play(board, move), levels - 1, move, fate if square is None else fates[index])
        for index, move in enumerate(empty_squares(board) if grown else ())
    )
    return Branch(board, square, fate, outcome(board) if fate in fates[:2] else None, children)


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
    )
    detail = "The search goes on when alpha and beta are equal, so it prunes far too little."
    return Fault("strict-cutoff", "alphabeta", detail, "AlphaBeta.java", CUTOFFS, evidence)


def grade(student_id="ada", code=None, *, name=None, marks=None, verdict="agrees", **fields):
    code = code or measured()
    proposed = dict.fromkeys(PARTS) if code.review else {part: WORTH[part] for part in PARTS}
    charges = tuple(0 if code.review else 3 for _ in code.faults)
    for fault, charge in zip(code.faults, charges, strict=True):
        if charge:
            proposed[fault.part] -= charge
    proposed |= {"totals": 5, "agreement": 10 if verdict == "agrees" else None}
    parts = tuple(
        PartScore(key, TITLES[key], worth, proposed.get(key), (marks or {}).get(key))
        for key, worth in WORTH.items()
    )
    totals = tuple(
        CheckedTotal(Total("minimax", 5, value), verdict == "agrees")
        for value in (5_255_001, 5_259_002)
    )
    result = Result(Student(student_id, name or student_id), "", JAVA, code, Reading())
    return Grade(result, WriteupReport(verdict, totals), parts, charges, **fields)


def with_result(one, **fields):
    return replace(one, result=replace(one.result, **fields))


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
        faults=faults,
        printed_totals=tuple(printed),
        variants=("depth-minus-one", "root-window"),
        notes=("Two copies of the class were handed in. AlphaBeta.java was graded.",),
    )
    name = "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh de la Example " * 3
    one = grade("crowded", code, name=name, comment="Come and see me about pruning.")
    text = JAVA[0].text.replace("beta) break;", "beta) break; //" + "x" * 5000)
    return with_result(one, java=(JavaFile("AlphaBeta.java", text),))


def every_state():
    marks = {"graph": 13.5, "conclusion": 18}
    no_code = Fault("no-code", "games", "Only AlphaBeta.class was found.")
    broken = Fault("compile-error", "games", "A ; is missing.\nA } too.", "AlphaBeta.java", (26,))
    missing = grade("missing", CodeReport(review="Nothing was handed in."), verdict="absent")
    return [
        grade("correct", name="Zoë Example", marks=marks, comment="A clear graph.\nWell argued."),
        grade("pruning", replace(measured(), faults=(pruning_fault(),)), verdict="disagrees"),
        crowded(),
        grade("review", CodeReport(review="It needs JDK 25."), attention=("It needs JDK 25.",)),
        grade("no-code", CodeReport(faults=(no_code,)), verdict="unreadable"),
        grade("broken", CodeReport(faults=(broken,)), name="Пример Παράδειγμα مثال"),
        with_result(missing, handed_in=False),
    ]


def pdf_pages(path):
    """The text of each page, with its white space evened out."""
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
