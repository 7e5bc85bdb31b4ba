"""Takes javac's errors one at a time, and tries the guesses that suit each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice

from harness.diagnosis.repair.compiling import braces, calls, names, tokens, types
from harness.diagnosis.repair.compiling.guesses import Guess, Problem
from harness.jvm import Toolchain
from harness.jvm.records import CompileError
from harness.source.edits import Edit

MOST_COMPILATIONS = 60  # for one program
_MOST_EDITS = 5
_MOST_OFFERED = 3  # where several meanings compile, measuring decides between them
_MOST_GUESSES = 14  # of one kind, for one error

Guesser = Callable[[Problem], Iterator[Guess]]
Repair = tuple[Edit, ...]

# By the start of javac's key. Any other error is taken for one of syntax.
_OF_MEANING: dict[tuple[str, ...], tuple[Guesser, ...]] = {
    ("cant.resolve", "doesnt.exist", "not.def.public"): (names.unknown_name,),
    ("already.defined",): (names.declared_twice,),
    ("cant.apply",): (calls.misfitting_call, types.wrong_type),
    ("prob.found.req",): (types.wrong_type, calls.misfitting_call),
    ("incomparable.types", "operator.cant.be.applied", "not.loop.label"): (types.wrong_type,),
    ("type.found.req", "cant.deref"): (types.primitive_as_object, types.wrong_type),
    ("array.req.but.found",): (types.not_an_array,),
    ("non-static.cant.be.ref",): (types.not_static,),
    ("cant.assign", "report.access"): (types.forbidding_modifier, names.unknown_name),
    ("break.outside", "cont.outside", "missing.meth.body"): (types.empty_body, braces.regroupings),
}
# javac looks for these only once all the names and types are right.
_OF_FLOW: dict[tuple[str, ...], tuple[Guesser, ...]] = {
    ("unreported.exception",): (types.unreported_exception,),
    ("var.might.not.have.been.initialized",): (types.no_initial_value,),
    ("missing.ret.stmt",): (braces.regroupings, types.missing_return),
    ("unreachable.stmt",): (types.empty_body, braces.regroupings),
}
_OF_SYNTAX = (
    *(tokens.quote_guesses, types.empty_body),
    *(braces.regroupings, braces.last_closings, tokens.token_guesses),
)


def compiling_repairs(
    sources: Mapping[str, str], errors: Sequence[CompileError], toolchain: Toolchain
) -> list[Repair]:
    """Up to three ways to make the sources compile, the likeliest first."""
    return _Search(toolchain).repairs(sources, errors, _MOST_EDITS)


class _Search:
    def __init__(self, toolchain: Toolchain) -> None:
        self.toolchain, self.compilations = toolchain, 0

    def repairs(
        self, sources: Mapping[str, str], errors: Sequence[CompileError], most_edits: int
    ) -> list[Repair]:
        if errors[0].file not in sources or not most_edits:
            return []
        whole: list[Repair] = []
        partial: list[tuple[Edit, tuple[CompileError, ...]]] = []
        seen = set()
        for edit, is_sure in _guesses(Problem(sources, errors)):
            edited = edit.applied(sources)
            if self.compilations >= MOST_COMPILATIONS or len(whole) == _MOST_OFFERED:
                break
            if (meaning := "".join(edited[edit.file].split())) in seen:
                continue
            seen.add(meaning)
            self.compilations += 1
            left = self.toolchain.compile(edited).errors
            if not left:
                whole.append((edit,))
            elif _is_progress(errors, left):
                partial.append((edit, left))
            else:
                continue
            if is_sure and (whole or left[0].line != errors[0].line):
                break
        partial.sort(key=lambda one: (-_stage(one[1][0]), len(one[1])))
        for edit, left in partial[:2]:
            if not whole:
                rests = self.repairs(edit.applied(sources), left, most_edits - 1)
                whole = [(edit, *rest) for rest in rests]
        return whole


def _guesses(problem: Problem) -> Iterator[Guess]:
    if not problem.source.words:
        return iter(())
    known = _OF_MEANING | _OF_FLOW
    guessers = next((known[keys] for keys in known if problem.key.startswith(keys)), None)
    if guessers is None:
        guessers = _OF_SYNTAX
    elif _stage(problem.error) == 1:  # a slip of one token can happen to parse
        guessers = (*guessers, braces.regroupings, tokens.token_guesses)
    return chain.from_iterable(islice(guesser(problem), _MOST_GUESSES) for guesser in guessers)


def _stage(error: CompileError) -> int:
    """How far javac came: 0 for syntax, 1 for names and types, 2 for flow."""
    key = error.code.removeprefix("compiler.err.")
    return 2 if key.startswith(sum(_OF_FLOW, ())) else int(key.startswith(sum(_OF_MEANING, ())))


def _is_progress(before: Sequence[CompileError], after: Sequence[CompileError]) -> bool:
    old, new = before[0], after[0]
    if _stage(new) != _stage(old):
        return _stage(new) > _stage(old)
    return len(after) < len(before) and (new.file, new.line, new.message) != (
        old.file,
        old.line,
        old.message,
    )
