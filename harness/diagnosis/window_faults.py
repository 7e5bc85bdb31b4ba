"""Names the mistake in an alpha-beta that prunes wrongly, from the windows that it passes down."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from harness.diagnosis.findings import CannotTell, Line
from harness.diagnosis.pruning import Slip, draw, missed, narrowed, needless
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.study import Study
from harness.diagnosis.visits import Visit
from harness.source.symbols import Variable
from harness.source.syntax import Node
from harness.source.window import Cutoff
from reference.variants import Variant

_PLAYER = {1: "x", -1: "o"}
_BOUND = {1: "alpha", -1: "beta"}


@dataclass
class _Habits:
    """What one side does with its window. Each list holds the visits that showed it."""

    should_move: list[Visit] = field(default_factory=list)  # its own bound
    moves_own: list[Visit] = field(default_factory=list)
    moves_other: list[Visit] = field(default_factory=list)
    loosens: list[Visit] = field(default_factory=list)
    on_at_equal: list[Visit] = field(default_factory=list)  # went on with alpha == beta
    on_at_crossed: list[Visit] = field(default_factory=list)
    stops: list[Visit] = field(default_factory=list)
    stops_early: list[Visit] = field(default_factory=list)


def pruning_faults(study: Study, plays_badly: bool) -> list[Fault]:
    """Raises CannotTell where the play is sound and nothing explains the pruning."""
    found = list(_waste(study))
    extra = any(needless(root) for root in study.roots)
    lost = any(missed(root, study.win, shared=True) for root in study.roots)
    if not extra and (not lost or (study.remembers and not plays_badly)):
        return found
    named = list(_Namer(study).faults()) if study.scores_known else []
    if not named and extra and study.scores_known and not (lost and plays_badly):
        named = [_Namer(study).unexplained()]
    if not named and not plays_badly:
        raise CannotTell(
            "The program plays soundly, but prunes in a way that abgrade cannot explain."
        )
    return named + found


def _waste(study: Study) -> Iterator[Fault]:
    """Moves that are made and never searched."""
    for root, visit in study.pairs():
        searched = {child.board for child in visit.children}
        unsearched = [call for board, call in visit.made if board not in searched]
        if visit.ply and visit.children and unsearched:
            slips = [Slip("needless", visit, len(visit.children))]
            detail = "Boards are made, and counted, that pruning then never looks at."
            places = [*study.lines(unsearched), *study.loops(visit)]
            yield study.fault("eager-moves", detail, places, _evidence(study, root, slips))
            return


def _evidence(study: Study, root: Visit, slips: list[Slip]) -> Evidence:
    made = sum(max(len(visit.made), len(visit.children)) for visit in root.walk())
    wanted = Variant("alphabeta", study.offset).choose(root.board, study.depth[root]).moves
    what = {
        "needless": "goes on after a cutoff. The marked moves could not have changed the result",
        "missed": "stops too soon. The marked moves could have changed the result",
    }[slips[0].kind]
    yours = f"Your program makes {made} moves here, and at {slips[0].visit.board} it {what}."
    evidence = study.evidence(root, yours, f"The handout's alpha-beta makes {wanted} moves here.")
    return replace(evidence, tree=draw(root, slips))


class _Namer:
    def __init__(self, study: Study) -> None:
        self.study, self.program = study, study.program
        self.methods = set(study.methods([visit for visit in study.visits() if visit.ply]))
        self.cutoffs = [c for c in self.program.window.cutoffs if c.method in self.methods]
        self.bounds = self.program.window.bounds(self.methods)
        self.inner = [visit for visit in study.visits() if visit.ply and visit.children]
        self.habits = {1: _Habits(), -1: _Habits()}
        for visit in self.inner:
            self._observe(visit)

    def _observe(self, visit: Visit) -> None:
        window, habits = visit.window, self.habits[visit.side]
        if window is None:
            return
        own, other = (0, 1) if visit.side > 0 else (1, 0)
        first = before = visit.children[0].window
        for child in visit.children:
            if child is not visit.children[0] and first and before and child.window:
                change = visit.side * (child.window[own] - before[own])
                habits.should_move += [visit] * (window[own] != (visit.window or window)[own])
                habits.moves_own += [visit] * (change > 0)
                habits.loosens += [visit] * (change < 0)
                habits.moves_other += [visit] * (child.window[other] != first[other])
                habits.on_at_equal += [visit] * (window[0] == window[1])
                habits.on_at_crossed += [visit] * (window[0] > window[1])
            before, window = child.window, narrowed(window, visit.side, child.score)
        if visit.is_cut:
            is_won = visit.side * visit.children[-1].score >= self.study.win
            if window[0] >= window[1]:
                habits.stops.append(visit)
            elif not is_won:
                habits.stops_early.append(visit)

    def faults(self) -> Iterator[Fault]:
        broken = self._shared() or self._swapped() or self._not_passed()
        found = [broken] if broken else list(self._updates())
        if not found:
            yield from self._cutoff_faults()
            return
        yield from found
        # A window that is already broken hides what the cutoff does, so go by what it says.
        if strict := [c.test for c in self.cutoffs if c.is_strict and self._is_between_bounds(c)]:
            yield self._strict(strict)

    def _fault(self, code: str, detail: str, places: list[Node | Line], side: int = 0) -> Fault:
        study = self.study
        for wanted in (side, 0):
            for root in study.roots:
                slips = missed(root, study.win, shared=True) or needless(root)
                if slips := [slip for slip in slips if wanted in (0, slip.visit.side)]:
                    return study.fault(code, detail, places, _evidence(study, root, slips))
        return study.fault(code, detail, places, None)

    # How the window travels

    def _shared(self) -> Fault | None:
        shared = [
            b
            for b in self.bounds
            if b.kind == "field" or (b.kind == "parameter" and "[]" in b.type)
        ]
        if not shared or any(visit.window for visit in self.inner):
            return None
        shared.sort(key=lambda bound: bound.node.start)
        detail = (
            f"Every call works on the same {' and '.join(bound.name for bound in shared)}, so a "
            "bound from deep in one branch cuts off moves in another."
        )
        writes = [write for bound in shared for write in bound.writes]
        places = [*(bound.node for bound in shared), *(c.test for c in self.cutoffs), *writes]
        return self._fault("shared-bounds", detail, list(places))

    def _swapped(self) -> Fault | None:
        for visit in self.study.visits():
            got = visit.children[0].window if visit.children else None
            if not got:
                continue
            had = visit.window if visit.ply else None
            is_reversed = (
                got[0] > got[1]
                if had is None and not visit.ply
                else (
                    had is not None
                    and got != had
                    and got in (had[::-1], (-had[1], -had[0]), (-had[0], -had[1]))
                )
            )
            if is_reversed:
                detail = "This call hands on the window the wrong way round."
                return self._fault("window-swapped", detail, list(self.study.descents(visit)))
        return None

    def _not_passed(self) -> Fault | None:
        detail = "Each call starts from a fresh window, so it never learns what its caller knows."
        parameters = self.program.window.parameters
        for visit in self.inner:
            if visit.window and visit.children[0].calls and not visit.children[0].window:
                detail = "This call goes on with a search that has no alpha and beta."
                return self._fault("window-not-passed", detail, list(self.study.descents(visit)))
        fresh: list[Node | Line] = []
        for call in (call for method in self.methods for call in method.calls):
            is_inner = call.caller in self.program.roles.recursive or call.caller in parameters
            for parameter, value in call.bindings() if is_inner else ():
                is_fixed = all(
                    v.kind == "field"
                    or not v.writes
                    and v.kind == "local"
                    and not self._from_bound(v)
                    for v in self.program.symbols.mentioned(value)
                )
                if parameter in parameters.get(call.callee, ()) and is_fixed:
                    fresh.append(value)
        if not any(visit.window for visit in self.inner):
            fresh += [
                b.node
                for b in self.bounds
                if b.kind == "local" and b.initial and not self._from_bound(b)
            ]
            fresh = fresh if not any(map(self._takes_bound, self.methods)) else []
        fresh += [
            w for b in self.bounds if b.kind == "parameter" for w in b.writes if self._resets(w)
        ]
        if not fresh:
            return None
        descents = [line for visit in self.inner[:200] for line in self.study.descents(visit)]
        wrappers = self.methods - set(parameters)
        return self._fault(
            "window-not-passed", detail, fresh + (list(descents) if wrappers else [])
        )

    def _from_bound(self, variable: Variable) -> bool:
        given = (
            v for value in variable.values()[:1] for v in self.program.symbols.mentioned(value)
        )
        return any(one.kind != "field" for one in given)

    def _takes_bound(self, method: object) -> bool:
        return any(bound.kind == "parameter" and bound.method is method for bound in self.bounds)

    def _resets(self, write: Node) -> bool:
        mentioned = self.program.symbols.mentioned(write["value"]) if write.name == "=" else None
        return mentioned is not None and all(variable.kind == "field" for variable in mentioned)

    # How the bounds move

    def _updates(self) -> Iterator[Fault]:
        stale: list[Node | Line] = []
        sides = []
        for side, habits in self.habits.items():
            if wrong := habits.moves_other or habits.loosens:
                what = (
                    f"changes {_BOUND[-side]}" if habits.moves_other else f"loosens {_BOUND[side]}"
                )
                detail = f"On {_PLAYER[side]}'s turn the search {what}, which it never should."
                yield self._fault("wrong-bound", detail, self._mentions(wrong[0]), side)
                return
            if habits.should_move and not habits.moves_own:
                stale += self._mentions(habits.should_move[0], side)
                sides.append(side)
        if sides:
            names = " and ".join(_BOUND[side] for side in sides)
            detail = (
                f"When a better score is found, {names} stay{'s' * (len(sides) == 1)} as before."
            )
            yield self._fault("bound-not-updated", detail, stale)

    def _mentions(self, visit: Visit, side: int = 0) -> list[Node | Line]:
        """The statements of a board's loop that touch a bound, and then its call and cutoffs."""
        symbols, loops = self.program.symbols, self.study.loops(visit)
        pairs = self.program.window.parameters.values()
        bounds = {pair[side < 0] for pair in pairs} if side else self.bounds
        effects = [node for loop in loops for node in loop.walk("Effect")]
        touching = [
            node
            for node in effects
            if symbols.mentioned(node) & bounds
            and not any(set(symbols.callees(call)) & self.methods for call in node.walk("Call"))
        ]
        cutoffs = [c.test for c in self.cutoffs if any(loop.holds(c.test) for loop in loops)]
        return list(touching) or [*self.study.descents(visit), *effects[-2:], *cutoffs]

    # When the loop stops

    def _cutoff_faults(self) -> Iterator[Fault]:
        tests: list[Node | Line] = [cutoff.test for cutoff in self.cutoffs]
        if any(habits.stops_early for habits in self.habits.values()):
            detail = "The search stops while alpha is still below beta, so it misses good moves."
            yield self._fault("wrong-move", detail, tests)
            return
        never = [
            s for s, h in self.habits.items() if h.on_at_crossed + h.on_at_equal and not h.stops
        ]
        strict = [s for s, h in self.habits.items() if h.on_at_equal and not h.on_at_crossed]
        if len(never) == 2 and not self.cutoffs:
            detail = "Alpha and beta are passed down, but nothing ever compares them and stops."
            yield self._fault("no-alphabeta", detail, list(self.study.loops(self.inner[0])))
        elif len(never) == 1 and self.habits[never[0]].on_at_crossed:
            visit = self.habits[never[0]].on_at_crossed[0]
            own = [c.test for c in self.cutoffs if self._cuts(c, visit)]
            detail = f"On {_PLAYER[never[0]]}'s turn the loop never stops early."
            places = [*own, *self._mentions(visit), *self.study.descents(visit)]
            yield self._fault("one-sided-cutoff", detail, places, never[0])
        if strict:
            visits = [self.habits[side].on_at_equal[0] for side in strict]
            own = [c.test for c in self.cutoffs if any(self._cuts(c, visit) for visit in visits)]
            yield self._strict(own or [c.test for c in self.cutoffs])
        elif not any(visit.window for visit in self.inner):
            if written := [c.test for c in self.cutoffs if c.is_strict and c.leaves_loop]:
                yield self._strict(written)

    def _cuts(self, cutoff: Cutoff, visit: Visit) -> bool:
        return any(loop.holds(cutoff.test) for loop in self.study.loops(visit))

    def _is_between_bounds(self, cutoff: Cutoff) -> bool:
        mentioned = self.program.symbols.mentioned(cutoff.test)
        return cutoff.leaves_loop and all(variable.kind != "local" for variable in mentioned)

    def _strict(self, tests: list[Node]) -> Fault:
        detail = "The search goes on when alpha equals beta, though no further move can matter."
        return self._fault("strict-cutoff", detail, list(tests))

    def unexplained(self) -> Fault:
        """Moves are provably searched after a cutoff, for no cause that has a name."""
        if not any(visit.is_cut for visit in self.inner) and any(
            map(self._is_guarded, self.cutoffs)
        ):
            raise CannotTell("Pruning never happens, and abgrade could not find its switch.")
        places: list[Node | Line] = [cutoff.test for cutoff in self.cutoffs]
        places += self.study.descents(self.inner[0])
        return self._fault("wrong-count", "The search goes on past a cutoff.", places)

    def _is_guarded(self, cutoff: Cutoff) -> bool:
        """Whether a cutoff hangs on a setting that the probe did not try both ways."""
        symbols = self.program.symbols
        conditions = [outer["condition"] for outer in cutoff.test.ancestors() if outer.kind == "If"]
        tried = {symbols.variable(use) for s in self.program.settings.selectors for use in s.uses}
        others = {v for one in conditions for v in symbols.mentioned(one)} - tried - self.bounds
        return cutoff.leaves_loop and any(v.kind == "field" or v.type == "boolean" for v in others)
