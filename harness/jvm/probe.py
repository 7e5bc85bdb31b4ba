"""The Python end of the probe (java/abgrade/probe), which runs an instrumented program.

Boards here are spelled as the probe learned them: '.', and 'a' and 'b' for the two marks.
"""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, TypeVar

from msgspec import Struct, json

from harness.jvm.process import Jvm
from harness.source.program import Program
from harness.source.symbols import Method, Variable

MAIN_CLASS = "abgrade.probe.Probe"

Frame = tuple[str, int]  # a class's binary name, and a line
Mode = Literal["count", "trace", "locate"]
Reply = TypeVar("Reply")


class Failure(Struct, frozen=True):
    # spin: a loop that makes no move. runaway: one choice that never ends. stuck: a game that
    # does not advance. endless: a main that outlasts any honest experiment.
    kind: Literal["exception", "exit", "memory", "flood", "spin", "runaway", "stuck", "endless"]
    name: str
    message: str
    frames: list[Frame]


class Chose(Struct, tag=True):
    """main asked a chooser for a move."""

    seat: int | None  # None if no board could be found
    board: str | None
    failed: bool
    numbers: tuple[float, ...]
    calls: list[int]  # by method
    picked: tuple[str | None, ...]  # by selector; None where it was not read
    depth: int | None
    counts_before: list[int]  # by counter
    counts: list[int]
    random: bool


class Played(Struct, tag=True):
    """main called a mover."""

    mover: int
    board: str | None
    after: str | None  # None if it threw


class Printed(Struct, tag=True):
    text: str
    counts: list[int]


class MainRun(Struct):
    events: list[Chose | Played | Printed] = []
    failure: Failure | None = None
    flood: Failure | None = None
    in_choice: bool = False  # whether it ended inside a chooser
    spins: int = 0  # times round a loop since the last move
    slept: int = 0  # the seconds that it asked to sleep
    prompt: str | None = None


class Seat(Struct, frozen=True):
    """A chooser that can be asked about any position."""

    chooser: int
    receiver: str
    boards: list[str]  # one that main gave it for each number of marks
    names_side: bool  # whether an argument is the mark to play


class TracedCall(Struct, array_like=True, gc=False):
    method: int
    frames: list[Frame]  # the call's own place, in mode "locate"
    board: str | None
    arguments: list[float | None]
    after: str | None  # for a mover
    result: list[float]
    inner: list["TracedCall"]


class Survey(Struct):
    """Answers for the boards asked about, of which the first `done` were answered."""

    done: int
    moves: list[int]
    counts: list[list[int]]  # by counter, then by board
    answers: list[int]  # places in `distinct`
    distinct: list[tuple[tuple[float, ...], int]]  # the numbers given, and the square marked or -1
    traces: list[TracedCall | None]  # None where too large
    picked: tuple[str | None, ...]
    calls: list[int]  # by method, over all the boards
    random: bool
    failure: Failure | None


class Probe:
    def __init__(self, jvm: Jvm, program: Program, classes: Mapping[str, bytes]) -> None:
        self._jvm = jvm
        self.selectors = len(program.settings.selectors) + len(program.swaps)
        for name in sorted(classes):
            self._send("class", name, b64encode(classes[name]).decode())
        roles, methods = program.roles, program.symbols.methods
        letters = dict.fromkeys(roles.movers, "m") | dict.fromkeys(roles.choosers, "c")
        searches = {method: n for n, search in enumerate(roles.searches) for method in search}
        self._send(
            "plan",
            "".join(letters.get(method, "-") for method in methods),
            _words(searches.get(method, -1) for method in methods),
            self.selectors,
            _fields(counter.field for counter in program.counters),
            _fields(program.stores),
            _fields(program.results),
        )
        self._send("load")

    def run_main(
        self, main: Method, arguments: Sequence[str], typist: Callable[[str], str]
    ) -> MainRun:
        """Run main on fresh classes. `typist` answers each prompt, or ends the input with ""."""
        self._send("load")
        run = self._request(MainRun, "main", main.id, *arguments)
        while run.prompt is not None:
            run = self._request(MainRun, typist(run.prompt))
        return run

    def seats(self) -> list[Seat]:
        return self._request(list[Seat], "seats")

    def imitate(
        self, chooser: Method, receiver: str, model: int | None, arguments: Sequence[str]
    ) -> int | None:
        """Add a seat that main never used. An argument is a literal, or "@n" for the model's."""
        self._send(
            "imitate", chooser.id, receiver, -1 if model is None else model, _words(arguments)
        )
        seat: int | None = json.decode(self._jvm.receive())
        return seat

    def ask(
        self,
        seat: int,
        mode: Mode,
        depth: int | None,
        forced: Sequence[str | None],
        counted: Iterable[int],
        boards: str,
    ) -> Survey:
        """Ask about boards, parted by spaces. Calls of the `counted` methods are moves."""
        values = (value or "" for value in forced)
        given = "" if depth is None else depth
        return self._request(Survey, "ask", seat, mode, given, _words(counted), boards, *values)

    def _send(self, *fields: object) -> None:
        # A selector's value comes from the student's program, so it may not end a field or a line.
        self._jvm.send("\t".join(str(field).translate(_SEPARATORS) for field in fields))

    def _request(self, reply: type[Reply], *fields: object) -> Reply:
        self._send(*fields)
        return json.decode(self._jvm.receive(), type=reply)


_SEPARATORS = str.maketrans("\t\r\n", "   ")


def _words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _fields(variables: Iterable[Variable]) -> str:
    return _words(f"{variable.owner.name}.{variable.name}" for variable in variables)
