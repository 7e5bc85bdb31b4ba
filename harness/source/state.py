"""The fields that a choice of move cannot depend on, which the probe may leave out of its state.

Any name that is not a local variable's counts as a use of every field so named, so that a call
which was resolved wrongly can only keep a field in.
"""

from harness.source.roles import Roles
from harness.source.symbols import reachable
from harness.source.syntax import Node


def independent_fields(roles: Roles) -> tuple[list[str], list[str]]:
    """The names of the fields that a choice only adds to, and of those that main alone uses."""
    symbols = roles.symbols
    in_main = reachable(roles.mains) - roles.choice_methods
    uses = [
        node
        for file in symbols.files
        for node in file.root.walk("Name", "Select", "Call")
        if symbols.method_at(node) not in in_main or roles.runs_in_choice(node)
        if (variable := symbols.variable(node)) is None or variable.kind == "field"
    ]
    names = {variable.name for variable in symbols.variables if variable.kind == "field"}
    used, read = {use.name for use in uses}, {use.name for use in uses if not _is_step(use)}
    return sorted((names & used) - read), sorted(names - used)


def _is_step(use: Node) -> bool:
    """Whether it is the `count` of a statement such as `count++;` or `count += 2;`."""
    step = use.parent
    if step is None or step.parent is None or step.parent.kind != "Effect":
        return False
    return step.name in ("++", "+=") and use is step.children[0]
