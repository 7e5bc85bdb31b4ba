"""The Python end of the probe (java/abgrade/probe), which runs an instrumented program.

Boards here are spelled as the probe learned them: '.', and 'a' and 'b' for the two marks.
"""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, TypeVar

from msgspec import Struct, json

from harness.jvm.process import Jvm
from harness.source.independence import independent_fields
from harness.source.program import Program
from harness.source.symbols import Method, Variable

Frame = tuple[str, int]  # a class's binary name, and a line
Mode = Literal["count", "trace", "locate"]
Reply = TypeVar("Reply")


class Failure(Struct, frozen=True):
    """How the student's code stopped, and on which lines, the innermost first."""

    # spin: a loop that makes no move. runaway: one choice that never ends. stuck: a game that
    # does not advance. endless: a main that outlasts any honest experiment.
    kind: Literal["exception", "exit", "memory", "flood", "spin", "runaway", "stuck", "endless"]
    name: str
    message: str
    frames: list[Frame]


class Chose(Struct, tag=True):
    """main asked a chooser for a move."""

    entry: int | None  # its entry point; None if no board could be found
    board: str | None
    failed: bool
    numbers: tuple[float, ...]
    calls: list[int]  # by method
    switches: tuple[str | None, ...]  # None where one was not read
    depth: int | None
    counts_before: list[int]  # by counter
    counts: list[int]
    random: bool
    loops: tuple[int, ...]  # a number for each run of a loop that main is in, the outermost first
    variables: tuple[str | None, ...]  # the latest value of each of main's settings


class Played(Struct, tag=True):
    """main called a mover."""

    mover: int
    board: str | None
    after: str | None  # None if it threw, or left a board that cannot be read
    failed: bool
    counts_before: list[int]
    counts: list[int]


class Searched(Struct, tag=True):
    """main called a search itself, not to choose a move but for a board's score."""

    counts_before: list[int]
    counts: list[int]


class Printed(Struct, tag=True):
    """What main printed since the event before, and the counters' values then."""

    text: str
    counts: list[int]


class NumberSample(Struct):
    """The whole numbers within one call's reach."""

    method: int
    outermost: int  # the place, among the samples, of the call from main that it lies in
    before: list[int]
    after: list[int] = []  # the result's come first


class MainRun(Struct):
    """All that one run of main did, in order, and how it ended."""

    events: list[Chose | Played | Searched | Printed] = []
    values: list[tuple[str, ...]] = []  # all that each of main's settings ever held
    failure: Failure | None = None
    flood: Failure | None = None
    in_choice: bool = False  # whether it ended inside a chooser
    spins: int = 0  # times round a loop since the last move
    slept: int = 0  # the seconds that it asked to sleep
    input_ended: bool = False  # it read past the last answer that was typed
    prompt: str | None = None
    samples: list[NumberSample] = []  # only from `sample_numbers`

    @property
    def has_played(self) -> bool:
        return any(isinstance(event, Chose | Played) for event in self.events)


class BitLayout(Struct, frozen=True):
    """How boards are packed into numbers."""

    weights: tuple[int, ...]  # what a mark adds: by slot, then by player, then by square
    mask: int  # the bits of the first slot that hold marks
    # By method: the two slots of the board that it is given, then of the one that it leaves.
    slots: dict[int, tuple[tuple[int, int], tuple[int, int]]]


class JavaValue(Struct, frozen=True, omit_defaults=True):
    """One of a call's values: the board, a literal, an object of the student's, or none of them."""

    type: str | None = None  # None where main could not name it
    board: Literal["text", "list", "array", "rows", "other"] | None = None
    literal: str | None = None
    fields: "dict[str, JavaValue] | None" = None  # by class and name: "Board.cells"


class JavaCall(Struct, frozen=True):
    arguments: list[JavaValue]
    receiver: JavaValue
    statics: dict[str, JavaValue]


class EntryPoint(Struct, frozen=True):
    """A chooser with calls that main made to it, through which any position can be asked about."""

    chooser: int
    receiver: str
    boards: list[str]  # one that main gave it for each number of marks
    names_side: bool  # whether an argument is the mark to play
    calls: tuple[JavaCall, ...] = ()  # the one made for each number of marks; none for a bitboard
    marks: tuple[str | None, ...] = ()  # the literals for '.', 'a' and 'b'

    @property
    def is_bitboard(self) -> bool:
        return not self.calls


class TracedCall(Struct, array_like=True, gc=False):
    """One call of a search or a mover, with the calls that it made."""

    method: int
    frames: list[Frame]  # the call's own place, in mode "locate"
    board: str | None
    arguments: list[float | None]
    after: str | None  # for a mover
    result: list[float]
    inner: list["TracedCall"]


class Answers(Struct):
    """Answers for the boards asked about, of which the first `done` were answered."""

    done: int
    moves: list[int]
    counts: list[list[int]]  # by counter, then by board
    answers: list[int]  # places in `distinct`
    distinct: list[tuple[tuple[float, ...], int]]  # the numbers given, and the square marked or -1
    traces: list[TracedCall | None]  # None where too large
    switches: tuple[str | None, ...]
    calls: list[int]  # by method, over all the boards
    random: bool
    failure: Failure | None


class Probe:
    """Loads a compiled copy of a program into a JVM, and passes on questions to it."""

    def __init__(
        self,
        jvm: Jvm,
        program: Program,
        classes: Mapping[str, bytes],
        *,
        patient: bool = False,
        recalls: bool = True,
    ) -> None:
        """`patient` lifts the limits on idling, for a program that is known to finish.

        With `recalls`, a search's call is not made again from a state that was met before.
        """
        self._jvm = jvm
        self.switches = len(program.settings.switches) + len(program.substitutions)
        self._send("begin", patient, recalls)
        for name in sorted(classes):
            self._send("class", name, b64encode(classes[name]).decode())
        roles, methods = program.roles, program.symbols.methods
        letters = dict.fromkeys(roles.recursive, "s") | dict.fromkeys(roles.movers, "m")
        letters |= dict.fromkeys(roles.choosers, "c")
        searches = {method: n for n, search in enumerate(roles.searches) for method in search}
        self._send(
            "plan",
            "".join(letters.get(method, "-") for method in methods),
            _words(searches.get(method, -1) for method in methods),
            self.switches,
            len(program.main_settings.variables),
            _fields(counter.field for counter in program.counters),
            _fields(program.stores),
            _fields(program.results),
            *map(_words, independent_fields(roles)),
            _words(_bound_bits(program, method) for method in methods),
        )
        self._send("load")

    def run_main(
        self, main: Method, arguments: Sequence[str], answer: Callable[[str], str]
    ) -> MainRun:
        """Run main on fresh classes. `answer` gets each prompt, and ends the input with ""."""
        return self._run("main", main, arguments, answer)

    def sample_numbers(
        self, main: Method, arguments: Sequence[str], answer: Callable[[str], str]
    ) -> list[NumberSample]:
        """Run main's first games, and give the numbers in the first calls of each choice."""
        return self._run("sample", main, arguments, answer).samples

    def use_bitboards(self, layout: BitLayout) -> None:
        """Read and write boards in this way, from the next run of main on."""
        slots = (":".join(map(str, (m, *a, *b))) for m, (a, b) in layout.slots.items())
        self._send("bitboards", _words(layout.weights), layout.mask, _words(slots))

    def try_edit(self, number: int) -> None:
        """Switch on one edit of a trial copy, or none for 0. Limits are then tight."""
        self._send("edit", number)

    def limit_main(self, events: int, depth: int) -> None:
        """While edits are tried, search to this depth, and stop main after so many events."""
        self._send("limit", events, depth)

    def _run(
        self, command: str, main: Method, arguments: Sequence[str], answer: Callable[[str], str]
    ) -> MainRun:
        self._send("load")
        run = self._request(MainRun, command, main.id, *arguments)
        while run.prompt is not None:
            run = self._request(MainRun, answer(run.prompt))
        return run

    def has_misrecalled(self) -> bool:
        """Whether calls were recalled, and a check then showed that this program forbids it."""
        return self._request(bool, "misrecalled")

    def entry_points(self) -> list[EntryPoint]:
        return self._request(list[EntryPoint], "entries")

    def imitate(
        self, chooser: Method, receiver: str, model: int | None, arguments: Sequence[str]
    ) -> int | None:
        """Add an entry point. An argument is a literal, or "@n" for that of the model's call."""
        self._send(
            "imitate", chooser.id, receiver, -1 if model is None else model, _words(arguments)
        )
        entry: int | None = json.decode(self._jvm.receive())
        return entry

    def ask(
        self,
        entry: int,
        mode: Mode,
        depth: int | None,
        forced: Sequence[str | None],
        counted: Iterable[int],
        boards: str,
    ) -> Answers:
        """Ask about boards, parted by spaces. Calls of the `counted` methods are moves."""
        values = (value or "" for value in forced)
        given = "" if depth is None else depth
        return self._request(Answers, "ask", entry, mode, given, _words(counted), boards, *values)

    def _send(self, *fields: object) -> None:
        # A switch's value comes from the student's program, so it may not end a field or a line.
        self._jvm.send("\t".join(str(field).translate(_SEPARATORS) for field in fields))

    def _request(self, reply: type[Reply], *fields: object) -> Reply:
        self._send(*fields)
        return json.decode(self._jvm.receive(), type=reply)


_SEPARATORS = str.maketrans("\t\r\n", "   ")


def _words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _bound_bits(program: Program, method: Method) -> int:
    """A bit for each of its parameters that is alpha or beta."""
    parameters = enumerate(method.parameters[:30])
    return sum(1 << place for place, one in parameters if one in program.bound_parameters)


def _fields(variables: Iterable[Variable]) -> str:
    return _words(f"{variable.owner.name}.{variable.name}" for variable in variables)
