"""The model analysis: what a teacher would hand out as the answer."""

from harness.report.analysis import answers
from harness.report.analysis.chart import plot
from harness.report.analysis.table import Analysis
from harness.report.pages import render
from reference.assignment import ALL_DEPTHS


def model_answer_html(analysis: Analysis) -> str:
    """The page, with no styles: `to_pdf` or `standalone` adds them."""
    chosen = {row.depth: row.point for row in analysis.rows}
    every = {row.depth: row.point for row in analysis.at_all_depths().rows}
    return render(
        "analysis.html",
        analysis=analysis,
        saving=answers.saving(analysis),
        trend=answers.trend(analysis),
        answers=answers.answers(analysis),
        chart=plot(chosen, analysis.fits, (520, 290)),
        all_depths=ALL_DEPTHS,
        log_chart=plot(every, analysis.fits, (520, 215), log=True),
    )
