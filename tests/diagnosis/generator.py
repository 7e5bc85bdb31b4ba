"""Writes new programs by combining shapes, names, variants and faults, and knows their labels."""

import re
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase

from reference.variants import ASCENDING, Variant

ORDER = (4, 0, 2, 6, 8, 1, 3, 5, 7)
VARIANTS = {
    "depth-minus-one": {"depth_offset": -1},
    "root-window": {"root_window": True},
    "root-early-exit": {"root_early_exit": True},
    "last-tie": {"ties": "last"},
    "random-tie": {"ties": "random"},
    "depth-weighted-score": {"depth_weight": 1},
    "tight-window": {"tight_window": True},
    "move-ordering": {"order": ORDER},
}
SEARCH_FAULTS = [
    *("strict-cutoff", "one-sided-cutoff", "bound-not-updated", "window-not-passed"),
    *("window-swapped", "wrong-bound", "no-terminal-check", "depth-ignored", "wrong-side"),
    "wrong-move",
]
MAIN_FAULTS = [
    *("counter-missing", "counter-not-static", "counter-misplaced", "counter-reset"),
    *("total-not-printed", "total-wrong", "games-not-100"),
]
# Either is fine alone. Together they are a fault, or the one hides the other.
CLASHES = [
    {"root-window", "last-tie"},
    {"root-window", "random-tie"},
    {"last-tie", "random-tie"},
    {"tight-window", "depth-weighted-score"},
    {"root-window", "wrong-side"},
    {"root-window", "wrong-move"},
    {"root-early-exit", "wrong-side"},
    {"random-tie", "wrong-move"},
    {"negamax", "one-sided-cutoff"},
    {"negamax", "wrong-bound"},
]
DEPTH_HOMES = ["constant", "literal", "local", "parameter", "constructor", "argument", "typed"]
SWITCHES = {  # its declaration, and the test for pruning
    "boolean": ("static final boolean $flag = %s;", ("true", "false"), "$flag"),
    "enum": (
        "enum $Kind { ONE, TWO } static $Kind $flag = $Kind.%s;",
        ("TWO", "ONE"),
        "$flag == $Kind.TWO",
    ),
    "string": ('String $flag = "%s";', ("fast", "slow"), '$flag.equals("fast")'),
    "number": ("private int $flag = %s;", ("2", "1"), "$flag != 1"),
}


@dataclass
class Generated:
    traits: set[str]
    source: str
    faults: dict[str, list[int]]  # each with the lines that carry it

    @property
    def variants(self):
        return self.traits & {*VARIANTS, "minimax-replaced"}

    def model(self, algorithm):
        options = {k: v for name in self.traits for k, v in VARIANTS.get(name, {}).items()}
        return Variant(algorithm, **options)


def generate(seed):
    random = Random(seed)
    while True:
        traits = {
            random.choice(["branches", "pair", "negamax"]),
            random.choice(["string-board", "array-board"]),
            random.choice(["down", "down", "up"]),
            random.choice(DEPTH_HOMES),
            random.choice([*SWITCHES, "two-searches", "minimax-replaced"]),
            *random.sample(sorted(VARIANTS), random.choice([0, 1, 1, 2, 3])),
        }
        if seed % 3:
            traits |= {random.choice(SEARCH_FAULTS), *random.sample(MAIN_FAULTS, seed % 3 - 1)}
        if not any(clash <= traits for clash in CLASHES):
            break
    text = "\n".join(_Writer(traits, random).lines())
    names = {}
    text = re.sub(r"\$(\w+)", lambda m: names.setdefault(m[1], _name(m[1], random)), text)
    faults = {code: [] for code in traits & {*SEARCH_FAULTS, *MAIN_FAULTS}}
    for number, line in enumerate(text.splitlines(), 1):
        for code in faults.keys() & re.findall(r"@([a-z0-9-]+)", line):
            faults[code].append(number)
    return Generated(traits, re.sub(r" *@[a-z0-9-]+", "", text), faults)


def _name(role, random):
    """Gibberish, so that nothing can be recognised by its name."""
    word = "z" + "".join(random.choices(ascii_lowercase, k=5))
    return word.title() if role[0].isupper() else word


class _Writer:
    def __init__(self, traits, random):
        self.traits, self.random = traits, random
        self.board = "String" if "string-board" in traits else "char[]"
        self.switch = next((SWITCHES[name] for name in SWITCHES if name in traits), None)
        self.wide = "1" if "tight-window" in traits else "999"
        self.less = " - 1" if "depth-minus-one" in traits else ""
        self.setting = "5" if "literal" in traits else "$deep"
        self.undo = self.when("array-board", "$back($b, $sq);")

    def when(self, trait, then, otherwise=""):
        return then if trait in self.traits else otherwise

    def lines(self):
        yield "import java.util.*;\npublic class $Player {"
        yield from self.fields()
        yield from self.rules()
        for prunes in (True, False) if "two-searches" in self.traits else (True,):
            yield from self.search(prunes)
            yield from self.chooser(prunes)
        yield from self.main()
        yield "}"

    def fields(self):
        static = self.when("counter-not-static", "", "static ")
        yield self.when("counter-missing", "", f"{static}long $tally; @counter-not-static")
        yield self.when("constant", "static final int $deep = 5;")
        yield self.when("constructor", "final int $deep; $Player(int $n) { $deep = $n; }")
        yield "static int $deep;" if self.traits & {"argument", "typed"} else ""
        if self.switch:
            yield self.switch[0] % self.random.choice(self.switch[1])
        order = ORDER if "move-ordering" in self.traits else ASCENDING
        yield f"static final int[] $order = {{{', '.join(map(str, order))}}};"

    def rules(self):
        counts = not self.traits & {"counter-missing", "counter-misplaced"}
        yield f"{self.board} $put({self.board} $b, int $sq, char $who) {{ @counter-missing"
        yield "$tally++;" * counts
        placed = "return $b.substring(0, $sq) + $who + $b.substring($sq + 1); }"
        yield self.when("string-board", placed, "$b[$sq] = $who; return $b; }")
        yield self.when("array-board", "void $back(char[] $b, int $sq) { $b[$sq] = '.'; }")
        cell = self.when("string-board", "$b.charAt($n)", "$b[$n]")
        yield f"""char $at({self.board} $b, int $n) {{ return {cell}; }}
List<Integer> $free({self.board} $b) {{
  List<Integer> $all = new ArrayList<>();
  for (int $sq : $order) if ($at($b, $sq) == '.') $all.add($sq);
  return $all; }}
static final int[][] $rows = {{{{0,1,2}},{{3,4,5}},{{6,7,8}},
  {{0,3,6}},{{1,4,7}},{{2,5,8}},{{0,4,8}},{{2,4,6}}}};
int $won({self.board} $b) {{
  for (int[] $r : $rows) {{
    char $c = $at($b, $r[0]);
    if ($c != '.' && $c == $at($b, $r[1]) && $c == $at($b, $r[2])) return $c == 'x' ? 1 : -1;
  }}
  return 0; }}
char $foe(char $who) {{ return $who == 'x' ? 'o' : 'x'; }}"""

    def search(self, prunes):
        if "negamax" in self.traits:
            yield from self.head(f"$s{prunes}", prunes, "($who == 'x' ? 1 : -1) * ")
            yield from self.loop(prunes, f"-$s{prunes}", maximises=True)
        elif "pair" in self.traits:
            for maximises in (True, False):
                yield from self.head(f"$s{prunes}{maximises}", prunes)
                yield from self.loop(prunes, f"$s{prunes}{not maximises}", maximises)
                yield "}" * maximises
        else:
            yield from self.head(f"$s{prunes}", prunes)
            yield "if ($who == 'x') {"
            yield from self.loop(prunes, f"$s{prunes}", maximises=True)
            yield "}"
            yield from self.loop(prunes, f"$s{prunes}", maximises=False)
        yield "}"

    def head(self, name, prunes, sign=""):
        window = ", int $lo, int $hi" * prunes
        limit = self.when("up", ", int $top")
        yield f"int {name}({self.board} $b, int $d{limit}, char $who{window}) {{"
        yield self.when("counter-misplaced", "$tally++; @counter-misplaced")
        horizon = self.when("depth-ignored", "", self.when("up", " || $d >= $top", " || $d == 0"))
        over = self.when("no-terminal-check", "", "$won($b) != 0 || ")
        weight = self.when("depth-weighted-score", " * (1 + $free($b).size())")
        stop = f"if ({over}$free($b).isEmpty(){horizon}) return {sign}$won($b){weight};"
        yield f"{stop} @no-terminal-check @depth-ignored"

    def loop(self, prunes, callee, maximises):
        pick, own, other = ("max", "$lo", "$hi") if maximises else ("min", "$hi", "$lo")
        window = ["-$hi", "-$lo"] if "negamax" in self.traits else ["$lo", "$hi"]
        if "window-swapped" in self.traits:
            window.reverse()
        passed = self.when("window-not-passed", ", -999, 999", ", " + ", ".join(window)) * prunes
        step = self.when("up", "$d + 1, $top", "$d - 1")
        yield f"int $best = {'-' * maximises}999;\nfor (int $sq : $free($b)) {{"
        yield (
            f"int $v = {callee}($put($b, $sq, $who), {step}, $foe($who){passed});"
            " @window-swapped @window-not-passed"
        )
        yield f"{self.undo} $best = Math.{pick}($best, $v);"
        slips = not maximises or "negamax" in self.traits
        if prunes and not (slips and "bound-not-updated" in self.traits):
            moved = other if slips and "wrong-bound" in self.traits else own
            yield f"{moved} = Math.{pick}({moved}, $best); @wrong-bound @one-sided-cutoff"
        if prunes and not (slips and "one-sided-cutoff" in self.traits):
            test = "$lo > $hi" if "strict-cutoff" in self.traits else "$hi <= $lo"
            guard = f"{self.switch[2]} && " if self.switch else ""
            yield f"if ({guard}{test}) break; @strict-cutoff @bound-not-updated"
        yield "}\nreturn $best;"

    def chooser(self, prunes):
        depth = self.when("parameter", ", int $deep")
        yield f"public int $pick{prunes}({self.board} $b, char $who{depth}) {{"
        yield self.when("local", "int $deep = 5;")
        yield "int $best = -999, $sign = $who == 'x' ? 1 : -1;"
        yield "List<Integer> $tied = new ArrayList<>();\nfor (int $sq : $free($b)) {"
        floor = self.when("root-window", f"Math.max($best, -{self.wide})", f"-{self.wide}")
        level = self.when("up", "0, ") + self.setting + self.less
        common = f"$put($b, $sq, $who), {level}, $foe($who)"
        as_x, as_o = f", {floor}, {self.wide}" * prunes, f", -{self.wide}, -({floor})" * prunes
        if "negamax" in self.traits:
            yield f"int $v = -$s{prunes}({common}{as_o});"
        else:
            low, high = (
                f"$s{prunes}{m}" if "pair" in self.traits else f"$s{prunes}" for m in (False, True)
            )
            yield f"int $v = $who == 'x' ? {low}({common}{as_x}) : -{high}({common}{as_o});"
        yield self.undo + self.when("wrong-side", " $v *= $sign; @wrong-side")
        keep = self.when("wrong-move", "", "$best = $v; ")
        yield f"if ($v > $best) {{ {keep}$tied.clear(); $tied.add($sq); }} @wrong-move"
        yield "else if ($v == $best) $tied.add($sq);"
        yield self.when("root-early-exit", "if ($v > 0) break;")
        place = self.when("random-tie", "(int) (Math.random() * $tied.size())", "0")
        yield f"}}\nreturn $tied.get({self.when('last-tie', '$tied.size() - 1', place)}) + 1; }}"

    def main(self):
        yield "public static void main(String[] $args) {"
        yield self.when("argument", "$deep = Integer.parseInt($args[0]);")
        typed = 'System.out.print("How deep? "); $deep = new Scanner(System.in).nextInt();'
        yield self.when("typed", typed)
        yield f"$Player $ai = new $Player({self.when('constructor', '5')});"
        yield "Random $dice = new Random();"
        games = self.when("games-not-100", "50", "100")
        yield f"for (int $g = 0; $g < {games}; $g++) {{ @games-not-100"
        yield self.when("counter-reset", "$tally = 0; @counter-reset")
        pick = f"$pick{self.random.random() < 0.5 or 'two-searches' not in self.traits}"
        yield f"""{self.board} $b = "........."{self.when("array-board", ".toCharArray()")};
for (char $who = 'x'; $ai.$won($b) == 0 && !$ai.$free($b).isEmpty();
    $who = $ai.$foe($who)) {{
  List<Integer> $all = $ai.$free($b);
  int $sq = $who == "xo".charAt($g % 2) ? $ai.{pick}($b, $who{self.when("parameter", ", 5")}) - 1
      : $all.get($dice.nextInt($all.size()));
  $b = $ai.$put($b, $sq, $who);
}} }}"""
        silent = self.traits & {"total-not-printed", "counter-missing"}
        total = "" if silent else ' + " " + $ai.$tally' + self.when("total-wrong", " * 2")
        yield f'System.out.println("done"{total}); @total-wrong @total-not-printed\n}}'
