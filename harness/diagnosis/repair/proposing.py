"""Gathers the edits worth trying on some methods, the likeliest first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, product

from harness.diagnosis.records import Fault
from harness.diagnosis.repair.expressions import CONDITION, expression_edits
from harness.diagnosis.repair.lines import line_edits
from harness.diagnosis.repair.omissions import omission_edits
from harness.diagnosis.repair.statements import statement_edits
from harness.diagnosis.repair.vocabulary import ProposedEdit, Vocabulary
from harness.source.edits import Edit
from harness.source.roles import ordered
from harness.source.symbols import Method
from harness.source.syntax import Node

_POINTED_AT = 0.9  # taken off the cost of an edit on a line that a symptom points at
_TWICE = 0.25  # added where the same slip is made at several places
_MOST_TWINS = 4


def propose(words: Vocabulary, methods: Iterable[Method], symptoms: Sequence[Fault]) -> list[Edit]:
    """Edits of these methods, and of the constants that they use."""
    methods = [method for method in ordered(methods) if method.node.get("body")]
    singles = [*line_edits(words), *(p for method in methods for p in _in_method(words, method))]
    used = {variable for method in methods for variable in words.symbols.mentioned(method.node)}
    depths = words.program.settings.depth.origins
    for variable in words.symbols.variables:
        is_single = variable.kind == "field" and "[]" not in variable.type
        if is_single and variable in used and variable.initial and variable not in depths:
            singles += (p for n in variable.initial.walk() for p in expression_edits(words, n))
    if not any(fault.code == "switch-ignored" for fault in symptoms):
        # Turning a switch round would hide a fault, by moving it to where it never runs.
        uses = {use for switch in words.program.settings.switches for use in switch.uses}
        singles = [one for one in singles if one.node not in uses or one.what != CONDITION]
        origins = [switch.origin for switch in words.program.settings.switches]
        values = {n for one in origins for n in ([one] if isinstance(one, Node) else one.values())}
        singles = [one for one in singles if not (one.node in values and _is_flag(one.node))]
    suspects = {(fault.file, line) for fault in symptoms for line in fault.lines}

    def cost(proposal: ProposedEdit) -> float:
        is_suspect = (proposal.node.file.path, proposal.node.line) in suspects
        return proposal.cost - _POINTED_AT * is_suspect

    ranked = sorted([*singles, *_twins(words, singles)], key=cost)
    edits = {(p.node.file.path, p.splices): as_edit(p) for p in reversed(ranked)}
    return [edits[key] for key in dict.fromkeys((p.node.file.path, p.splices) for p in ranked)]


def _is_flag(node: Node) -> bool:
    return node.name in ("true", "false")


def as_edit(proposal: ProposedEdit) -> Edit:
    """The edit as it is stored: without its cost, and with no link to the syntax tree."""
    return Edit(proposal.node.file.path, tuple(sorted(proposal.splices)), proposal.what)


def _in_method(words: Vocabulary, method: Method) -> Iterator[ProposedEdit]:
    for node in method.node["body"].walk():
        yield from expression_edits(words, node)
        yield from statement_edits(words, node)
    yield from omission_edits(words, method)


def _twins(words: Vocabulary, singles: list[ProposedEdit]) -> Iterator[ProposedEdit]:
    """The same edit wherever the same code stands, as it does once for each player or search."""
    alike: dict[object, dict[Node, list[ProposedEdit]]] = defaultdict(lambda: defaultdict(list))
    for one in singles:
        new = tuple(words.either_way(splice.text) for splice in one.splices)
        key = (one.node.file, one.what, one.node.role, _context(words, one.node), new)
        alike[key][one.node].append(one)
    for places in alike.values():
        by_method = defaultdict(list)
        for node, options in places.items():
            by_method[words.symbols.method_at(node)].append(options)
        groups = [list(places.values()), *(by_method.values() if len(by_method) > 1 else ())]
        for group in (group for group in groups if 1 < len(group) <= _MOST_TWINS):
            for some in islice(product(*group), 16):
                splices = sorted(splice for one in some for splice in one.splices)
                if all(a.end <= b.start for a, b in pairwise(splices)):
                    yield ProposedEdit(
                        some[0].cost + _TWICE, some[0].node, tuple(splices), some[0].what
                    )


def _context(words: Vocabulary, node: Node) -> tuple[str, int, str]:
    """What a place has in common with its twin: its own code, and its place in what holds it."""
    parent = node.parent or node
    position = parent.children.index(node) if node.role == "arguments" else 0
    is_leaf = node.kind in ("Literal", "Name", "Select")
    own = node.text if is_leaf or node.kind == "Binary" else node.kind
    # The two searches have their own names, but each is called where the other is.
    is_search = words.program.roles.recursive & {*words.symbols.callees(parent)}
    holder = parent.name if is_leaf and not is_search else ""
    return words.either_way(own), position, words.either_way(holder)
