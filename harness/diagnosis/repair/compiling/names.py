"""Repairs for a name that javac does not know, or knows twice."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from harness.diagnosis.repair.compiling.calls import wide_bound
from harness.diagnosis.repair.compiling.guesses import Guess, Problem
from harness.diagnosis.repair.compiling.source import KEYWORDS, PRIMITIVES, is_name

_PACKAGES = {
    "java.util": """ArrayList List LinkedList Random Scanner Arrays Collections Collection Map
        HashMap TreeMap LinkedHashMap Set HashSet TreeSet Deque ArrayDeque Queue Stack Iterator
        Comparator Optional Objects Locale""",
    "java.util.concurrent": "ThreadLocalRandom",
    "java.util.concurrent.atomic": "AtomicInteger AtomicLong",
    "java.util.function": "Function BiFunction Supplier Consumer Predicate",
    "java.util.stream": "IntStream Stream Collectors",
    "java.io": """File FileReader FileWriter PrintWriter PrintStream BufferedReader BufferedWriter
        InputStreamReader IOException FileNotFoundException""",
    "java.nio.file": "Files Path Paths",
}
_IMPORTS = {name: package for package, names in _PACKAGES.items() for name in names.split()}
_JDK_NAMES = re.findall(
    r"\w+",
    """java util io String StringBuilder System Math Integer Character Boolean Double Long Object
    Exception Override out in err print println printf format valueOf toString equals length size
    charAt substring indexOf contains replace isEmpty toCharArray setCharAt append add get set put
    remove containsKey clone fill shuffle max min abs random nextInt nextLine nextBoolean parseInt
    MAX_VALUE MIN_VALUE POSITIVE_INFINITY NEGATIVE_INFINITY currentTimeMillis nanoTime""",
)
_SIZES = ("length", "length()", "size()")
_MISSPELLED = "This name is not spelled as it is declared."
_UNDECLARED = "This variable is used where it has not been declared."
_CLOSE = 0.65
_VERY_CLOSE = 0.85


def unknown_name(problem: Problem) -> Iterator[Guess]:
    source = problem.source
    if problem.key == "doesnt.exist":  # javac takes the unknown start of `a.b.c` for a package
        for at in range(source.index(problem.error.start), problem.at, 2):
            yield from _imported(problem, at)
            yield from _respelled(problem, at)
        return
    at = problem.at + (source[problem.at].text == ".")
    if is_name(source[at].text):
        for guesses in (_imported, _miscalled, _respelled, _qualified, _declared, _exchanged):
            yield from guesses(problem, at)


def _imported(problem: Problem, at: int) -> Iterator[Guess]:
    source, name = problem.source, problem.source[at].text
    if name in _IMPORTS and not (source[at + 1].text == "(" and source[at - 1].text != "new"):
        line = f"import {_IMPORTS[name]}.{name};"
        splice = source[0].preceded(f"{line} ")
        if source[0].text == "package":
            splice = source[source.statement_end(0)].followed(f" {line}")
        yield problem.guess("A class is used that has not been imported.", splice, is_sure=True)


def _miscalled(problem: Problem, at: int) -> Iterator[Guess]:
    source, name = problem.source, problem.source[at].text
    is_call = source[at + 1].text == "("
    if name in ("length", "size") and source[at - 1].text == ".":
        old = source.spanning(range(at, at + 3 if is_call else at + 1))
        what = "This is not how the length of this kind of value is found."
        for new in (size for size in _SIZES if size != old.text):
            yield problem.guess(what, old.replaced(new), is_sure=True)
    elif is_call and name[0].isupper() and name in (*source.classes, *_IMPORTS, *_JDK_NAMES):
        what = "A word is missing where this object is made."
        yield problem.guess(what, source[at].preceded("new "), is_sure=True)
    elif not is_call and f"'{name}'" in source.words:
        what = "This character is written as if it were a variable."
        yield problem.guess(what, source[at].replaced(f"'{name}'"))
    elif not is_call and name in (*_JDK_NAMES, *(one.name for one in source.methods())):
        what = "This method is named but not called."
        yield problem.guess(what, source[at].followed("()"), is_sure=True)


def _respelled(problem: Problem, at: int) -> Iterator[Guess]:
    source, name = problem.source, problem.source[at].text
    uses = {at} | {
        i
        for error in problem.errors
        if (error.file, error.message) == (problem.error.file, problem.error.message)
        for i in (source.index(error.offset), source.index(error.offset) + 1)
        if source[i].text == name
    }
    out_of_scope = {one.name for one in source.declarations if one.kind in ("local", "parameter")}
    out_of_scope -= {one.name for one in source.variables(at)}
    own = {word for other in problem.sources.values() for word in other.words if is_name(word)}
    nearest = _nearest(name, {*(own - out_of_scope), *_JDK_NAMES, *_IMPORTS, *KEYWORDS})
    very_close = [new for new in nearest if _likeness(name, new) > _VERY_CLOSE]
    for new in nearest:
        is_sure = very_close == [new]
        splices = [source[i].replaced(new) for i in sorted(uses)]
        guesses = [problem.guess(_MISSPELLED, *splices, is_sure=is_sure)]
        if source.words.count(new) == 1 and new not in KEYWORDS:
            # Named only once, that one may be the slip.
            splice = source[source.words.index(new)].replaced(name)
            what = "This name is not spelled as it is where it is used."
            first = source.words.count(name) > 1
            guesses.insert(0 if first else 1, problem.guess(what, splice, is_sure=is_sure))
        yield from guesses


def _nearest(name: str, known: Iterable[str]) -> list[str]:
    close = sorted(new for new in known if new != name and _likeness(name, new) >= _CLOSE)
    return sorted(close, key=lambda new: -_likeness(name, new))[:4]


def _likeness(name: str, other: str) -> float:
    if name.lower() == other.lower():
        return 1
    swapped = 0.9 if sorted(name) == sorted(other) else 0
    return max(swapped, SequenceMatcher(None, name.lower(), other.lower()).ratio())


def _qualified(problem: Problem, at: int) -> Iterator[Guess]:
    source, name = problem.source, problem.source[at].text
    if source[at - 1].text == ".":
        return
    uses = [i for i, word in enumerate(source.words) if word == name]
    owners = [source[i - 2].text for i in uses if source[i - 1].text == "."]
    braces = (brace for i in uses for brace in source.around(i))
    owners += [source[i - 1].text for i in braces if source[i - 2].text == "enum"]
    if name in _JDK_NAMES:
        owners += ["Math", "Integer", "System.out"]
    for owner in dict.fromkeys(filter(lambda word: word[0].isalpha(), owners)):
        what = "This name does not say what it belongs to."
        yield problem.guess(what, source[at].preceded(f"{owner}."))


def _declared(problem: Problem, at: int) -> Iterator[Guess]:
    source, name = problem.source, problem.source[at].text
    before, after, method = source[at - 1].text, source[at + 1].text, source.method_at(at)
    if after == "=" and before in (*";{}(",):
        types = dict.fromkeys([*PRIMITIVES[:3], *(one.type.text for one in source.declarations)])
        likely = sorted(types, key=lambda type_: problem.oddness(at, at, type_))
        evident = source.type_of(range(at + 2, at + 4))
        for type_ in filter(None, (evident, *likely[:2], "int", "var")):
            what = "This variable has not been given a type."
            yield problem.guess(what, source[at].preceded(f"{type_} "), is_sure=True)
    known = source.declaration(name, at)
    if method and not known and (after in ("++", "+=") or before == "++"):
        first = min([method.type, *source.modifiers(method).values()], key=lambda one: one.start)
        yield problem.guess(_UNDECLARED, first.preceded(f"static int {name}; "), is_sure=True)


def _exchanged(problem: Problem, at: int) -> Iterator[Guess]:
    """Only a variable that is read: to write to another would lose what the statement does."""
    source = problem.source
    before, after = source[at - 1].text, source[at + 1].text
    if before in (".", "++", "--") or after in ("(", "=", "++", "--", "+=", "-=") or is_name(after):
        return
    meant = source.declaration(source[at].text, at)
    if meant and meant.kind == "parameter" and (method := source.method_at(meant.at)):
        parameters = source.parameters(method)
        if meant in parameters:  # it may be a lambda's
            for bound in wide_bound(parameters, parameters.index(meant)):
                yield problem.guess(_UNDECLARED, source[at].replaced(bound))
    fitting = [one for one in source.variables(at) if not meant or one.type.text == meant.type.text]
    fitting.sort(key=lambda one: problem.oddness(at, at + 1, one.name))
    for one in fitting[:6]:
        yield problem.guess(_UNDECLARED, source[at].replaced(one.name))


def declared_twice(problem: Problem) -> Iterator[Guess]:
    """The second declaration was meant as an assignment, or as another variable."""
    source, what = problem.source, "This name is declared twice."
    for one in source.declarations:
        if one.at == problem.at and one.kind == "local":
            new = one.name + "2"
            while new in source.words:
                new += "2"
            typed = source.spanning(range(source.index(one.type.start), one.at + 1))
            yield problem.guess(what, typed.replaced(one.name))
            # Its initial value can only mean the earlier variable.
            later = range(source.statement_end(one.at), one.scope.stop)
            if source[one.at + 1].text == ":":
                later = one.scope
            uses = {i for i in later if source[i].text == one.name and source[i - 1].text != "."}
            yield problem.guess(what, *(source[i].replaced(new) for i in sorted({one.at, *uses})))
