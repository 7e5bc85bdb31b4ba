"""Every form of write-up in forms/ is read whole, and nothing else is read."""

import io
from functools import cache
from random import Random

import pytest

from harness.intake.records import Document
from harness.writeup import read_writeup
from harness.writeup.extraction import extract
from harness.writeup.totals.selection import select_totals
from reference.assignment import HANDOUT
from tests.writeup.forms import STYLES, Filled, as_csv, as_docx, as_pdf, as_xlsx, load_forms

TABLES, TEXT = load_forms("tables"), load_forms("text")
FORMS = TABLES | TEXT
UNLABELLED = load_forms("unlabelled")


def read(**files):
    """The totals in some files, which are named by their suffixes."""
    documents = [Document(f"data.{suffix}", data) for suffix, data in files.items()]
    totals = select_totals(
        [one for each in documents for one in extract(each, HANDOUT).labelled], HANDOUT
    )
    return sorted((total.algorithm, total.depth, total.value) for total in totals)


@cache
def fill(name):
    random = Random(name)
    style = random.choice(["plain", "comma", "space"])
    return Filled(FORMS[name], random.randrange(1000), style, random.random() < 0.5)


def sampled(names):
    """Making a document is slow, so the usual run takes every third form."""
    slow = pytest.mark.thorough
    return [pytest.param(name, marks=slow) if at % 3 else name for at, name in enumerate(names)]


@pytest.fixture(scope="module")
def chart():
    """A vector chart, whose ticks, data labels and equation are all in the text layer."""
    import matplotlib
    from matplotlib.figure import Figure

    figure, filled = Figure(figsize=(5.5, 3)), Filled("", seed=-1)
    axes = figure.subplots()
    xs, ys = ([filled.total(letter, depth) for depth in HANDOUT.depths] for letter in "ma")
    axes.plot(xs, ys, "o-", label="y = 0.0559x + 264167")
    for depth, x, y in zip(HANDOUT.depths, xs, ys, strict=True):
        axes.annotate(f"depth {depth}\n{y}", (x, y))
    axes.set(xlabel="Minimax moves", ylabel="Alpha-beta moves")
    axes.ticklabel_format(style="plain")
    axes.legend()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        figure.savefig(svg := io.StringIO(), format="svg", bbox_inches="tight")
    return "<div><svg" + svg.getvalue().partition("<svg")[2] + "</div>"


@pytest.mark.parametrize("name", sampled(FORMS))
def test_pdf(name, chart):
    random, filled = Random(name), fill(name)
    css = f"""
        @page {{size: landscape; @bottom-center {{content: "Page " counter(page)}}
                @top-left {{content: "Robin Example"}} @top-right {{content: "Alpha-Beta"}}}}
        table {{width: {random.choice(["auto", "100%"])}}}
        td {{padding: 2px 5px; text-align: {random.choice(["left", "center", "right"])};
             vertical-align: {random.choice(["top", "middle", "bottom"])}}}"""
    assert read(pdf=as_pdf(filled, css, chart)) == sorted(filled.reported)


@pytest.mark.parametrize("name", sampled(sorted(FORMS)[::2]))
def test_word(name):
    filled = fill(name)
    assert read(docx=as_docx(filled)) == sorted(filled.reported)


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("name", UNLABELLED)
def test_totals_that_are_not_plainly_labelled_are_only_offered(name, descending):
    filled = Filled(UNLABELLED[name], descending=descending)
    reading = read_writeup([Document("a.docx", as_docx(filled))])
    assert reading.totals == ()
    assert {(t.algorithm, t.depth, t.value) for t in reading.offered} == filled.reported
    assert all(total.text in total.quote for total in reading.offered)


@pytest.mark.parametrize("name", TABLES)
def test_spreadsheets(name):
    filled = fill(name)
    assert read(xlsx=as_xlsx(filled)) == read(csv=as_csv(filled)) == sorted(filled.reported)


@pytest.mark.parametrize("style", sorted(STYLES.keys() - {"millions", "thousands"}))
@pytest.mark.parametrize("name", ["depth in columns", "algorithm first in prose"])
def test_number_styles(name, style):
    filled = Filled(FORMS[name], style=style)
    assert read(pdf=as_pdf(filled)) == sorted(filled.reported)


@pytest.mark.parametrize(
    ("separator", "encoding"), [(";", "cp1252"), ("\t", "utf-16"), (",", "utf-8-sig")]
)
def test_a_spreadsheet_reads_the_same_however_it_is_saved(separator, encoding):
    form = (
        "Zoë's results\n\n| DEPTH | MINIMAX | alpha-BETA |\n| | | |\n*| {d} | {m} | {a} |\\n| | | |"
    )
    filled = Filled(form)
    assert read(csv=as_csv(filled, separator, encoding)) == sorted(filled.reported)


@pytest.mark.parametrize("style", ["comma", "M", "E", "zeros"])
def test_totals_that_the_pdf_repeats_from_the_spreadsheet_count_once(style):
    exact, shown = (Filled(FORMS["ply"], style=each) for each in ("plain", style))
    assert read(pdf=as_pdf(shown), xlsx=as_xlsx(exact)) == sorted(exact.reported)


def test_a_depth_and_a_total_may_be_typed_with_one_space_between():
    filled = Filled("Depth Alpha-beta\n*{d} {a}")
    assert read(txt="\n".join(filled.blocks).encode()) == sorted(filled.reported)


def test_a_long_log_is_not_taken_for_trials():
    log = "".join(f"Depth {5 + n % 5}, minimax: {70_000 + n}\n" for n in range(500))
    assert read(txt=log.encode()) == []


def test_depths_in_scientific_notation():
    filled = Filled("| Depth | Minimax |\n*| {d}.00E+00 | {m:E} |")
    assert read(csv=as_csv(filled)) == sorted(filled.reported)


def test_wrapped_cells_that_a_spreadsheet_draws_last():
    filled = Filled("| Depth | *{d} |\n| Moves without pruning | *{m} |\n| Moves with AB | *{a} |")
    css = "td:first-child {width: 7em} tr + tr td:first-child {position: relative}"
    assert read(pdf=as_pdf(filled, css + "td {padding: 4px}")) == sorted(filled.reported)


def test_a_table_that_is_drawn_by_columns():
    from matplotlib.figure import Figure

    filled, figure = fill("ply"), Figure()
    for column, texts in enumerate(zip(*filled.blocks[1], strict=True)):
        for row, text in enumerate(texts):
            figure.text(0.02 + column / 4, 0.8 - row / 20, text, size=9)
    figure.savefig(pdf := io.BytesIO(), format="pdf")
    assert read(pdf=pdf.getvalue()) == sorted(filled.reported)


@pytest.mark.parametrize("style", ["plain", "comma", "dot"])
def test_a_total_that_a_narrow_column_breaks(style):
    filled = Filled("| Depth | *{d} |\n| MM | *{m} |\n| AB | *{a} |", style=style)
    digits = 7 if style == "plain" else 9
    css = f"td {{font-family: monospace; word-break: break-all; width: {digits}.5ch; padding: 6px}}"
    assert read(pdf=as_pdf(filled, css)) == sorted(filled.reported)


def test_lines_of_output_in_each_cell():
    filled = fill("output pasted into cells")
    css = "td {font-family: monospace; width: 24ch; padding: 6px; vertical-align: top}"
    assert read(pdf=as_pdf(filled, css)) == sorted(filled.reported)


@pytest.mark.parametrize(("above", "field"), [("", "{a}"), ("For the graph\n", "{~a}")])
def test_columns_on_a_later_page_take_the_depths_of_rows_at_their_height(above, field):
    first = "| Depth | Minimax |\n*| {d} | {m} |\n---\n"
    filled = Filled(first + above + "| Alpha-beta | Ratio |\n*| " + field + " | {ratio} |")
    css = "body, p {margin: 0}"
    assert read(pdf=as_pdf(filled, css)) == sorted(filled.reported)
