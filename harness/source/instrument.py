"""A copy of a program that reports to the probe. Every line keeps its number."""

from harness.source.edits import Edits
from harness.source.origins import Origin, integer
from harness.source.program import Program
from harness.source.stand_ins import HOOKS, add_stand_ins
from harness.source.symbols import Method, Variable, is_write, written
from harness.source.syntax import LOOPS, Node
from harness.source.tokens import tokenize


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
    add_stand_ins(program.symbols, copy)
    for file in program.files:
        for node in file.root.walk():
            if node.kind in LOOPS and not _surely_ends(node):
                copy.wrap(node["body"], f"{{{HOOKS}.spin();", "}")
    return {file.path: copy.applied(file) for file in program.files}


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


class _Copy(Edits):
    def __init__(self, program: Program) -> None:
        super().__init__()
        self.program = program
        self.at_root: dict[Variable, str] = {}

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
