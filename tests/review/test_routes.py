from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest

from harness.diagnosis.records import Expectation, Fault
from harness.grading.marks import read_marks
from harness.grading.records import Marks, TypedPoints
from harness.intake.records import Document, Student, Unassigned
from harness.review.publisher import Publisher
from harness.review.reusable import reusable_comments
from harness.writeup.records import Reading, Total
from tests.grading.stored_class import correct_code, result, store
from tests.report.examples import review_client

OURS = {"Origin": "http://localhost", "Accept": "application/json"}
HOSTILE = Document("page.html", b"<script>alert(1)</script>")


@pytest.fixture
def folder(tmp_path):
    return store(tmp_path, result("ada"), result("bo"), documents=(HOSTILE,))


@pytest.fixture
def client(folder):
    return review_client(folder)


def edit(client, field, after, before="", headers=OURS, token="secret"):
    body = {"field": field, "before": before, "after": after, "fingerprint": "first"}
    return client.post(f"/{token}/student/ada/panel/edit", json=body, headers=headers)


@pytest.mark.parametrize("path", ["/", "/secre/", "/é/student/ada", "/static/base.css"])
def test_nothing_is_served_without_the_secret(client, path):
    response = client.get(path)
    assert response.status_code == 403 and "secret" not in response.text


@pytest.mark.parametrize(
    "stranger",
    [
        {"token": "guess"},
        {"headers": {}},
        {"headers": {"Origin": "null"}},
        {"headers": {"Origin": "http://localhost:9"}},
        {"headers": {"Origin": "http://other.invalid", "Host": "other.invalid"}},
    ],
)
def test_only_the_page_itself_can_save(client, folder, stranger):
    assert edit(client, "graph", "1", **stranger).status_code == 403
    assert read_marks(folder, "ada") == Marks()


def test_the_page_may_load_nothing_from_elsewhere(client):
    policy = client.get("/secret/").headers["Content-Security-Policy"]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'") and sources == {"'self'", "'none'"}


def test_a_students_file_is_only_ever_a_download(client, folder):
    digest = folder.keep_document(HOSTILE).digest
    response = client.get(f"/secret/student/ada/document/{digest}/original")
    assert (response.data, response.mimetype) == (HOSTILE.data, "application/octet-stream")
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert client.get("/secret/student/ada/document/..%2Frun.json/original").status_code == 404


def test_a_mark_is_saved_and_can_be_cleared(client, folder):
    assert edit(client, "graph", " 12,5").json["stored"] == "12.5"
    assert read_marks(folder, "ada") == Marks(
        {"graph": TypedPoints(12.5, 15)}, marked_on=("first",)
    )
    edit(client, "graph", "", before="12.5")
    assert read_marks(folder, "ada") == Marks()


@pytest.mark.parametrize(
    ("field", "text"),
    [("graph", "16"), ("graph", "-1"), ("graph", "nan"), ("minimax-5", "lots"), ("style", "1")]
    + [("bonus", text) for text in ("2 Neat", "+2", "+101 Neat", "+")],
)
def test_what_a_field_cannot_hold_is_refused(client, folder, field, text):
    assert edit(client, field, text).status_code == 400
    assert read_marks(folder, "ada") == Marks()


def test_a_stale_tab_cannot_overwrite_but_a_repeat_is_harmless(client, folder):
    edit(client, "comment", "First")
    assert edit(client, "comment", "First").status_code == 200
    stale = edit(client, "comment", "Second")
    assert stale.status_code == 409
    assert read_marks(folder, "ada").comment == "First"


def test_saves_at_the_same_moment_all_count(client, folder):
    parts = ["games", "counter", "minimax", "alphabeta", "totals", "agreement", "graph"]
    with ThreadPoolExecutor(len(parts)) as pool:
        list(pool.map(lambda part: edit(client.application.test_client(), part, "3"), parts))
    assert read_marks(folder, "ada").points.keys() == set(parts)


def test_a_misread_total_can_be_struck_out_and_put_back(client, folder):
    as_read = result("ada").reading.totals[0].text
    assert "9 of the ten" in edit(client, "minimax-5", "", before=as_read).json["panel"]
    edit(client, "minimax-5", as_read)
    assert read_marks(folder, "ada") == Marks()


def test_a_save_onto_damaged_marks_fails_plainly(client, folder):
    folder.marks.mkdir()
    (folder.marks / "ada.json").write_text("{")
    response = edit(client, "graph", "1")
    assert response.status_code == 503 and "ada.json is damaged" in response.json["error"]
    assert "ada.json is damaged" in client.get("/secret/student/ada").text


def test_reusable_comments_are_kept_once_each(client, folder):
    for comment, keep in [("A", True), ("B", True), (" A ", True), ("", True), ("B", False)]:
        body = {"comment": comment, "keep": keep}
        client.post("/secret/student/bo/panel/reusable", json=body, headers=OURS)
    assert reusable_comments(folder) == ("A",)


def test_reports_that_cannot_be_written_are_said_to_be_out_of_date(folder):
    (folder.path / "grades.csv").mkdir()
    publisher = Publisher(folder)
    publisher.publish()
    panel = review_client(folder, publisher).get("/secret/student/ada/panel")
    assert "the reports are out of date" in panel.json["panel"]


def test_replaced_uploads_are_named(client, folder):
    folder.write_entry(replace(folder.read_entry("ada"), superseded=("Earlier.java",)))
    assert "Replaced or repeated: Earlier.java" in client.get("/secret/student/ada").text


def test_our_failure_to_publish_is_shown(folder, monkeypatch):
    monkeypatch.setattr("harness.review.publisher.publish_folder", lambda _: 1 / 0)
    publisher = Publisher(folder)
    publisher.publish()
    page = review_client(folder, publisher).get("/secret/student/ada")
    assert "the reports are out of date" in page.text and "ZeroDivisionError" in page.text


def post(client, action, **body):
    return client.post(f"/secret/student/ada/panel/{action}", json=body, headers=OURS)


@pytest.mark.parametrize("stale", [{"fingerprint": "earlier"}, {"out_of": 20}])
def test_a_page_that_showed_other_files_or_another_rubric_cannot_save(client, folder, stale):
    body = {"field": "graph", "before": "", "after": "3", "fingerprint": "first"} | stale
    assert post(client, "edit", **body).status_code == 409
    assert read_marks(folder, "ada") == Marks()


def test_a_stale_tabs_tick_cannot_drop_points_that_it_has_not_seen(client):
    edit(client, "graph", "12")
    tick = {"field": "graph", "item": "graph/missing", "after": "ticked", "fingerprint": "first"}
    assert post(client, "edit", before="", **tick).status_code == 409
    assert post(client, "edit", before="12", **tick).json["stored"] == "graph/missing"


def test_undo_goes_back_step_by_step_and_can_itself_be_taken_back(client, folder):
    edit(client, "graph", "12")
    edit(client, "graph", "3", before="12")
    assert post(client, "undo", revision=1).status_code == 400  # this tab has not seen the 3
    post(client, "undo", revision=2)
    assert read_marks(folder, "ada").points == {"graph": TypedPoints(12, 15)}
    post(client, "undo", revision=3)
    assert read_marks(folder, "ada") == Marks()
    assert "nothing to undo" in post(client, "undo", revision=4).json["error"]
    post(client, "undo", revision=4, before=3)
    assert read_marks(folder, "ada").points == {"graph": TypedPoints(3, 15)}


def test_control_characters_reach_no_page(client, folder):
    store(folder.path, result("ada", student=Student("ada", "Ada \u202e\x1b")))
    edit(client, "comment", "Odd \x1b")
    for path in ("", "student/ada"):
        text = client.get(f"/secret/{path}").text
        assert "Ada ??" in text and not {"\u202e", "\x1b"} & set(text)


def test_totals_stand_beside_the_figure_that_they_were_checked_against(client, folder):
    code = correct_code(Fault("counter-reset", "counter", ""))
    whole = code.expected["alphabeta"].tables[0][5]
    one_game = {5: replace(whole, games=1, mean=4052, sd=900, low=100, high=9000)}
    tables = (*code.expected["alphabeta"].tables, one_game)
    code = replace(code, expected=code.expected | {"alphabeta": Expectation(tables)})
    reading = Reading(("a.pdf",), (Total("alphabeta", 5, 3559),))
    store(folder.path, result("ada", code=code, reading=reading))
    text = client.get("/secret/student/ada").text
    assert "4,052†" in text and "their counter starts afresh each game" in text


def test_the_list_shows_the_problems_that_the_terminal_shows(client, folder):
    lost = (Unassigned("stray.pdf", "it matches nobody"),)
    store(folder.path, result("ada"), unassigned=lost, notes=("The roster is gone.",))
    folder.unfinished.touch()
    text = client.get("/secret/").text
    assert all(words in text for words in ("stray.pdf", "The roster is gone.", "did not finish"))


@pytest.mark.parametrize(
    ("content", "out_of", "cause"),
    [
        (b"Name,A,B\nada,,\n", "", "with “Column”"),
        (b"", "", "my book.csv"),
        (b"ada", "x", "Out of"),
    ],
)
def test_a_gradebook_that_cannot_be_filled_in_is_explained(client, content, out_of, cause):
    form = {"gradebook": (BytesIO(content), "my book.csv"), "column": "", "out-of": out_of}
    error = client.post("/secret/gradebook", data=form, headers=OURS).json["error"]
    assert cause in error and "abgrade-" not in error
