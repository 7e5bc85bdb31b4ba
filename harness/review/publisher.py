"""Keeps the sheets and grades.csv in step with the results and the marks."""

import threading
from typing import Self

from harness.errors import InputError
from harness.grading.output import OutputFolder
from harness.grading.records import OUR_FAULT
from harness.report import publish_folder
from harness.report.pdf import NO_PANGO

_PAUSE_SECONDS = 0.3  # lets a burst of saves share one redrawing
_RETRY_SECONDS = 5
_BEHIND = "Your marks are saved, but the reports are out of date."


class Publisher:
    """Publishes in the background, so that a save never waits for a PDF."""

    def __init__(self, folder: OutputFolder) -> None:
        self.problem: str | None = None  # why the reports are behind the marks
        self._folder = folder
        self._due = threading.Event()
        self._leaving = threading.Event()
        self._thread = threading.Thread(target=self._work, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self.request()  # the last server may have been killed between a save and its sheet
        return self

    def __exit__(self, *_: object) -> None:
        self._leaving.set()
        self._due.set()
        self._thread.join()
        self.publish()

    def request(self) -> None:
        """Ask for the reports to be published soon, and return at once."""
        self._due.set()

    def publish(self) -> None:
        """Publish now. A failure is not raised, but put in `problem`."""
        try:
            _, published = publish_folder(self._folder)
            # grades.csv is open in Excel, say. Without PDFs, the HTML sheets are up to date.
            causes = [problem for problem in published.problems if problem != NO_PANGO]
        except (OSError, InputError) as error:
            causes = [str(error)]
        except Exception as error:  # left alone, it would end the thread and nobody would know
            causes = [f"{OUR_FAULT.format('drawing them')} ({error!r})"]
        self.problem = f"{_BEHIND} {causes[0]}" if causes else None

    def _work(self) -> None:
        while not self._leaving.is_set():
            self._due.wait(_RETRY_SECONDS if self.problem else None)
            if self._leaving.wait(_PAUSE_SECONDS):
                return
            self._due.clear()
            self.publish()
