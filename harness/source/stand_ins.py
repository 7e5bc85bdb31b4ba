"""Replaces the parts of the JDK that would differ from run to run: randomness and the clock.

Files, pauses, exits and parallel streams are replaced once compiled, by harness.jvm.redirection.
"""

from harness.source.rewriting import Rewriter
from harness.source.symbols import Symbols
from harness.source.syntax import Node

HOOKS = "abgrade.probe.Hooks"
_RANDOM = "abgrade.probe.SeededRandom"
_GENERATORS = ("Random", "SecureRandom", "SplittableRandom", "ThreadLocalRandom", "RandomGenerator")
# By class, method and number of arguments.
_STATIC_CALLS = {
    ("System", "nanoTime", 0): f"{HOOKS}.nanos",
    ("System", "currentTimeMillis", 0): f"{HOOKS}.millis",
    ("Math", "random", 0): f"{_RANDOM}.random",
    ("Collections", "shuffle", 1): f"{_RANDOM}.shuffle",
    ("ThreadLocalRandom", "current", 0): f"new {_RANDOM}",
    ("RandomGenerator", "getDefault", 0): f"new {_RANDOM}",
}


def add_stand_ins(symbols: Symbols, edits: Rewriter) -> None:
    """Point each use of such a class or method at the probe's own."""
    for file in symbols.files:
        for node in file.root.walk("Type", "Call"):
            if node.kind == "Type" and _is_generator(node) and not symbols.named("Random"):
                created = node.parent and node.parent.kind == "New"
                edits.replace(node, _RANDOM if created else "java.util.Random")
            elif node.kind == "Call" and not symbols.callees(node):
                _redirect_call(node, edits)


def _redirect_call(call: Node, edits: Rewriter) -> None:
    target, arguments = call.get("target"), call.all("arguments")
    for (owner, name, count), stand_in in _STATIC_CALLS.items():
        is_imported = target is None and f"{owner}." in call.file.text
        if (name, count) == (call.name, len(arguments)) and (
            is_imported or (target and target.name == owner)
        ):
            after = call.file.text.index(name, target.end if target else call.start)
            edits.replace(call, stand_in, after + len(name))


def _is_generator(kind: Node) -> bool:
    is_whole = kind.role in ("type", "return_type") and not kind.rank
    return is_whole and kind.text.rpartition(".")[2] in _GENERATORS
