"""What one program did when it was run: all that measuring hands to judging.

Methods, counters and switches are numbered as `source.Program` lists them, so a recording is read
beside the source that it was made from.
"""

import zlib

from msgspec import DecodeError, Struct, msgpack

from harness.jvm.probe import Answers, BitLayout, EntryPoint, MainRun, TracedCall
from harness.jvm.records import CompileError
from harness.source.edits import Edit
from reference.assignment import Assignment
from reference.variants import Algorithm

FORMAT = 1

SwitchValues = tuple[str | None, ...]  # by switch; None where it is left alone, or is not read
Answer = tuple[tuple[float, ...], int]  # the numbers that a chooser gave, and the square it marked


class Trace(Struct, frozen=True):
    """Every call made in one choice."""

    board: str
    depth: int
    call: TracedCall | None  # None if there were too many to keep
    answer: Answer | None  # None if the choice failed
    random: bool = False


class AgentRecord(Struct, frozen=True):
    """One way in which the program chooses moves: an entry point, with its switches set."""

    entry: int
    call: EntryPoint
    forced: SwitchValues
    first_mark: dict[str, str]  # for each side that it is asked to play, the probe's letter for x
    guessed: bool = False  # whether its arguments are our guess
    # What a few traced boards showed:
    samples: tuple[Trace, ...] = ()
    read: SwitchValues = ()
    methods: tuple[int, ...] = ()  # all that ran
    movers: tuple[int, ...] = ()
    counted: tuple[int, ...] = ()  # methods that run once for each move
    surplus: int = 0  # their calls in each choice that are no searched move


class SearchRecord(Struct, frozen=True):
    """One algorithm, asked about every position at every depth."""

    algorithm: Algorithm
    agent: int
    horizon: tuple[Trace, ...]  # shallow searches of open boards, which show how far it looks
    answers: dict[int, Answers]  # by depth, as far as the first that failed
    opening: dict[int, int]  # the moves made on the empty board
    traces: tuple[Trace, ...] = ()
    # Where the program passes over its depth setting: the answers with nothing overridden.
    as_written: Answers | None = None
    counts_vary: bool = False  # from one asking to the next


class Repetition(Struct, frozen=True):
    """Some of main's own choices, asked again through the probe."""

    agent: int
    places: tuple[int, ...]  # among main's events
    answers: Answers


class Recording(Struct):
    """Filled in as far as measuring got. `obstacle` says why it got no further."""

    assignment: Assignment
    jdk: int
    errors: tuple[CompileError, ...] = ()
    obstacle: str | None = None
    transient: bool = False  # stopped by the wall clock, so another run may do better
    files: dict[str, str] = {}  # each class's source
    run: MainRun | None = None
    bit_layout: BitLayout | None = None
    given: tuple[str, ...] = ()  # what was passed or typed to main, which is our guess
    finishes_unmeasured: bool = False  # main failed here, but not with the measuring taken out
    agents: list[AgentRecord] = []
    game_agents: list[int] = []  # the one that played each of main's games
    algorithms: dict[Algorithm, int] = {}
    repetitions: list[Repetition] = []
    searches: list[SearchRecord] = []  # one for each algorithm, or for each of its sides
    repairs: dict[str, list[tuple[Edit, ...]]] = {}  # the edits that passed each screening


class _Stored(Struct):
    format: int
    recordings: dict[str, Recording]


def pack(recordings: dict[str, Recording]) -> bytes:
    """One submission's recordings, by `Candidate.key`, ready to store."""
    return zlib.compress(msgpack.encode(_Stored(FORMAT, recordings)), 1)


def unpack(data: bytes) -> dict[str, Recording]:
    """Empty for damaged data or another format, since a recording can be made again."""
    try:
        stored = msgpack.decode(zlib.decompress(data), type=_Stored)
    except (zlib.error, DecodeError):
        return {}
    return stored.recordings if stored.format == FORMAT else {}
