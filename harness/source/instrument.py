"""Copies of a program that the probe can run. Every line keeps its number."""

import re

from harness.source.independence import telling_reads
from harness.source.origins import Origin, integer
from harness.source.program import Program
from harness.source.rewriting import Rewriter
from harness.source.stand_ins import HOOKS, add_stand_ins
from harness.source.symbols import Method, Variable, is_write, written
from harness.source.syntax import LOOPS, Node
from harness.source.tokens import tokenize

_MAIN_STATE = "abgrade.probe.MainState"


def instrument(program: Program) -> dict[str, str]:
    """The text of each file, with hooks that report calls and let the settings be overridden."""
    copy = Instrumenter(program)
    for read in telling_reads(program.symbols, program.bound_parameters):
        copy.wrap(read, f"{HOOKS}.bound(", ")")
    copy.add_hooks()
    copy.add_call_reports()
    return copy.texts()


def plain_copy(program: Program) -> dict[str, str]:
    """The text of each file with no limit and no measuring in it: only a way in to main."""
    copy = Instrumenter(program)
    add_stand_ins(program.symbols, copy)
    for main in program.roles.mains:
        copy.report_calls(main)
    return copy.texts()


def renamed_header(method: Method, name: str) -> str:
    """The start of a private method like this one, up to its body, on one line."""
    body = method.node["body"]
    header = [token.value for token in tokenize(body.file.text[method.node.start : body.start])]
    header[header.index("(") - 1] = name
    modifiers = "private static" if "static" in method.node.modifiers else "private"
    return f"{modifiers} {' '.join(header)} "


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


class Instrumenter(Rewriter):
    """Adds the probe's hooks to a program's text."""

    def __init__(self, program: Program, *, has_edits: bool = False) -> None:
        """`has_edits` is for a trial copy, where any loop or recursion may be endless."""
        super().__init__()
        self.program, self.has_edits = program, has_edits
        self.at_root: dict[Variable, str] = {}
        self._hooks: dict[str, str] = {}  # by the name of the field that each overrides

    def texts(self) -> dict[str, str]:
        return {file.path: self.applied(file) for file in self.program.files}

    def add_hooks(self) -> None:
        """All that goes inside methods. Switches are numbered in order, then the substitutions."""
        program = self.program
        for origin, offset in program.settings.depth.origins.items():
            self.override(origin, f"{HOOKS}.depth({offset}, (int) ")
        for number, switch in enumerate(program.settings.switches):
            self.override(switch.origin, f"{HOOKS}.setting({number}, ")
        for number, variable in enumerate(program.main_settings.variables):
            for place in dict.fromkeys(program.main_settings.assignments(variable)):
                self.note_value(number, variable, place)
        for loop in program.roles.playing_loops:
            ending = f"}} finally {{{_MAIN_STATE}.endLoop();}}}}"
            self.wrap(loop, f"{{{_MAIN_STATE}.beginLoop(); try {{", ending)
        for file in program.files:
            for loop in file.root.walk(*LOOPS):
                if self.has_edits or not _surely_ends(loop):
                    self.wrap(loop["body"], f"{{{HOOKS}.spin();", "}")
        add_stand_ins(program.symbols, self)

    def add_call_reports(self) -> None:
        roles = self.program.roles
        for method in {*roles.mains, *roles.search_methods, *roles.movers}:
            self.report_calls(method)

    def with_overrides(self, code: str, body: Node) -> str:
        """New code for a method's body, with the settings in it overridden like any others."""
        for name, hook in self._hooks.items() if self.program.roles.runs_in_choice(body) else ():
            code = re.sub(
                rf"(?<![\w.]){re.escape(name)}\b(?!\s*(\(|=[^=]))", f"{hook}{name})", code
            )
        return code

    def override(self, origin: Origin, hook: str) -> None:
        roles = self.program.roles
        if isinstance(origin, Node):
            self.wrap(origin, hook + "(", "))")
        elif origin.kind == "parameter" and origin.method in roles.choosers:
            self.at_root[origin] = hook
        else:
            locals_ = (
                v.name
                for v in self.program.symbols.variables
                if v.kind != "field" and v.method in roles.choice_methods
            )
            if origin.kind == "field" and origin.name not in locals_:
                self._hooks[origin.name] = hook
            for read in origin.reads:
                if roles.runs_in_choice(read) and read.role != "labels":
                    self.wrap(read, hook, ")")

    def note_value(self, number: int, variable: Variable, place: Node) -> None:
        """Report a variable's value on entering a method or a loop's body, or after a statement."""
        targets = [written(write) for write in variable.writes if place.holds(write)]
        name = targets[0].text if targets and variable.kind == "field" else variable.name
        if "(" in name or "++" in name or "\n" in name:  # reading it again could have an effect
            return
        note = f" {_MAIN_STATE}.note({number}, {name}); "
        if place.kind == "For":
            self.wrap(place["body"], "{" + note, "}")
        elif place.kind in ("Method", "Constructor"):
            body = place["body"]
            first = body.children[0].children[:1] if body.children else []
            delegates = first and first[0].kind == "Call" and first[0].name in ("this", "super")
            start = body.children[0].end if delegates else body.start + 1
            self.replace_span(body.file, start, start, note)
        else:
            self.wrap(place, "", note)

    def report_calls(self, method: Method) -> None:
        """Move the body to a new method, and call that from between the hooks."""
        body, inner = method.node["body"], f"{method.name}$abgrade{method.id}"
        static = "static" in method.node.modifiers
        names = [parameter.name for parameter in method.parameters]
        arguments = [
            f"$root ? {self.at_root[p]}{p.name}) : {p.name}" if p in self.at_root else p.name
            for p in method.parameters
        ]
        call = f"{inner}({', '.join(arguments)})"
        first_number = len(self.program.settings.switches)
        for number, substitution in enumerate(self.program.substitutions, first_number):
            if substitution.live is method:
                other = f"{substitution.idle.name}({', '.join(substitution.arguments)})"
                call = f"{HOOKS}.setting({number}, false) ? {other} : {call}"
        if method.returns == "void":
            run = f"{call}; if ($seen) {HOOKS}.leave(null);"
            recall = f"{{ {HOOKS}.recall(); return; }}"
        else:
            run = f"var $value = {call}; if ($seen) {HOOKS}.leave($value); return $value;"
            recall = f"return {HOOKS}.recall();"
        roles, start = self.program.roles, ""
        if method in roles.choosers or method in roles.recursive:
            start += f"if ($seen && {HOOKS}.recalled) {recall} "
        if method in roles.choosers:
            start += f"boolean $root = {HOOKS}.isRoot(); "
        ending = f"catch (Throwable $e) {{ if ($seen) {HOOKS}.fail(); throw $e; }}"
        if self.has_edits:
            run = f"{HOOKS}.descend(); {run}"
            ending += f" finally {{ {HOOKS}.nesting--; }}"
        outer = (
            f"{{ boolean $seen = {HOOKS}.step({method.id}); if ($seen) {HOOKS}.enter({method.id}, "
            f"{'null' if static else 'this'}, new Object[] {{{', '.join(names)}}}); "
            f"{start}try {{ {run} }} {ending} }} "
        )
        self.wrap(body, outer + renamed_header(method, inner), "")
