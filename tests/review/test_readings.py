"""Confirming what abgrade read, and seeing a Word file's graph, in real Chromium."""

import io
import mimetypes
from dataclasses import replace

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from playwright.sync_api import expect

from harness.grading import load_grades
from harness.intake.records import Document
from harness.writeup import read_writeup
from harness.writeup.records import Crop, Equation
from tests.grading.stored_class import honest_reading, result, store
from tests.report.examples import review_client
from tests.writeup.forms import saved

MARKUP = "<img src=x onerror=alert(1)>"
PICTURE = Document("table.png", saved(Image.new("RGB", (300, 200), "white")))
CROP = Crop(PICTURE.path, 0, box=(0, 0, 0.5, 0.5))
HONEST = honest_reading()


@pytest.fixture
def folder(tmp_path):
    return store(tmp_path, result("ada"))


@pytest.fixture
def show(page, url, folder):
    def show(reading, document=PICTURE):
        store(folder.path, result("ada", reading=reading), documents=(document,))
        page.goto(f"{url}student/ada")

    return show


def with_misfit(**source):
    first, *rest = HONEST.totals
    return replace(HONEST, totals=(replace(first, value=7_654_321, **source), *rest))


def test_one_key_confirms_a_misfit_beside_its_crop(page, show, folder):
    show(with_misfit(crop=CROP))
    expect(page.locator(".question img")).to_have_js_property("naturalWidth", 150)
    expect(page.locator(".question table")).to_contain_text("7,654,321")
    expect(page.locator("#totals-verdict")).to_contain_text("Unchecked")
    page.keyboard.press("y")
    expect(page.locator("#totals-verdict")).to_contain_text("Disagrees")
    expect(page.locator(".question")).to_have_count(0)
    assert load_grades(folder.path)[0].writeup.verdict == "disagrees"


def test_a_misread_sentence_is_shown_as_text_and_corrected(page, show):
    show(with_misfit(quote=MARKUP))
    expect(page.locator(".question blockquote")).to_have_text(MARKUP)
    page.keyboard.type("t5,256,914\n")
    expect(page.locator("#totals-verdict")).to_contain_text("Agrees")
    expect(page.locator(".question")).to_have_count(0)


def test_one_key_accepts_a_table_with_no_depths(page, show):
    offered = tuple(replace(total, crop=CROP) for total in HONEST.totals)
    show(replace(HONEST, totals=(), offered=offered))
    expect(page.locator("#minimax-5")).to_have_value("")
    page.keyboard.press("y")
    expect(page.locator("#totals-verdict")).to_contain_text("Agrees")
    expect(page.locator("#agreement")).to_have_attribute("placeholder", "10")


def test_the_equation_and_the_saving_stand_by_the_conclusion(page, show):
    show(replace(HONEST, equations=(Equation("17.8*x + -4.7E+06", "analysis.pdf"),)))
    expect(page.locator(".trendline")).to_contain_text("Axes swapped")
    expect(page.locator("[data-item]:has(i)")).to_have_attribute("data-item", "graph/axes-swapped")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)
    expect(page.locator(".saving")).to_contain_text("9.7 to 15.5 times as many moves")


def chart_xml(kind):
    def column(name, algorithm):
        values = (total.value for total in HONEST.totals if total.algorithm == algorithm)
        points = "".join(f'<c:pt idx="{n}"><c:v>{v}</c:v></c:pt>' for n, v in enumerate(values))
        return f"<c:{name}><c:numRef><c:numCache>{points}</c:numCache></c:numRef></c:{name}>"

    return f"""<c:chartSpace {nsdecls("c", "a")}><c:chart>
        <c:title><c:tx><c:rich><a:p><a:r><a:t><![CDATA[{MARKUP}]]></a:t></a:r></a:p></c:rich></c:tx>
        </c:title><c:plotArea><c:{kind}><c:ser>
        <c:trendline><c:trendlineType val="linear"/><c:dispEq val="1"/></c:trendline>
        {column("xVal", "minimax")}{column("yVal", "alphabeta")}
        </c:ser></c:{kind}></c:plotArea></c:chart></c:chartSpace>""".encode()


def word_file():
    """A picture, a scatter chart and a pie chart."""
    document = docx.Document()
    document.add_paragraph("My graph:")
    document.add_picture(io.BytesIO(PICTURE.data))
    for kind in ("scatterChart", "pieChart"):
        name = PackURI(f"/word/charts/{kind}.xml")
        part = Part(name, CONTENT_TYPE.DML_CHART, chart_xml(kind), document.part.package)
        link = document.part.relate_to(part, RELATIONSHIP_TYPE.CHART)
        drawing = f'<w:drawing {nsdecls("w", "c", "r")}><c:chart r:id="{link}"/></w:drawing>'
        document.add_paragraph().add_run().element.append(parse_xml(drawing))
    document.save(file := io.BytesIO())
    return Document("analysis.docx", file.getvalue())


def test_a_word_file_shows_its_picture_and_its_chart_or_a_notice(page, show):
    show(HONEST, word_file())
    expect(page.locator(".pages img")).to_have_js_property("naturalWidth", 300)
    expect(page.locator(".graph circle")).to_have_count(5)
    expect(page.locator(".graph h3")).to_have_text(MARKUP)
    expect(page.locator(".graph figcaption")).to_contain_text("y = 0.05")
    expect(page.locator(".undrawn")).to_contain_text("cannot show")


def test_a_word_charts_equation_is_read():
    [equation] = read_writeup([word_file()]).equations
    assert equation.text.startswith("y = 0.05") and equation.origin == "analysis.docx, chart"


def test_a_crop_that_is_not_there_is_not_found(folder):
    client = review_client(folder)
    assert client.get("/secret/student/ada/crop/0").status_code == 404


def test_scripts_are_served_as_scripts_whatever_the_system_says(folder):
    mimetypes.add_type("text/plain", ".js")  # as Windows's registry may have it
    client = review_client(folder)
    with client.get("/secret/static/student.js") as response:
        assert response.mimetype == "text/javascript"
