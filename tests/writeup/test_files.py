"""Files that cannot be read, the limits on the worker, and the views for the review page."""

import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from PIL import Image

from harness.errors import InputError
from harness.intake.records import Document
from harness.writeup import document_parts, isolation, page_count, read_writeup, render_page
from tests.writeup.forms import Filled, as_csv, as_docx, as_pdf, as_xlsx

FILES = Path(__file__).parents[1] / "data" / "files"
TABLE = "| Depth | Minimax | Alpha-beta |\n*| {d} | {m} | {a} |"


def picture(kind):
    Image.new("RGB", (60, 40), "white").save(file := io.BytesIO(), kind)
    return file.getvalue()


def locked_pdf():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)
    return picture("PDF").replace(b"/Root", lock + b"/Root")


def long_pdf():
    page = Image.new("1", (8, 8))
    page.save(file := io.BytesIO(), "PDF", save_all=True, append_images=[page] * 200)
    return file.getvalue()


def zip_of(name, megabytes):
    with (
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped,
        zipped.open(name, "w") as member,
    ):
        for _ in range(megabytes):
            member.write(bytes(10**6))
    return file.getvalue()


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
UNREADABLE = [
    ("empty.pdf", lambda: b"", "is empty"),
    ("cut.pdf", lambda: as_pdf(Filled(TABLE))[:900], "is damaged"),
    ("cut.docx", lambda: as_docx(Filled(TABLE))[:900], "is damaged"),
    ("locked.pdf", locked_pdf, "is locked"),
    ("locked.xlsx", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "is locked"),
    ("old.doc", lambda: OLD_OFFICE, "format that cannot be read"),
    ("notes.odt", lambda: zip_of("content.xml", 0), "format that cannot be read"),
    ("my doc.url", lambda: b"[InternetShortcut]", "only a link"),
    ("my doc.webloc", lambda: b"<plist/>", "only a link"),
    ("graph.ipynb", lambda: b"{}", "a Jupyter notebook"),
    ("graph.svg", lambda: b"<svg/>", "an SVG drawing"),
    ("big.pdf", lambda: bytes(50_000_001), "limit of 50 MB"),
    ("long.pdf", long_pdf, "201 pages"),
    ("long.csv", lambda: b"1,2\n" * 20_001, "more than 20,000 rows"),
    ("bomb.docx", lambda: zip_of("word/document.xml", 201), "unpacks to more than"),
    ("scan.pdf", lambda: picture("PDF"), "scan or a picture"),
    ("photo.jpg", lambda: picture("JPEG"), "scan or a picture"),
    ("blank.pdf", lambda: as_pdf(Filled("My analysis goes here.")), "No totals"),
]


@pytest.mark.parametrize(("name", "make", "cause"), UNREADABLE, ids=[one[0] for one in UNREADABLE])
def test_the_cause_is_named(name, make, cause):
    reading = read_writeup([Document(name, make())])
    assert (reading.files, reading.totals) == ((name,), ())
    [problem] = reading.problems
    assert name in problem
    assert cause in problem


def test_a_bad_file_does_not_hide_a_good_one():
    files = [Document("a.pdf", b"%PDF-1.7"), Document("b.csv", as_csv(Filled(TABLE)))]
    reading = read_writeup(files)
    assert (len(reading.totals), reading.problems) == (10, ("a.pdf is damaged or incomplete.",))
    assert reading.totals[0].origin == "b.csv, B2"


@pytest.mark.parametrize("name", ["strict-open-xml.xlsx", "rows-in-content-controls.docx"])
def test_an_unusual_office_file_is_read(name):
    totals = read_writeup([Document(name, (FILES / name).read_bytes())]).totals
    assert (len(totals), totals[0].value, totals[-1].value) == (10, 5_251_115, 1_971_008)


def test_an_iphones_photo_is_shown():
    document = Document("graph.heic", (FILES / "graph.heic").read_bytes())
    assert page_count(document) == 1
    assert Image.open(io.BytesIO(render_page(document, 0))).format == "PNG"


def test_a_fault_of_our_own_keeps_its_trace_and_does_not_blame_the_file():
    request = isolation.Request("read", Document("a.csv", b"1,2"))  # it lacks the assignment
    with pytest.raises(isolation.WorkerFault, match="a fault in abgrade") as raised:
        isolation.ask_worker(request, object)
    assert "Traceback" in raised.value.trace


def test_content_counts_for_more_than_the_name():
    assert len(read_writeup([Document("analysis.pdf", as_docx(Filled(TABLE)))]).totals) == 10


def test_a_scanners_invisible_text_is_not_trusted():
    import pypdfium2

    pdf = pypdfium2.PdfDocument(as_pdf(Filled(TABLE)))
    page = pdf[0]
    for piece in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        pypdfium2.raw.FPDFTextObj_SetTextRenderMode(piece, 3)
    page.gen_content()
    pdf.save(file := io.BytesIO())
    assert "is a scan" in read_writeup([Document("scan.pdf", file.getvalue())]).problems[0]


@pytest.mark.parametrize(
    ("limit", "cause"), [("CPU_SECONDS", "seconds"), ("MOST_MEMORY", "memory")]
)
def test_a_worker_past_its_limit_is_ended(monkeypatch, limit, cause):
    monkeypatch.setattr(isolation, limit, 0)
    [problem] = read_writeup([Document("slow.csv", b"1,2\n" * 19_000)]).problems
    assert cause in problem


def workers():
    return [one for one in psutil.Process().children() if "harness.writeup.worker" in one.cmdline()]


def test_one_worker_serves_many_files_and_is_replaced_if_it_dies():
    good, bad = Document("a.csv", as_csv(Filled(TABLE))), Document("b.pdf", b"%PDF-1.7")
    isolation.end_workers()
    first = read_writeup([good])
    [worker] = workers()
    assert read_writeup([bad, good]).totals == first.totals
    assert workers() == [worker]
    worker.kill()
    worker.wait()
    assert read_writeup([good]) == first
    isolation.end_workers()
    assert workers() == []


def test_python_files_in_the_working_folder_are_not_imported(tmp_path, monkeypatch):
    (tmp_path / "msgspec.py").write_text("raise SystemExit(1)", "utf-8")
    monkeypatch.chdir(tmp_path)
    isolation.end_workers()
    assert len(read_writeup([Document("data.csv", as_csv(Filled(TABLE)))]).totals) == 10


def test_pages_are_drawn_from_several_threads():
    document = Document("a.pdf", as_pdf(Filled("One\n---\nTwo")))
    assert page_count(document) == 2
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(render_page, [document] * 2, range(2))
    assert first != second
    assert Image.open(io.BytesIO(first), formats=["PNG"]).height == 2000
    with pytest.raises(InputError, match=r"a\.pdf has no page 3"):
        render_page(document, 2)


def test_a_picture_is_one_page():
    document = Document("photo.jpg", picture("JPEG"))
    assert page_count(document) == 1
    assert Image.open(io.BytesIO(render_page(document, 0)), formats=["PNG"]).size == (60, 40)


def test_a_spreadsheet_is_shown_as_text():
    document = Document("data.xlsx", as_xlsx(Filled("| Depth | Moves |\n| 5 | 1234 |")))
    assert page_count(document) == 0
    [part] = document_parts(document)
    assert part.text == "Depth           Moves\n5               1234"


def test_the_conclusion_is_what_follows_its_heading():
    form = "I guessed that it would be half.\n# Conclusion\nIt is not half. It is a power law."
    reading = read_writeup([Document("a.docx", as_docx(Filled(form)))])
    assert reading.conclusion == ("It is not half.", "It is a power law.")
