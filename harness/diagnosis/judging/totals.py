"""Whether main prints the true total of each batch of games."""

import re
from collections.abc import Sequence

from harness.diagnosis.findings import CannotTell, FileLine, fault
from harness.diagnosis.judging.batches import Experiment
from harness.diagnosis.records import Fault
from harness.source.counters import CounterField
from harness.source.program import Program
from harness.source.roles import ordered
from harness.source.symbols import Method, reachable
from harness.source.syntax import Node
from reference.variants import ALGORITHM_NAMES

_PRINT = re.compile(r"(System\s*\.\s*(out|err)|out|IO)\s*\.\s*(print|format)")
_COUNT_LINE = re.compile(
    r"(?i)^(?=.*\d)(?=.*(move|count|node|searched|position|board))|^\s*\d{4,}\s*$", re.M
)
_COUNT_WORDS = re.compile(r'(?i)"[^"]*(move|count|node|searched|position|board|total)|\d{4,}')


def total_fault(
    program: Program,
    main: Method,
    experiment: Experiment,
    counters: Sequence[CounterField],
    counter_is_faulty: bool,
) -> Fault | None:
    """None where every total is there, or a fault in the counter is the only reason why not."""
    missing = next((batch for batch in experiment.batches if not batch.total), None)
    drivers = ordered(reachable([main]) - program.roles.choice_methods)
    if missing is None:
        if not counter_is_faulty:
            _insist_on_true_totals(experiment)
        return _start_never_subtracted(program, drivers, experiment, counters)
    prints = [call for call in program.roles.nodes(drivers, "Call") if _PRINT.match(call.text)]
    showing = [call for call in prints if _shows(program, call, counters)]
    scales = any(node.name in ("*", "/") for call in showing for node in call.walk("Binary"))
    if counter_is_faulty and not scales and (showing or experiment.totals):
        return None

    made = f"{missing.moves:,} moves were made"
    if len(experiment.batches) > 1 and missing.algorithm and missing.depth is not None:
        made += f" by {ALGORITHM_NAMES[missing.algorithm]} at depth {missing.depth}"
    lines = experiment.output.text_after(missing.games[-1].end).splitlines()
    line = next((line.strip() for line in lines if _COUNT_LINE.search(line)), None)
    if not showing and not line and not experiment.totals:
        end = FileLine(main.node.file.path, main.node.last_line)
        last_print = [call for call in prints if main.node.holds(call)][-1:]
        detail = f"{made}, but main does not say so."
        return fault("total-not-printed", "counter", detail, [*last_print, end])
    quoted = f'prints "{line[:80]}"' if line and len(experiment.batches) == 1 else None
    detail = f"{made}, but main {quoted or 'does not print that number'}."
    labelled = [call for call in prints if _COUNT_WORDS.search(call.text)]
    return fault("total-wrong", "counter", detail, showing or labelled or prints[-1:])


def _insist_on_true_totals(experiment: Experiment) -> None:
    """A sound counter that rose by more than the games' moves has counted something else."""
    for batch in experiment.batches:
        total, own_moves = batch.total, 9 * len(batch.games)  # main may count those that it plays
        if total and not batch.running and total.value > batch.moves + own_moves + total.step:
            raise CannotTell(
                f"main prints {total.value:,}, which is how far the counter rose, but its games "
                f"made only {batch.moves:,} moves."
            )


def _start_never_subtracted(
    program: Program,
    drivers: list[Method],
    experiment: Experiment,
    counters: Sequence[CounterField],
) -> Fault | None:
    """A running total is fine, but not where main notes the counter's start and never uses it."""
    running = next((batch for batch in experiment.batches if batch.running), None)
    fields = {counter.field for counter in counters}
    unused = [
        variable.node
        for variable in program.symbols.variables
        if variable.method in drivers and variable.initial and not variable.reads
        if program.symbols.variable(variable.initial) in fields
    ]
    if not (running and running.total and unused):
        return None
    detail = (
        f"{running.moves:,} moves were made, but main prints {running.total.value:,}, which holds "
        f"the games before them too. {unused[0].name} is never used."
    )
    return fault("total-wrong", "counter", detail, unused)


def _shows(program: Program, call: Node, counters: Sequence[CounterField]) -> bool:
    """Whether a print has a counter's value in it, however changed."""
    symbols, method = program.symbols, program.symbols.method_at(call)
    if method is None:
        return False
    fields = {counter.field for counter in counters}
    getters = {
        m for m in symbols.methods if any(symbols.mentioned(v) & fields for v in m.returned())
    }
    gets = [one.node for one in method.calls if one.callee in getters]
    derived = program.roles.influenced(method, fields, *gets)
    return bool(symbols.mentioned(call) & derived) or any(map(call.holds, gets))
