"""A class that was asked for depths 3 to 7, 50 games and o alone."""

from random import Random

import pytest

from reference.assignment import Assignment
from reference.experiment import policy_of, sample_total
from reference.variants import ALGORITHMS, Variant
from tests.end_to_end.command import CORRECT, abgrade, pdf_text, results, zipped

ASKED = Assignment((3, 4, 5, 6, 7), 50, "o")
AS_O = CORRECT.replace("g % 2 == 0 ? 'x' : 'o'", "'o'").replace("DEPTH = 9", "DEPTH = 3")


def table():
    random = Random(1)
    rows = (
        [depth, *(sample_total(policy_of(Variant(a), depth), ASKED, random) for a in ALGORITHMS)]
        for depth in ASKED.depths
    )
    return "\n".join(["depth,minimax,alpha-beta", *(",".join(map(str, row)) for row in rows)])


@pytest.mark.thorough
def test_it_is_graded_by_that_assignment(tmp_path):
    hand_ins, file, out = tmp_path / "class.zip", tmp_path / "asked.toml", tmp_path / "out"
    file.write_text('depths = [3, 4, 5, 6, 7]\ngames = 50\nplays = "o"\n', "utf-8")
    files = {
        "Ada Example/AlphaBeta.java": AS_O.replace("games = 100", "games = 50"),
        "Ada Example/totals.csv": table(),
        "Bo Sample/AlphaBeta.java": AS_O,
    }
    hand_ins.write_bytes(zipped(files))
    abgrade("grade", hand_ins, "-o", out, "--assignment", file, "--jobs", 1)

    ada, bo = results(out).values()
    assert (ada["code"]["points"], ada["writeup"]["verdict"]) == (50, "agrees")
    assert [ada["parts"][key]["points"] for key in ("totals", "agreement")] == [5, 10]
    assert [(fault["code"], fault["title"]) for fault in bo["code"]["faults"]] == [
        ("games-not-100", "main does not play 50 games")
    ]
    assert "50-game averages or totals, by depth, playing as o" in pdf_text(out / ada["feedback"])

    again = abgrade("grade", "-o", out, "--jobs", 1)
    assert "50 games as o, at depths 3 to 7" in again and "2 unchanged" in again
