"""The teacher's assignment file, and how an output folder remembers it."""

import json
import zipfile

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.errors import InputError
from harness.grading import load_rubric
from harness.grading.assignment_file import assignment_text, load_assignment
from harness.grading.inputs import choose_inputs
from harness.grading.output import OutputFolder, RunRecord
from reference.assignment import HANDOUT, Assignment

OTHER = Assignment((3, 4, 5, 6, 7), 50, "o")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "assignment.toml"
    path.write_text(assignment_text(OTHER), "utf-8")
    return path


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_word_processor(file, encoding):
    file.write_bytes("Depths = [7, 3, 4, 5, 6]\r\ngames = 50\r\nplays = “O”\r\n".encode(encoding))
    assert load_assignment(file) == OTHER


def test_what_is_left_out_is_the_handouts(file):
    file.write_text("games = 20", "utf-8")
    assert load_assignment(file) == Assignment(HANDOUT.depths, 20, "both")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        *((f"depths = {bad}", "from 1 to 9") for bad in ("[]", "[3, 10]", "[3, 3]", "[true]", "5")),
        *((f"games = {bad}", "from 10 to 200") for bad in ("0", "5000", "50.5", '"50"', "true")),
        ('plays = "white"', '"both"'),
        ("plays = o", 'plays = "o"'),
        ("depths = 3-7", "[3, 4, 5, 6, 7]"),
        ("depth = [3]", "only lines such as"),
        ("[points]", "only lines such as"),
        ("Format = 1", "already given"),
        ("format = 1", "already given"),
    ],
)
def test_a_bad_line_is_named(file, line, advice):
    file.write_text(f"# games = 50, plays = o\nformat = 1\n{line}\n", "utf-8")
    with pytest.raises(InputError) as caught:
        load_assignment(file)
    assert f"line 3 is {line!r}" in str(caught.value) and advice in str(caught.value)


@pytest.mark.parametrize(("text", "cause"), [("", "sets nothing"), ("format = 2", "upgrade")])
def test_a_file_of_no_use(file, text, cause):
    file.write_text(text, "utf-8")
    with pytest.raises(InputError, match=cause):
        load_assignment(file)


def test_the_folder_remembers_it_until_told_to_forget(tmp_path, file):
    folder = OutputFolder(tmp_path / "out")
    first = choose_inputs(folder, tmp_path, None, None, None, assignment=file)
    folder.write_run(
        RunRecord(load_rubric(), (), assignment=first.assignment, options=first.options)
    )

    def again(*forget):
        return choose_inputs(folder, None, None, None, None, forget)

    assert again().assignment == OTHER
    file.write_text("games = 20", "utf-8")
    assert again().assignment.games == 20
    file.unlink()
    assert again().assignment == OTHER and "is gone" in again().problems[0]
    assert again("assignment").assignment == HANDOUT


def test_the_references_own_options_come_before_the_file(file):
    run = CliRunner().invoke(main, ["reference", f"--assignment={file}", "--depths=2,3", "--json"])
    record = json.loads(run.output)
    assert (record["games"], record["plays"], list(record["minimax"])) == (50, "o", ["2", "3"])


def test_the_autograder_carries_it(tmp_path, file):
    archive = tmp_path / "a.zip"
    CliRunner().invoke(main, ["gradescope", f"--assignment={file}", f"--output={archive}"])
    zipfile.ZipFile(archive).extract("assignment.toml", tmp_path / "source")
    assert load_assignment(tmp_path / "source" / "assignment.toml") == OTHER
