"""One student's files, in whatever state they come."""

import codecs
import unicodedata

import pytest

from harness.errors import InputError
from harness.intake import open_paths
from harness.intake.records import JavaFile
from tests.intake.classes import PDF, java, opened, work, written, zipped

SOURCE = java("Zoë’s")


def handed_in(tmp_path, files):
    return open_paths([written(tmp_path, files)])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end_reads_like_a_clean_file(tmp_path, encoding, ending):
    found = handed_in(tmp_path, {"A.java": SOURCE.replace("\n", ending).encode(encoding)})
    assert [(file.path, file.text) for file in found.java] == [("A.java", SOURCE)]


@pytest.mark.parametrize(
    "name", ["A (1).java", "a.JAVA", "A.java.txt", "code.txt", "AlphaBeta", "A.jav", "A.java~"]
)
def test_java_is_found_under_an_odd_name(tmp_path, name):
    found = handed_in(tmp_path, {name: SOURCE})
    assert found.java == (JavaFile(name, SOURCE),)
    assert not (found.documents or found.other_files or found.problems)


def test_a_project_gives_its_sources_and_write_up_and_lists_the_rest(tmp_path):
    rest = ["A.java~", "README.TXT", "bin/A.class", "package.bluej", "src/._A.java", "~$a.docx"]
    files = dict.fromkeys([*rest, "__MACOSX/A.java", ".git/B.java"], codecs.BOM_UTF8)
    files |= {"src/A.java": SOURCE, "src/Broken.java": "clas {", "a.pdf": PDF, "moves.csv": "5,1"}
    found = handed_in(tmp_path, files)
    assert work(found) == ["a.pdf", "moves.csv", "src/A.java", "src/Broken.java"]
    assert set(found.other_files) == {*rest, "__MACOSX", ".git"}
    assert not found.problems


def test_identical_copies_are_folded_and_different_ones_are_not(tmp_path):
    found = handed_in(tmp_path, {"A (1).java": SOURCE, "A.java": SOURCE, "A (2).java": java()})
    assert (work(found), found.superseded) == (["A (2).java", "A.java"], ("A (1).java",))


def test_class_files_alone_are_no_code_and_no_problem(tmp_path):
    found = handed_in(tmp_path, {"A.class": b"\xca\xfe\xba\xbe"})
    assert (found.java, found.other_files, found.problems) == ((), ("A.class",), ())


def test_a_jar_is_opened_only_when_there_is_no_other_source(tmp_path):
    files = {"game.jar": zipped({"B.java": java(), "B.class": b""})}
    assert work(handed_in(tmp_path, files)) == ["game.jar/B.java"]
    assert work(handed_in(tmp_path, {"A.java": SOURCE})) == ["A.java"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", f"Here is my code:\n{SOURCE}"),
        ("AlphaBeta.java.pdf", PDF),
        ("work.docx", zipped({"word/document.xml": "<w:t>void </w:t><w:t>main(</w:t>"})),
        ("work.url", "[InternetShortcut]"),
    ],
)
def test_hidden_code_is_a_problem_only_when_there_is_no_source(tmp_path, name, content):
    (problem,) = handed_in(tmp_path, {name: content}).problems
    assert name in problem
    assert not handed_in(tmp_path, {"A.java": SOURCE}).problems


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("A.java", "{\\rtf1 class A}", "not plain text"),
        ("A.java", zipped({"word/document.xml": ""}), "not plain text"),
        ("work.rar", b"Rar!", "ask for a zip"),
        (".A.java.icloud", b"bplist", "iCloud"),
    ],
)
def test_what_cannot_be_read_as_source_is_a_problem(tmp_path, name, content, cause):
    (problem,) = handed_in(tmp_path, {name: content}).problems
    assert cause in problem


def test_a_readme_with_totals_and_a_pdf_with_no_suffix_are_write_ups(tmp_path):
    files = {"README.md": "depth 5: 5,256,940", "analysis": PDF, "lab 5.1 analysis": PDF + b"2"}
    assert work(handed_in(tmp_path, files)) == sorted(files)


def test_names_in_a_zip_from_macos_or_windows(tmp_path):
    decomposed = unicodedata.normalize("NFD", "Zoë").encode()
    data = zipped({"Zo###/A.java": SOURCE, "bo\\src\\A.java": SOURCE})
    written(tmp_path, {"class.zip": data.replace(b"Zo###", decomposed)})
    found = opened(tmp_path / "class.zip")
    assert {id: work(each) for id, each in found.items()} == {
        "Zoë": ["A.java"],
        "bo": ["src/A.java"],
    }


def test_two_members_with_one_name_are_both_kept(tmp_path):
    files = {"work.zip": zipped([("A.java", java("1")), ("A.java", java("2"))])}
    assert work(open_paths([written(tmp_path, files) / "work.zip"])) == ["A (2).java", "A.java"]


def test_open_paths_takes_files_folders_and_zips_together(tmp_path):
    written(tmp_path, {"A.java": SOURCE, "b/B.java": java(), "c.zip": zipped({"c.pdf": PDF})})
    found = open_paths([tmp_path / name for name in ("A.java", "b", "c.zip")])
    assert work(found) == ["A.java", "b/B.java", "c.zip/c.pdf"]
    with pytest.raises(InputError, match="does not exist"):
        open_paths([tmp_path / "D.java"])


@pytest.mark.parametrize("name", ["analysis.url", "analysis.webloc", "graph.ipynb", "graph.svg"])
def test_a_write_up_that_cannot_be_read_is_kept_if_there_is_no_other(tmp_path, name):
    alone = handed_in(tmp_path, {"A.java": SOURCE, name: "<x/>"})
    assert (work(alone), alone.other_files, alone.problems) == (["A.java", name], (), ())
    beside = handed_in(tmp_path, {"a.pdf": PDF})
    assert (work(beside), beside.other_files) == (["A.java", "a.pdf"], (name,))


def test_what_javadoc_wrote_is_no_write_up(tmp_path):
    generated = ["A.html", "index.html", "element-list", "logfile.txt", "resources/x.png", "a.svg"]
    files = {"A.java": SOURCE} | {f"doc/{name}": f"<p>{name}</p>" for name in generated}
    assert work(handed_in(tmp_path, files)) == ["A.java"]
    assert work(handed_in(tmp_path, {"doc/analysis.pdf": PDF})) == ["A.java", "doc/analysis.pdf"]
