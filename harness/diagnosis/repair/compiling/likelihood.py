"""How usual a run of tokens is, by the runs of up to four in the student's code and plain Java."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log

from harness.diagnosis.repair.compiling.source import PRIMITIVES, is_name, tokenize

# What a program may have only once, and so cannot show to be usual.
_PLAIN_JAVA = """
import java.util.ArrayList; import java.util.*; import java.util.List;
public class A {
    private static final int MOST = 1; static final boolean ON = true; static long a = 0;
    enum B { ONE, TWO, THREE }
    static final int[][] ROWS = { {0, 1}, {1, 0} };
    private final Random b = new Random();
    public A(int a) { this.a = a; }
    private List<Integer> f(String s, char c) {
        List<Integer> all = new ArrayList<>(); int[] d = new int[1]; char[] e = s.toCharArray();
        for (int i = 0; i < s.length(); i++) { if (s.charAt(i) == c && !g(i)) all.add(i); }
        for (int i : d) { if (i >= a || d[i] != 0) { break; } else if (i < 0) continue; else a--; }
        while (a > 0) { a += (int) (a * 1) % 1; e[a - 1] = c == 'c' ? 'd' : 'c'; }
        switch (c) { case 'c': return null; default: break; }
        return all;
    }
    public static void main(String[] args) throws Exception {
        try { System.out.println("a" + a); } catch (Exception e) { return; }
    }
}"""
_ALIKE = (
    PRIMITIVES,
    ("public", "private", "protected"),
    ("==", "!=", "<=", ">="),
    ("&&", "||"),
    ("*", "/", "%"),
    ("++", "--"),
    ("+=", "-=", "*=", "/="),
    ("break", "continue"),
    ("0", "true", "false", "null"),
)
_LONGEST_CONTEXT = 3
_UNSEEN = 0.005  # the chance of any word, before counting
_EXACT_WEIGHT = 0.5  # the kinds of token matter more than the very names


class Likelihood:
    """A small n-gram model of Java, by which the likeliest repair is tried first."""

    def __init__(self, passages: Sequence[Sequence[str]]) -> None:
        passages = [*passages, [token.text for token in tokenize(_PLAIN_JAVA)]]
        self._exact = _Counts(passages)
        self._kinds = _Counts([[*map(_kind, passage)] for passage in passages])

    def surprise(self, before: Sequence[str], words: Sequence[str]) -> float:
        """Minus the logarithm of the chance that these words come next."""
        by_kind = self._kinds.surprise([*map(_kind, before)], [*map(_kind, words)])
        return by_kind + _EXACT_WEIGHT * self._exact.surprise(before, words)


class _Counts:
    def __init__(self, passages: Sequence[Sequence[str]]) -> None:
        self._after: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for words in passages:
            for at, word in enumerate(words):
                for length in range(min(at, _LONGEST_CONTEXT) + 1):
                    self._after[tuple(words[at - length : at])][word] += 1
        self._known: dict[tuple[str, ...], float] = {}

    def surprise(self, before: Sequence[str], words: Sequence[str]) -> float:
        run = (*before, *words)
        ends = range(len(before), len(run))
        return -sum(log(self._chance(run[max(0, i - _LONGEST_CONTEXT) : i + 1])) for i in ends)

    def _chance(self, run: tuple[str, ...]) -> float:
        """Of its last word. Each longer context corrects the shorter (Witten-Bell smoothing)."""
        if run not in self._known:
            chance = self._chance(run[1:]) if len(run) > 1 else _UNSEEN
            if seen := self._after.get(run[:-1]):
                chance = (seen[run[-1]] + len(seen) * chance) / (seen.total() + len(seen))
            self._known[run] = chance
        return self._known[run]


@lru_cache(maxsize=4096)
def _kind(word: str) -> str:
    if is_name(word):
        return "Type" if word[0].isupper() and not word.isupper() else "name"
    if word[0].isdigit() or (word[0] in "'\"" and len(word) > 1):
        return "0"
    return next((group[0] for group in _ALIKE if word in group), word)
