"""Programs that nobody wrote: shapes, names, variants and faults in seeded combinations.

Set ABGRADE_SEEDS=300 for a wider search.
"""

import os

import pytest

from harness.diagnosis import examine
from harness.intake.records import JavaFile, Student, Submission
from reference.assignment import HANDOUT
from reference.tictactoe import EMPTY_BOARD
from tests.diagnosis.edits import codes, report_on
from tests.diagnosis.generator import generate
from tests.diagnosis.main_generator import SLIPS, generate_main

pytestmark = pytest.mark.thorough

SEEDS = int(os.environ.get("ABGRADE_SEEDS", "0"))


@pytest.mark.parametrize("seed", range(SEEDS or 15))
def test_a_generated_program_gets_its_own_label(seed, toolchain):
    made = generate(seed)
    files = (JavaFile("Work.java", made.source),)
    report = examine(Submission(Student("s", "s"), files), toolchain, repairs=False)

    assert report.review is None, made.traits
    assert {fault.code for fault in report.faults} == set(made.faults), made.traits
    for fault in report.faults:
        distance = min(abs(a - b) for a in fault.lines for b in made.faults[fault.code])
        assert distance <= 2, (made.traits, fault)
    if not made.faults:
        assert set(report.variants) == made.variants
        algorithms = ["alphabeta"] + ["minimax"] * ("minimax-replaced" not in made.traits)
        assert report.opening == {
            algorithm: {
                d: made.model(algorithm).choose(EMPTY_BOARD, d).moves for d in HANDOUT.depths
            }
            for algorithm in algorithms
        }


@pytest.mark.parametrize("seed", range(SEEDS or 2 * len(SLIPS)))
def test_a_harmless_edit_of_main_keeps_the_grade_and_a_slip_does_not(seed, toolchain):
    made = generate_main(seed)
    report = report_on(toolchain, made.files)

    if made.slip is None:
        assert (codes(report), report.variants) == ([], ()), made.traits
    elif SLIPS[made.slip] is None:
        assert (list(report.doubted), report.faults) == (["games"], ()), made.traits
    else:
        assert codes(report) == [SLIPS[made.slip]], made.traits
