"""Repairs for code that parses and whose names are known: types, modifiers and missing values."""

import re
from collections.abc import Iterator

from harness.diagnosis.repair.compiling.guesses import Guess, Problem
from harness.diagnosis.repair.compiling.source import PRIMITIVES, Declaration, Source, Token

_BOXES = {word: word.title() for word in PRIMITIVES} | {"int": "Integer", "char": "Character"}
_WRONG_TYPE = "This value is not of the type that is needed here."
_WRONG_DECLARATION = "The type declared here does not suit how it is used."


def wrong_type(problem: Problem) -> Iterator[Guess]:
    source, error = problem.source, problem.error
    part = range(source.index(error.start), source.index(error.end))
    for at in sorted(problem.line, key=lambda at: abs(at - problem.at)):
        token = source[at]
        if token.text == "=" and source[next(iter(source.around(at)), -1)].text == "(":
            yield problem.guess("An operator is wrong here.", token.replaced("=="), is_sure=True)
        if at in part and re.fullmatch(r"'.'|\".\"", token.text):
            mark = "'" if token.text[0] == '"' else '"'
            # Strings that are compared with == would compile, and never be equal.
            if mark == '"' and source[at - 1].text in ("==", "!="):
                continue
            what = "These quotation marks are of the wrong kind."
            yield problem.guess(what, token.replaced(mark + token.text[1] + mark), is_sure=True)
    message = re.sub(r"\b(?:[a-z]\w*\.)+(?=[A-Z])", "", error.message)
    if types := re.search(r"(\S+) (?:cannot be converted )?to (\S+)$", message.splitlines()[0]):
        found, needed = (re.sub(r"\w+\.", "", type_) for type_ in types.groups())
        yield from _retyped(problem, needed, [found])
        yield from _converted(problem, source.spanning(part), found, needed)
    elif "unexpected return value" in message:
        yield from _retyped(problem, "void", ["int", "String", "char", "boolean", "double"])


def _retyped(problem: Problem, old: str, types: list[str]) -> Iterator[Guess]:
    """Changes the declaration of what receives the value."""
    source = problem.source
    before = source.index(problem.error.start) - 1
    receiver = source.declaration(source[before - 1].text, before)
    if source[before].text == "return":
        receiver = source.method_at(before)
    elif source[before].text not in "=:":
        return
    if receiver and receiver.type.text == old:
        yield from (problem.guess(_WRONG_DECLARATION, receiver.type.replaced(new)) for new in types)


def _converted(problem: Problem, value: Token, found: str, needed: str) -> Iterator[Guess]:
    if needed == "String" and found in ("char", "char[]", "StringBuilder"):
        opening, closing = "String.valueOf(", ")"
    elif (found, needed) == ("String", "char"):
        opening, closing = "(", ").charAt(0)"
    elif found == "Object" or "lossy" in problem.error.message:
        opening, closing = f"({needed}) (", ")"
    else:
        return
    yield problem.guess(_WRONG_TYPE, value.preceded(opening), value.followed(closing))


def primitive_as_object(problem: Problem) -> Iterator[Guess]:
    source, at = problem.source, problem.at
    if source[at].text in _BOXES:
        splice = source[at].replaced(_BOXES[source[at].text])
        yield problem.guess("A primitive type cannot be used here.", splice, is_sure=True)
    elif source[at + 1].text == "equals":
        splice = source.spanning(range(at, at + 2)).replaced(" == ")
        yield problem.guess("A primitive value has no methods.", splice, is_sure=True)


def not_an_array(problem: Problem) -> Iterator[Guess]:
    source, what = problem.source, "This is indexed as an array, and is not one."
    if closing := source.closers.get(problem.at):
        for method in (".charAt(", ".get("):
            splices = source[problem.at].replaced(method), source[closing].replaced(")")
            yield problem.guess(what, *splices, is_sure=True)


def not_static(problem: Problem) -> Iterator[Guess]:
    source, at = problem.source, problem.at
    what = "Static code uses something that belongs to an object."
    is_call = source[at].text != "." and source[at + 1].text == "("
    for one in source.variables(at):
        if is_call and one.type.text in source.classes:
            yield problem.guess(what, source[at].preceded(f"{one.name}."), is_sure=True)
    name = source[at + 1 if source[at].text == "." else at].text
    for file, owner in problem.sources.items():
        if members := _instance_members(owner, name):
            splices = sorted({one.type.preceded("static ") for one in members})
            yield problem.guess(what, *splices, is_sure=True, file=file)
    method = source.method_at(at)
    if method and method.name != "main" and (static := source.modifiers(method).get("static")):
        yield problem.guess(what, static.replaced(""), is_sure=True)


def _instance_members(source: Source, name: str) -> list[Declaration]:
    """Those of this name, and those that they use, which must become static with them."""
    members = [one for one in source.declarations if one.kind in ("method", "field")]
    members = [one for one in members if "static" not in source.modifiers(one)]
    needed = [one for one in members if one.name == name]
    for member in needed:  # grows as it goes
        body = range(member.at, source.statement_end(member.at))
        used = {source[at].text for at in body if source[at - 1].text != "."}
        needed += [one for one in members if one.name in used and one not in needed]
    return needed


def forbidding_modifier(problem: Problem) -> Iterator[Guess]:
    source, at = problem.source, problem.at
    name = source[at + 1 if source[at].text == "." else at].text
    word, what = "final", "This is declared so that it cannot change, and is changed later."
    if problem.key == "report.access":
        word, what = "private", "This is hidden from another class that uses it."
    for file, owner in problem.sources.items():
        for one in owner.declarations:
            if one.name == name and (modifier := owner.modifiers(one).get(word)):
                yield problem.guess(what, modifier.replaced(""), is_sure=True, file=file)


def unreported_exception(problem: Problem) -> Iterator[Guess]:
    source, what = problem.source, "An exception is neither caught nor declared in this method."
    if method := source.method_at(problem.at):
        closing = source.closers[method.at + 1]
        splice = source[closing].followed(" throws Exception")
        if source[closing + 1].text == "throws":
            splice = source[closing + 1].followed(" Exception,")
        yield problem.guess(what, splice, is_sure=True)


def no_initial_value(problem: Problem) -> Iterator[Guess]:
    source, what = problem.source, "This variable may be used before it has been given a value."
    one = source.declaration(source[problem.at].text, problem.at)
    if one and source[one.at + 1].text in ";,":
        values = _plain_values(one.type.text)
        if values == ["0"]:  # it may be the best score so far
            values += ["-Integer.MAX_VALUE", "Integer.MAX_VALUE"]
        yield from (problem.guess(what, source[one.at].followed(f" = {v}")) for v in values)


def missing_return(problem: Problem) -> Iterator[Guess]:
    source, at = problem.source, problem.at
    what = "This method can reach its end without returning a value."
    if not (method := source.method_at(at)):
        return
    type_ = method.type.text
    last = source.line_of(at - 1).start
    called = source.declaration(source[last].text, last)
    is_value = called and called.kind == "method" and called.type.text == type_
    if is_value or source[last].text in ("new", "Math", "String"):
        yield problem.guess(what, source[last].preceded("return "))
    own = [one for one in source.variables(at) if one.kind == "local" and one.type.text == type_]
    values = [one.name for one in own]
    if "return" not in source.words[method.at : at] and not own:
        yield problem.guess(_WRONG_DECLARATION, method.type.replaced("void"))
    if type_ in source.classes:  # an enum's constants
        uses = (i for i, word in enumerate(source.words) if word == type_)
        named = [f"{type_}.{source[i + 2].text}" for i in uses if source[i + 1].text in ".{"]
        body = source.spanning(method.scope).text
        values += sorted(dict.fromkeys(named), key=lambda constant: constant in body)
    for value in (*values[:3], *_plain_values(type_)):
        yield problem.guess(what, source[at].preceded(f"return {value}; "))


def empty_body(problem: Problem) -> Iterator[Guess]:
    """A semicolon straight after `if (...)` or a method's header parts it from what follows."""
    source = problem.source
    for at in range(problem.at + 30, max(0, problem.at - 200), -1):
        is_header = at - 1 in source.header_ends or source[at + 1].text == "{"
        if source[at].text == ";" and source[at - 1].text == ")" and is_header:
            splice = source[at].replaced("")
            yield problem.guess("A punctuation mark does not belong here.", splice, is_sure=True)


def _plain_values(type_: str) -> list[str]:
    others = {"boolean": ["false", "true"], "char": ["' '"], "String": ['""']}
    return others.get(type_, ["0" if type_ in PRIMITIVES else "null"])
