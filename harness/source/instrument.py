"""A copy of a program that reports to the probe. Every line keeps its number."""

from collections import defaultdict

from harness.source.origins import Origin, integer
from harness.source.program import Program
from harness.source.symbols import Method, Variable, is_write, written
from harness.source.syntax import LOOPS, Node, SourceFile
from harness.source.tokens import tokenize

HOOKS = "abgrade.probe.Hooks"
_DICE = "abgrade.probe.Dice"
_GENERATORS = ("Random", "SecureRandom", "SplittableRandom", "ThreadLocalRandom", "RandomGenerator")
# Calls that would end the probe, stall it, or differ from one run to the next.
_STAND_INS = {
    ("System", "exit", 1): f"{HOOKS}.exit",
    ("Thread", "sleep", 1): f"{HOOKS}.sleep",
    ("System", "nanoTime", 0): f"{HOOKS}.nanos",
    ("System", "currentTimeMillis", 0): f"{HOOKS}.millis",
    ("Math", "random", 0): f"{_DICE}.random",
    ("Collections", "shuffle", 1): f"{_DICE}.shuffle",
    ("ThreadLocalRandom", "current", 0): f"new {_DICE}",
    ("RandomGenerator", "getDefault", 0): f"new {_DICE}",
}


def instrument(program: Program) -> dict[str, str]:
    """The instrumented text of each file. Selectors are numbered in order, then the swaps."""
    copy = _Copy(program)
    roles = program.roles
    for origin, offset in program.settings.depth.origins.items():
        copy.override(origin, f"{HOOKS}.depth({offset}, (int) ")
    for number, selector in enumerate(program.settings.selectors):
        copy.override(selector.origin, f"{HOOKS}.pick({number}, ")
    for method in {*roles.mains, *roles.path, *roles.movers}:
        copy.report_calls(method)
    for file in program.files:
        for node in file.root.walk():
            copy.make_repeatable(node)
            if node.kind in LOOPS and not _surely_ends(node):
                copy.wrap(node["body"], f"{{{HOOKS}.spin();", "}")
    return {file.path: copy.text(file) for file in program.files}


def _surely_ends(loop: Node) -> bool:
    """Whether it is a for-each, or a plain count that nothing else disturbs."""
    control = loop.get("control")
    if control is None or control.kind == "EnhancedForControl":
        return control is not None
    test, steps = control.get("condition"), control.all("update")
    if test is None or len(steps) != 1 or (test.name[:1], steps[0].name) != ("<", "++"):
        return False
    index, limit = test.children
    changes = [written(node).text for node in loop.walk() if is_write(node)]
    is_fixed = integer(limit) is not None or limit.name == "length"
    return is_fixed and written(steps[0]).text == index.text and changes.count(index.text) == 1


class _Copy:
    def __init__(self, program: Program) -> None:
        self.program = program
        # (start, rank among edits that start there, end, new text)
        self.edits: dict[SourceFile, list[tuple[int, int, int, str]]] = defaultdict(list)
        self.at_root: dict[Variable, str] = {}

    def text(self, file: SourceFile) -> str:
        pieces, done = [], 0
        for start, _, end, new in sorted(self.edits[file]):
            pieces += [file.text[done:start], new]
            done = max(done, end)
        return "".join(pieces) + file.text[done:]

    def wrap(self, node: Node, before: str, after: str) -> None:
        # At one place, inner wraps close first and outer wraps open first.
        size, far = node.end - node.start, len(node.file.text) + 1
        self.edits[node.file].append((node.start, -size, node.start, before))
        self.edits[node.file].append((node.end, size - 2 * far, node.end, after))

    def replace(self, node: Node, new: str, end: int | None = None) -> None:
        end = end or node.end
        newlines = "\n" * node.file.text.count("\n", node.start, end)
        self.edits[node.file].append((node.start, 0, end, new + newlines))

    def override(self, origin: Origin, hook: str) -> None:
        if isinstance(origin, Node):
            self.wrap(origin, hook + "(", "))")
        elif origin.kind == "parameter":
            self.at_root[origin] = hook
        else:
            for read in origin.reads:
                if self.program.roles.in_region(read) and read.role != "labels":
                    self.wrap(read, hook, ")")

    def report_calls(self, method: Method) -> None:
        """Move the body to a new method, and call that from between the hooks."""
        body, inner = method.node["body"], f"{method.name}$abgrade{method.id}"
        header = [t.value for t in tokenize(body.file.text[method.node.start : body.start])]
        header[header.index("(") - 1] = inner
        static = "static" in method.node.modifiers
        names = [parameter.name for parameter in method.parameters]
        arguments = [
            f"$root ? {self.at_root[p]}{p.name}) : {p.name}" if p in self.at_root else p.name
            for p in method.parameters
        ]
        call = f"{inner}({', '.join(arguments)})"
        for number, swap in enumerate(self.program.swaps, len(self.program.settings.selectors)):
            if swap.live is method:
                other = f"{swap.idle.name}({', '.join(swap.arguments)})"
                call = f"{HOOKS}.pick({number}, false) ? {other} : {call}"
        if method.returns == "void":
            run = f"{call}; if ($seen) {HOOKS}.leave(null);"
        else:
            run = f"var $value = {call}; if ($seen) {HOOKS}.leave($value); return $value;"
        is_chooser = method in self.program.roles.choosers
        outer = (
            f"{{ boolean $seen = {HOOKS}.step({method.id}); if ($seen) {HOOKS}.enter({method.id}, "
            f"{'null' if static else 'this'}, new Object[] {{{', '.join(names)}}}); "
            + (f"boolean $root = {HOOKS}.isRoot(); " if is_chooser else "")
            + f"try {{ {run} }} catch (Throwable $e) {{ if ($seen) {HOOKS}.fail(); throw $e; }} }} "
        )
        self.wrap(body, f"{outer}private {'static ' * static}{' '.join(header)} ", "")

    def make_repeatable(self, node: Node) -> None:
        if node.kind == "Type" and _is_generator(node) and not self.program.symbols.named("Random"):
            created = node.parent and node.parent.kind == "New"
            self.replace(node, _DICE if created else "java.util.Random")
        if node.kind != "Call" or self.program.symbols.callees(node):
            return
        target, arguments = node.get("target"), node.all("arguments")
        for (owner, name, count), stand_in in _STAND_INS.items():
            is_imported = target is None and f"{owner}." in node.file.text
            if (name, count) == (node.name, len(arguments)) and (
                is_imported or (target and target.name == owner)
            ):
                after = node.file.text.index(name, target.end if target else node.start)
                self.replace(node, stand_in, after + len(name))


def _is_generator(kind: Node) -> bool:
    is_whole = kind.role in ("type", "return_type") and not kind.rank
    return is_whole and kind.text.rpartition(".")[2] in _GENERATORS
