"""Repairs for a call whose arguments do not fit the student's own method."""

from collections.abc import Iterator
from itertools import combinations, islice, product

from harness.diagnosis.repair.compiling.guesses import Guess, Problem
from harness.diagnosis.repair.compiling.source import Declaration

# Not MIN_VALUE, which negamax could not negate.
_WIDE = ("-Integer.MAX_VALUE", "Integer.MAX_VALUE")
_NUMBERS = ("int", "long", "float", "double")
_MOST_TRIED = 200  # ways to match arguments with parameters, and to fill the gaps of each
_MISMATCH = 10  # the cost of an argument of the wrong type; a less likely value costs 1


def misfitting_call(problem: Problem) -> Iterator[Guess]:
    source, at = problem.source, problem.at
    opening = next(iter(source.around(at)), None)  # javac may point at the argument
    if problem.key.startswith("cant.apply"):
        opening = next((i for i in source.closers if i > at and source[i].text == "("), None)
    if opening is None or source[opening].text != "(":
        return
    call = _MisfittingCall(problem, opening)
    found = [
        scored
        for owner in problem.sources.values()
        for method in owner.methods()
        if method.name == source[opening - 1].text
        for scored in call.fitted(owner.parameters(method))
    ]
    yield from (guess for cost, guess in sorted(found, key=lambda pair: pair[0])[:12])


class _MisfittingCall:
    def __init__(self, problem: Problem, opening: int) -> None:
        self._problem, self._source, self._opening = problem, problem.source, opening
        self._arguments = self._source.arguments(opening)

    def fitted(self, parameters: list[Declaration]) -> Iterator[tuple[int, Guess]]:
        """Ways to make the call fit these parameters, each with its cost."""
        if len(self._arguments) < len(parameters):
            return self._filled(parameters)
        if len(self._arguments) > len(parameters):
            return self._trimmed(parameters)
        return self._swapped(parameters)

    def _filled(self, parameters: list[Declaration]) -> Iterator[tuple[int, Guess]]:
        source, places = self._source, range(len(parameters))
        for given in islice(combinations(places, len(self._arguments)), _MOST_TRIED):
            cost = self._misfit(self._arguments, [parameters[i] for i in given])
            missing = [i for i in places if i not in given]
            options = [enumerate(self._values(parameters, i)) for i in missing]
            for choice in islice(product(*options), _MOST_TRIED):
                gaps: dict[int, list[str]] = {}  # by the number of arguments before each
                for nth, (place, (_, value)) in enumerate(zip(missing, choice, strict=True)):
                    gaps.setdefault(place - nth, []).append(value)
                comma = ", " if given else ""
                splices = [
                    source.spanning(self._arguments[after - 1]).followed(", " + ", ".join(values))
                    if after
                    else source[self._opening].followed(", ".join(values) + comma)
                    for after, values in gaps.items()
                ]
                guess = self._problem.guess("This call has too few arguments.", *splices)
                yield cost + len(missing) + sum(rank for rank, _ in choice), guess

    def _trimmed(self, parameters: list[Declaration]) -> Iterator[tuple[int, Guess]]:
        source = self._source
        for kept in islice(combinations(self._arguments, len(parameters)), _MOST_TRIED):
            dropped = [part for part in self._arguments if part not in kept]
            if any(source[i].text in ("(", "++", "--", "=") for part in dropped for i in part):
                continue  # it does something
            whole = source.spanning(range(self._arguments[0].start, self._arguments[-1].stop))
            text = ", ".join(" ".join(source.spanning(part).text.splitlines()) for part in kept)
            guess = self._problem.guess("This call has too many arguments.", whole.replaced(text))
            yield self._misfit(list(kept), parameters) + 2 * len(dropped), guess

    def _swapped(self, parameters: list[Declaration]) -> Iterator[tuple[int, Guess]]:
        for i, j in combinations(range(len(parameters)), 2):
            order = list(self._arguments)
            order[i], order[j] = order[j], order[i]
            first, second = self._source.spanning(order[i]), self._source.spanning(order[j])
            cost = self._misfit(order, parameters)
            is_better = cost < self._misfit(self._arguments, parameters)
            if is_better and "\n" not in first.text + second.text:
                splices = first.replaced(second.text), second.replaced(first.text)
                yield cost, self._problem.guess("These arguments are out of order.", *splices)

    def _misfit(self, arguments: list[range], parameters: list[Declaration]) -> int:
        cost, names = 0, {parameter.name for parameter in parameters}
        for argument, parameter in zip(arguments, parameters, strict=True):
            words = set(self._source.words[argument.start : argument.stop])
            cost += _MISMATCH * (self._source.type_of(argument) not in ("", parameter.type.text))
            cost += bool(words & names) - 3 * (parameter.name in words)
        return cost + 3 * len(arguments)

    def _values(self, parameters: list[Declaration], place: int) -> list[str]:
        """What might be passed for a parameter, the likeliest first."""
        source, wanted = self._source, parameters[place]
        variables = source.variables(self._opening)
        fitting = [one.name for one in variables if one.type.text == wanted.type.text]
        hidden = {one.name for one in source.declarations if one.kind != "method"}
        hidden -= {one.name for one in variables}
        passed = [  # by the other calls
            source.spanning(arguments[place]).text
            for at in source.closers
            if source[at - 1].text == source[self._opening - 1].text
            and source[at].text == "("
            and len(arguments := source.arguments(at)) == len(parameters)
            and at - 1 not in (method.at for method in source.methods())
            and not any(source[i].text in hidden for i in arguments[place])
        ]
        letters = [word for word in source.words if word[0] == "'" and word[1:-1].isalpha()]
        values = [
            *(text for text in passed if text[0] != "'" and "\n" not in text),
            *(name for name in fitting if name == wanted.name),
            *wide_bound(parameters, place),
            *(letters if wanted.type.text == "char" else ()),
            *fitting,
            *{"int": ["0"], "boolean": ["true", "false"]}.get(wanted.type.text, ()),
        ]
        return list(dict.fromkeys(values))[:5]


def wide_bound(parameters: list[Declaration], place: int) -> list[str]:
    """Whatever they are called, alpha and beta are the last two numbers side by side."""
    types = [parameter.type.text for parameter in parameters]
    pairs = [i for i in range(len(types) - 1) if types[i] == types[i + 1] in _NUMBERS]
    named = [i for i in pairs if parameters[i].name.lower() == "alpha"]
    alpha = (named or pairs or [len(types)])[-1]
    return [_WIDE[place - alpha]] if place - alpha in (0, 1) else []
