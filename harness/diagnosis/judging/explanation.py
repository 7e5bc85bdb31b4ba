"""What was taken for each role in a program, and the experiment that confirmed it."""

from collections.abc import Iterable, Iterator, Sequence

from harness.diagnosis.judging.batches import Experiment
from harness.diagnosis.judging.counter import CounterCheck
from harness.diagnosis.judging.observed import ObservedProgram
from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.records import Inference
from harness.diagnosis.replay.horizon import UNLIMITED
from harness.source.origins import Origin
from harness.source.program import Program
from harness.source.roles import ordered
from harness.source.symbols import Method
from harness.source.syntax import Node
from reference.variants import ALGORITHM_NAMES

_MOST_BATCHES = 12


def inferences(observed: ObservedProgram) -> tuple[Inference, ...]:
    """One for main, each search, the move maker, the counter, the depth and the switch."""
    program, searches, experiment = observed.program, observed.searches, observed.experiment
    found = [_main(observed.main, experiment), *map(_search, searches)]
    if not searches:
        found.append(Inference("The search", "nothing", "No method tries moves and calls itself."))
    found += [_mover(program, search) for search in searches]
    found += [_counter(check, experiment) for check in observed.counters]
    found += [_depth(program, search, experiment) for search in searches]
    found += [_switch(program, searches)] if searches else []
    return tuple(_once_each(found))


def _once_each(found: list[Inference]) -> Iterator[Inference]:
    """Both searches usually share a mover, a counter and a depth."""
    first: dict[tuple[str, str], Inference] = {}
    for one in found:
        if first.setdefault((one.role, one.taken), one) is one:
            yield one


def _named(things: Iterable[Method | Origin]) -> str:
    nodes = [
        (thing.text, thing) if isinstance(thing, Node) else (thing.name, thing.node)
        for thing in things
    ]
    named = (f"{name} ({node.file.path}, line {node.line})" for name, node in nodes)
    return ", ".join(named) or "nothing"


def _main(main: Method | None, experiment: Experiment) -> Inference:
    if main is None:
        return Inference("The experiment", "nothing", "There is no main method.")
    said = [f"Run with nothing overridden, it played {len(experiment.games):,} games."]
    for batch in experiment.batches[:_MOST_BATCHES]:
        by = f" by {ALGORITHM_NAMES[batch.algorithm]}" if batch.algorithm else ""
        at = "" if batch.depth is None else f" at depth {batch.depth}"
        printed = f"it printed {batch.total.value:,}" if batch.total else "it did not print that"
        running = ", a running total" if batch.running else ""
        said.append(f"{len(batch.games):,}{by}{at} made {batch.moves:,} moves; {printed}{running}.")
    if experiment.other_games:
        said.append(f"{experiment.other_games:,} more were demonstrations, warm-ups or repeats.")
    return Inference("The experiment", _named([main]), " ".join(said))


def _search(search: JudgedSearch) -> Inference:
    agent, table = search.agent, search.table
    taken = _named(ordered(agent.methods & {*agent.program.roles.recursive, agent.chooser}))
    sides = " and ".join(sorted(agent.record.first_mark, reverse=True))
    asked = f"Asked for a move on all {len(table.boards):,} boards with {sides} to play"
    if table.breakdown:
        result = f"it failed on {table.breakdown.board}"
    elif search.doubt:
        result = "it gave answers that could not be judged"
    else:
        bad = {board for board, *_ in (*table.illegal, *table.blunders(search.horizon))}
        result = f"it chose a bad move on {len(bad):,}" if bad else "it always chose a best move"
        result += (
            ", and made exactly as many moves as the reference"
            if search.matches_reference
            else f", and {len(search.record.traces)} of its choices were replayed move by move"
        )
    role = f"The {ALGORITHM_NAMES[search.algorithm]} search"
    return Inference(role, taken, f"{asked}, at each depth, {result}.")


def _mover(program: Program, search: JudgedSearch) -> Inference:
    record = search.agent.record
    methods = [program.symbols.methods[number] for number in record.counted]
    experiment = (
        "In traced choices it added one mark for each board that the search went on to."
        if record.movers
        else "No method was seen to place every mark, so calls of this are counted, one a board."
    )
    return Inference("The move maker", _named(methods), experiment)


def _counter(check: CounterCheck, experiment: Experiment) -> Inference:
    counter = check.best(experiment)
    if counter is None:
        return Inference("The counter", "nothing", "No field was seen to rise with the moves.")
    if not check.answers:
        result = "No search could be run to try it on."
    elif check.is_exact(counter):
        result = "On every board it rose by exactly one for each move searched."
    else:
        result = "It did not always rise by one for each move searched."
    others = [one.field.name for one in check.program.counters if one is not counter]
    result += f" Not taken for the counter: {', '.join(others)}." if others else ""
    return Inference("The counter", _named([counter.field]), result)


def _depth(program: Program, search: JudgedSearch, experiment: Experiment) -> Inference:
    horizon, traces = search.horizon, search.record.horizon
    if horizon.offset == UNLIMITED or not traces:
        result = "Changing it was not seen to limit how far the search looks."
    else:
        depth = traces[0].depth
        result = f"Set to {depth}, the search looked {horizon.plies(depth)} moves ahead"
        result += f" (the handout's looks {depth + 1})."
        result += "" if horizon.cap is None else f" Above {horizon.cap} it changed nothing."
    if used := [str(batch.depth) for batch in experiment.batches if batch.depth is not None]:
        result += f" In main's own games it was {', '.join(dict.fromkeys(used))}."
    return Inference("The depth", _named(program.settings.depth.origins), result)


def _switch(program: Program, searches: Sequence[JudgedSearch]) -> Inference:
    by_algorithm = {search.algorithm: search.agent for search in reversed(searches)}
    if len(by_algorithm) < 2:
        only = ALGORITHM_NAMES[searches[0].algorithm]
        return Inference("The switch", "nothing", f"Every setting that was tried ran {only}.")
    plain, pruned = by_algorithm["minimax"], by_algorithm["alphabeta"]
    values = zip(program.settings.switches, plain.record.forced, pruned.record.forced, strict=False)
    differing = [(switch.origin, off, on) for switch, off, on in values if off and on and off != on]
    visited = (
        f"the search visited {plain.effort:,} boards in a few positions, and {pruned.effort:,}"
    )
    if not differing:
        return Inference(
            "The switch", "which method is called", f"With minimax {visited} with alpha-beta."
        )
    origin, off, on = differing[0]
    return Inference("The switch", _named([origin]), f"Set to {off}, {visited} when set to {on}.")
