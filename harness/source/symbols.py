"""The classes, methods and variables of a program, and what each name and call refers to.

Types are inferred only as far as telling calls apart needs; javac has checked the rest.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from harness.source.syntax import TYPE_DECLARATIONS, Node, SourceFile

NUMERIC = frozenset(["int", "long", "short", "byte", "double", "float"])
_UNBOXED = {"Integer": "int", "Character": "char"} | {
    name.title(): name for name in (*NUMERIC, "boolean")
}
_SCOPES = ("Block", "For", "Case", "Lambda", "Try", "CatchClause", "Method", "Constructor")


@dataclass(eq=False, repr=False)
class Class:
    """A class, interface, enum or record. An anonymous class has no name."""

    name: str
    node: Node
    supers: tuple[str, ...]
    fields: dict[str, "Variable"] = field(default_factory=dict)
    methods: list["Method"] = field(default_factory=list)

    @property
    def constants(self) -> list[str]:
        """The names of an enum's constants; none for any other class."""
        bodies = self.node.all("body") if self.node.kind == "Enum" else []
        return [constant.name for body in bodies for constant in body.all("constants")]


@dataclass(eq=False, repr=False)
class Method:
    """A method or constructor. The probe knows it by `id`, its place in `Symbols.methods`."""

    id: int
    owner: Class
    node: Node
    parameters: list["Variable"] = field(default_factory=list)
    calls: list["Call"] = field(default_factory=list)
    callers: list["Call"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def returns(self) -> str:
        return type_name(self.node.get("return_type")) or "void"

    @property
    def is_main(self) -> bool:
        types = [parameter.type for parameter in self.parameters]
        return self.name == "main" and self.returns == "void" and types in ([], ["String[]"])

    def returned(self) -> list[Node]:
        """The expressions that it returns."""
        returns = (r for r in self.node.walk("Return") if r.inside("Method", "Lambda") is self.node)
        return [value for statement in returns for value in statement.all("value")]


@dataclass(eq=False, repr=False)
class Variable:
    """A field, parameter or local variable, with every place that reads or writes it."""

    name: str
    kind: Literal["field", "parameter", "local"]
    type: str
    node: Node
    owner: Class
    method: Method | None
    modifiers: frozenset[str]
    reads: list[Node] = field(default_factory=list)
    writes: list[Node] = field(default_factory=list)  # Assign, Prefix and Postfix nodes

    @property
    def initial(self) -> Node | None:
        return self.node.get("value")

    @property
    def is_component(self) -> bool:
        """Whether it is a component of a record."""
        return self.kind == "field" and self.node.kind == "Parameter"

    def values(self) -> list[Node]:
        """Every expression that is stored in it with '='."""
        assigned = [write["value"] for write in self.writes if write.name == "="]
        return self.node.all("value") + assigned


@dataclass(eq=False, repr=False)
class Call:
    """One place where a method of the program may run another."""

    node: Node
    caller: Method
    callee: Method
    arguments: list[Node]

    def bindings(self) -> Iterator[tuple[Variable, Node]]:
        return zip(self.callee.parameters, self.arguments, strict=False)


def type_name(node: Node | None) -> str:
    """A type's simple name, unboxed and with its brackets: `java.lang.Integer[]` is "int[]"."""
    if node is None:
        return ""
    last = node
    while inner := last.get("sub_type"):
        last = inner
    return _UNBOXED.get(last.name, last.name) + "[]" * node.rank


class Symbols:
    """Declares everything in some files, and links each name and call to what it means."""

    def __init__(self, files: Iterable[SourceFile]) -> None:
        self.files = list(files)
        self.classes: list[Class] = []
        self.methods: list[Method] = []
        self.variables: list[Variable] = []
        self.appliers: dict[Node, set[Method]] = {}  # the methods that may apply each lambda
        self._declared: dict[Node, Class | Method] = {}
        self._scopes: dict[Node, list[Variable]] = {}
        self._meaning: dict[Node, Variable | None] = {}
        self._callees: dict[Node, list[Method]] = {}
        nodes = [node for file in self.files for node in file.root.walk()]
        for node in nodes:
            self._declare(node)
        for variable in self.variables:
            if variable.type == "var":
                variable.type = self.type_of(variable.initial) if variable.initial else ""
        for node in nodes:
            self._link(node)

    def method_at(self, node: Node) -> Method | None:
        found = self._declared.get(node.inside("Method", "Constructor") or node)
        return found if isinstance(found, Method) else None

    def named(self, name: str) -> Class | None:
        return next((one for one in self.classes if name and one.name == name), None)

    def lineage(self, start: Class) -> list[Class]:
        """A class and its superclasses and interfaces, nearest first."""
        found = [start]
        for one in found:
            found += [c for name in one.supers if (c := self.named(name)) and c not in found]
        return found

    def variable(self, node: Node) -> Variable | None:
        """The variable that an expression names."""
        if node not in self._meaning:
            self._meaning[node] = self._look_up(node)
        return self._meaning[node]

    def base_variable(self, node: Node) -> Variable | None:
        """As `variable`, but also the array of which the expression is an element."""
        while node.kind == "Index":
            node = node["target"]
        return self.variable(node)

    def mentioned(self, node: Node) -> set[Variable]:
        names = node.walk("Name", "Select", "Call")
        return {found for name in names if (found := self.variable(name))}

    def callees(self, node: Node) -> list[Method]:
        """The program's own methods that a call may run."""
        if node not in self._callees:
            self._callees[node] = [m for m in self._resolve(node) if m.node.get("body")]
        return self._callees[node]

    def type_of(self, node: Node) -> str:
        """An expression's type, or "" if that is not plain."""
        if variable := self.variable(node):
            return variable.type
        match node.kind:
            case "Name" if node.name in ("this", "super"):
                owner = self._classes_around(node)[0]
                return owner.name if node.name == "this" else next(iter(owner.supers), "")
            case "Name" | "Select" if node.name[:1].isupper() or self.named(node.name):
                return node.name
            case "New" | "Cast":
                return type_name(node["type"])
            case "Index":
                return self.type_of(node["target"]).removesuffix("[]")
            case "Call":
                return next((method.returns for method in self._resolve(node)), "")
            case "Literal":
                kinds = {"'": "char", '"': "String", "t": "boolean", "f": "boolean", "n": ""}
                return kinds.get(node.name[0], "int")
        return ""

    def connect(self, call: Call) -> None:
        call.caller.calls.append(call)
        call.callee.callers.append(call)
        if call.callee not in self.callees(call.node):
            self._callees[call.node].append(call.callee)

    def disconnect(self, node: Node) -> None:
        """Take a call out of the method in which it is written."""
        caller = self.method_at(node)
        for call in [call for call in caller.calls if call.node is node] if caller else []:
            call.caller.calls.remove(call)
            call.callee.callers.remove(call)

    def _classes_around(self, node: Node) -> list[Class]:
        around = (self._declared.get(outer) for outer in node.ancestors())
        return [one for one in around if isinstance(one, Class)]

    def _declare(self, node: Node) -> None:
        if node.kind in (*TYPE_DECLARATIONS, "Annotation") or (
            node.kind in ("New", "EnumConstant") and node.get("body")
        ):
            supers = [type_name(s) for r in ("extends", "implements", "type") for s in node.all(r)]
            if node.kind == "EnumConstant":
                supers = [self._classes_around(node)[0].name]
            self._declared[node] = created = Class(node.name, node, tuple(supers))
            self.classes.append(created)
        elif node.kind in ("Method", "Constructor"):
            method = Method(len(self.methods), self._classes_around(node)[0], node)
            self._declared[node] = method
            self.methods.append(method)
            method.owner.methods.append(method)
        elif node.kind in ("Parameter", "Declarator") and node.parent:
            self._declare_variable(node, node.parent if node.kind == "Declarator" else node)

    def _declare_variable(self, node: Node, declaration: Node) -> None:
        owner, method = self._classes_around(node)[0], self.method_at(node)
        declared = type_name(declaration.get("type")) + "[]" * node.rank
        variable = Variable(
            node.name, "local", declared, node, owner, method, declaration.modifiers
        )
        self.variables.append(variable)
        if declaration.kind == "Field" or node.parent is owner.node:
            variable.kind, variable.method = "field", None
            owner.fields[node.name] = variable
            return
        if method and node.parent is method.node:
            variable.kind = "parameter"
            method.parameters.append(variable)
        self._scopes.setdefault(node.inside(*_SCOPES) or owner.node, []).append(variable)

    def _look_up(self, node: Node) -> Variable | None:
        if node.kind == "Name":
            for scope in node.ancestors():
                for variable in self._scopes.get(scope, ()):
                    if variable.name == node.name and variable.node.start <= node.start:
                        return variable
            owners = self._classes_around(node)
        elif node.kind == "Call" and node.get("target") and not node.all("arguments"):
            return self._component(node)
        elif node.kind == "Select":
            target = self.type_of(node["target"])
            owners = [c for c in self.classes if c.name == target or not target]
        else:
            return None
        visible = (one for owner in owners for one in self.lineage(owner))
        return next((one.fields[node.name] for one in visible if node.name in one.fields), None)

    def _component(self, call: Node) -> Variable | None:
        """The component of a record that a call such as `config.depth()` reads."""
        owner = self.named(self.type_of(call["target"]))
        found = owner.fields.get(call.name) if owner else None
        return found if found and found.is_component and not self._resolve(call) else None

    def _resolve(self, node: Node) -> list[Method]:
        if node.kind == "New":
            created = self.named(type_name(node["type"]))
            return self._fitting(node, created.methods if created else [], type_name(node["type"]))
        if node.kind not in ("Call", "MethodReference"):
            return []
        target = node.get("target")
        if target is None:
            owners = self._classes_around(node) + self.classes  # the latter for static imports
        elif receiver := self.type_of(target):
            owners = [one for one in self.classes if one.name == receiver]
        elif target.text == "this":
            owners = self._classes_around(node)
        else:
            return self._fitting(node, self.methods, node.name)
        for owner in owners:
            inherited = [m for one in self.lineage(owner) for m in one.methods]
            if found := self._fitting(node, inherited, node.name):
                found = [method for method in found if method.owner is found[0].owner]
                if "static" in found[0].node.modifiers or (target and target.text == "super"):
                    return found
                below = [m for m in self.methods if owner in self.lineage(m.owner)[1:]]
                return found + self._fitting(node, below, node.name)
        return []

    def _fitting(self, node: Node, methods: list[Method], name: str) -> list[Method]:
        """The overloads that take these arguments."""
        named = [method for method in methods if method.name == name]
        if node.kind == "MethodReference" or not named:
            return named
        given = [self.type_of(argument) for argument in node.all("arguments")]
        named = [method for method in named if len(method.parameters) == len(given)]

        def misfits(method: Method) -> int:
            pairs = zip(given, (parameter.type for parameter in method.parameters), strict=True)
            return sum(bool(a) and a != b and not {a, b} <= NUMERIC for a, b in pairs)

        fewest = min(map(misfits, named), default=0)
        return [method for method in named if misfits(method) == fewest]

    def _link(self, node: Node) -> None:
        if variable := self.variable(node):
            parent = node.parent
            if parent and is_write(parent) and node.role != "value":
                variable.writes.append(parent)
            else:
                variable.reads.append(node)
        elif node.kind in ("Call", "New", "MethodReference") and (caller := self.method_at(node)):
            for callee in list(self.callees(node)):
                self.connect(Call(node, caller, callee, node.all("arguments")))


def is_write(node: Node) -> bool:
    """Whether it is an assignment, an increment or a decrement."""
    return node.kind == "Assign" or (
        node.kind in ("Prefix", "Postfix") and node.name in ("++", "--")
    )


def written(write: Node) -> Node:
    """What an assignment or an increment changes."""
    return write.children[0]


def reachable(starts: Iterable[Method]) -> set[Method]:
    """These methods and all that they may call."""
    found = set(starts)
    unvisited = list(found)
    while unvisited:
        fresh = {call.callee for call in unvisited.pop().calls} - found
        found |= fresh
        unvisited += fresh
    return found
