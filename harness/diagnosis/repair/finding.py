"""Looks for the edits that may repair a program's symptoms, in the cheapest way first."""

from collections.abc import Iterator, Sequence

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.judging.program import Judge
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import Fault
from harness.diagnosis.repair.directed import directed_edits
from harness.diagnosis.repair.edits import Edit
from harness.diagnosis.repair.proposing import as_edit, propose
from harness.diagnosis.repair.screening import Screener, Trial
from harness.diagnosis.repair.trials import MainTrial, SearchTrial
from harness.diagnosis.repair.vocabulary import Vocabulary
from harness.jvm import Toolchain
from harness.source.symbols import Method, reachable

MOST_MAIN_EDITS = 400

Repairs = list[tuple[Edit, ...]]


def likely_repairs(
    candidate: Candidate,
    recording: Recording,
    symptoms: Sequence[Fault],
    toolchain: Toolchain,
    budget: int,
) -> Iterator[Repairs]:
    """A list for each way of looking, the likeliest first. Each screens at most `budget` edits,
    and the recording keeps what passed.
    """
    if not symptoms or not candidate.program or not recording.run:
        return
    program, words = candidate.program, Vocabulary(candidate.program)
    judge = Judge(program, candidate.main, recording, recording.run)

    def screened(name: str, methods: set[Method], most: int, trial: Trial) -> Repairs:
        if name not in recording.repairs:
            edits = propose(words, methods, symptoms)[: min(most, budget)]
            found = Screener(program, toolchain).screen(edits, trial)
            recording.repairs[name] = [(edit,) for edit in found]
        return recording.repairs[name]

    # A broken search can cause any symptom in main, so it is put right first.
    if any(search.faults or search.doubt for search in judge.searches):
        ran = {method for search in judge.searches for method in search.agent.methods}
        helpers = reachable(ran) - {*program.roles.search_methods}
        yield screened("search", ran | helpers, budget, SearchTrial(judge))
    for symptom in symptoms:
        edits = directed_edits(words, symptom, candidate.main, recording.assignment)
        yield [(as_edit(proposal),) for proposal in edits]
    in_searches = [found for search in judge.searches for found in search.faults]
    if candidate.main and any(
        symptom.code not in (f.code for f in in_searches) for symptom in symptoms
    ):
        searching = {*program.roles.recursive} - {*program.roles.choosers}
        yield screened(
            "main", reachable([candidate.main]) - searching, MOST_MAIN_EDITS, MainTrial(judge)
        )
