"""What a search cannot depend on, which the probe may leave out when it looks for a repeat."""

from harness.source.roles import Roles
from harness.source.symbols import Symbols, Variable, is_write, reachable, written
from harness.source.syntax import Node

_ARITHMETIC = ("+", "-", "<", ">", "<=", ">=", "==", "!=", "&&", "||", "!")
_PLAIN_TYPES = ("int", "long", "short", "byte", "double", "float", "char", "boolean", "String")
_WRITTEN_OUT = ("ArrayCreator", "ArrayInitializer", "Type", "Literal", "Prefix")


def independent_fields(roles: Roles) -> tuple[list[str], list[str]]:
    """The names of the fields that a choice only adds to, and of those that cannot tell two of its
    calls apart, since they never change or main alone uses them.

    Any name that is not a local variable's counts as a use of every field so named, so that a
    name which was resolved wrongly can only keep a field in.
    """
    symbols = roles.symbols
    in_main = reachable(roles.mains) - roles.choice_methods
    mentions = [
        node
        for file in symbols.files
        for node in file.root.walk("Name", "Select", "Call")
        if (variable := symbols.variable(node)) is None or variable.kind == "field"
    ]
    uses = [n for n in mentions if symbols.method_at(n) not in in_main or roles.runs_in_choice(n)]
    fields = [variable for variable in symbols.variables if variable.kind == "field"]
    names = {field.name for field in fields}
    changing = {field.name for field in fields if not _is_constant(field, mentions)}
    used, read = {use.name for use in uses}, {use.name for use in uses if not _is_step(use)}
    return sorted((names & used) - read), sorted(names - (used & changing))


def _is_constant(field: Variable, mentions: list[Node]) -> bool:
    """Whether it is a constant, or a table that is written out and then only read."""
    item_type, dimensions = field.type.rstrip("[]"), field.type.count("[]")
    if not field.modifiers >= {"static", "final"} or item_type not in _PLAIN_TYPES:
        return False
    if dimensions == 0:
        return True
    if not field.initial or any(part.kind not in _WRITTEN_OUT for part in field.initial.walk()):
        return False
    return all(_only_reads(use, dimensions) for use in mentions if use.name == field.name)


def _only_reads(array: Node, dimensions: int) -> bool:
    """Whether this use neither writes to an array, nor hands it or one of its rows on."""
    user = array.parent
    assert user
    if dimensions == 0:
        return not (is_write(user) and written(user) is array)
    if user.kind == "Index" and array.role == "target":
        return _only_reads(user, dimensions - 1)
    if user.kind == "EnhancedForControl" and user.parent:
        row = user["var"]["declarators"].name
        uses = (name for name in user.parent.walk("Name") if name.name == row)
        return all(_only_reads(use, dimensions - 1) for use in uses)
    return (user.kind, user.name) == ("Select", "length")


def _is_step(use: Node) -> bool:
    """Whether it is a `count` in a statement such as `count++;` or `count = count + 1;`."""
    statement = use.inside("Effect")
    step = statement.children[0] if statement else use
    if step.name in ("++", "+="):
        return use is step.children[0]
    if (step.kind, step.name) != ("Assign", "=") or step["value"].name != "+":
        return False
    target, addend = step["target"], step["value"].children[0]
    return target.text == addend.text and (use is target or use is addend)


def telling_reads(symbols: Symbols, bounds: set[Variable]) -> list[Node]:
    """The reads of alpha and beta that do more than work out another alpha or beta.

    With pruning switched off, many searches still keep both up to date. A call in which none of
    these reads happens would have done the same with any bounds.
    """
    ordered = sorted(bounds, key=lambda bound: (bound.node.file.path, bound.node.start))
    reads = (read for bound in ordered for read in bound.reads)
    return [read for read in reads if not _only_feeds_bounds(symbols, read, bounds)]


def _only_feeds_bounds(symbols: Symbols, read: Node, bounds: set[Variable]) -> bool:
    value = read
    while value.parent and _is_pure(value.parent):
        value = value.parent
    user = value.parent
    assert user

    def sets_bound(statement: Node) -> bool:
        """Whether it is `alpha = ...;`, in braces or not."""
        if statement.kind == "Block":
            return all(map(sets_bound, statement.children))
        write = statement.children[0] if statement.kind == "Effect" else statement
        is_plain = (write.kind, write.name) == ("Assign", "=") and _is_pure(write["value"])
        return is_plain and symbols.variable(write["target"]) in bounds

    if user.kind == "If":  # if (best > alpha) alpha = best;
        return all(sets_bound(branch) for branch in user.children if branch is not value)
    if user.kind == "Assign":
        return user.parent is not None and user.parent.kind == "Effect" and sets_bound(user.parent)
    if user.kind == "Call" and value.role == "arguments":
        place, callees = user.all("arguments").index(value), symbols.callees(user)
        is_direct = [callee.name for callee in callees] == [user.name]  # not through a lambda
        return is_direct and callees[0].parameters[place] in bounds
    return False


def _is_pure(value: Node) -> bool:
    """Whether it is arithmetic that can neither fail nor change anything."""
    if value.kind == "Call":
        is_extreme = value.name in ("max", "min") and value.text.startswith("Math.")
        return is_extreme and all(map(_is_pure, value.all("arguments")))
    if value.kind == "Ternary" or (
        value.kind in ("Binary", "Prefix") and value.name in _ARITHMETIC
    ):
        return all(map(_is_pure, value.children))
    return value.kind in ("Name", "Literal")
