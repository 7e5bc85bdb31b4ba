"""A quick run of main, in a copy that holds edits."""

from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.measuring.main import launch
from harness.diagnosis.recording import Recording
from harness.jvm.probe import MainRun
from harness.source.symbols import Method

WHOLE_TABLE_EVENTS = 25_000  # enough for a main that sweeps every depth


def run_shallow_main(
    running: RunningProgram,
    main: Method | None,
    recording: Recording,
    events: int = WHOLE_TABLE_EVENTS,
    depth: int = 1,
) -> MainRun:
    """Run main for so many events, with the search kept too shallow to take long."""
    if layout := recording.bit_layout:
        running.probe.use_bitboards(layout)
    running.probe.limit_main(events, depth)
    return launch(running.probe, main, recording.assignment).run if main else MainRun()
