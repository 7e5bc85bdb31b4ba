"""Writes programs around one correct search, varying main, the constructor and the fields.

A *harmless* edit keeps the meaning, and so must keep the grade. A *slip* changes the totals that
are printed, and so must not pass.
"""

from dataclasses import dataclass
from random import Random

from tests.diagnosis.edits import SOLUTION

ROUTES = ["static", "constructor", "setter", "argument", "record"]  # of the settings to the search
SWEEPS = {"one": ("6", "true"), "depths": ("6, 5", "true"), "both": ("5", "false, true")}
SWEEPS["all"] = ("5, 6", "false, true")
LAYOUTS = ["line", "heading", "csv", "file", "at-the-end", "bare"]
HARMLESS = [
    *("demo-first", "demo-last", "warm-up", "scratch-question", "scratch-score", "game-tally"),
    *("cutoff-tally", "trials", "loop-per-side", "stream-of-games", "progress", "driver"),
    *("scratch-main", "timing", "while-loop", "object-per-game", "verbose-flag"),
]
# Each with the fault that names it, or None where a doubt will do.
SLIPS = {
    "depth-lost": "depth-ignored",
    "depth-constant": "depth-ignored",
    "depth-for-one-side": "depth-ignored",
    "switch-lost": "switch-ignored",
    "switch-inverted": "switch-ignored",
    "chosen-twice": "move-chosen-twice",
    "counted-in-main": "counter-misplaced",
    "counted-per-game": "counter-misplaced",
    "reset-per-game": "counter-reset",
    "one-game-more": "games-not-100",
    "half-the-games": "games-not-100",
    "total-plus-games": "total-wrong",
    "start-not-subtracted": "total-wrong",
    "total-halved": "total-wrong",
    "opponent-takes-first": None,
    "plays-itself": None,
}
_LOOPS = {"loop-per-side", "stream-of-games", "while-loop"}


@dataclass
class GeneratedMain:
    traits: set[str]
    files: dict[str, str]
    slip: str | None


def generate_main(seed):
    """Even seeds are correct. Odd ones go through the slips in turn."""
    random = Random(seed)
    slip = list(SLIPS)[seed // 2 % len(SLIPS)] if seed % 2 else None
    while True:
        traits = {random.choice(options) for options in (ROUTES, list(SWEEPS), LAYOUTS)}
        traits |= {HARMLESS[seed // 2 % len(HARMLESS)], *random.sample(HARMLESS, 2), slip} - {None}
        if len(traits & _LOOPS) < 2 and _shows(traits):
            return GeneratedMain(traits, _Writer(traits).files(), slip)


def _shows(traits):
    """Whether the slip changes what is printed."""
    needs = {"depth-constant": {"depths", "all"}, "start-not-subtracted": {"depths", "both", "all"}}
    return all(slip not in traits or traits & one_of for slip, one_of in needs.items())


class _Writer:
    def __init__(self, traits):
        self.traits = traits
        self.depths, self.switches = next(SWEEPS[name] for name in SWEEPS if name in traits)

    def when(self, trait, then, otherwise=""):
        return then if trait in self.traits else otherwise

    def files(self):
        files = {"AlphaBeta.java": self.player() + self.games() + self.main() + "}\n"}
        games = "for (int g = 0; g < 100; g++) AlphaBeta.game(AlphaBeta.made(5, true), g, 5, true);"
        if "driver" in self.traits:
            files["AlphaBetaTester.java"] = _main_class("AlphaBetaTester", games)
        if "scratch-main" in self.traits:
            ask = f"AlphaBeta.made(5, true).getMove(\"xx.oo....\", 'x'{self.settings('5', 'true')})"
            files["Scratch.java"] = _main_class("Scratch", f"System.out.println({ask});")
        return files

    def settings(self, depth, prune):
        return self.when("argument", f", {depth}, {prune}")

    def player(self):
        text = SOLUTION[: SOLUTION.index("    public static void main")]
        static = self.when("static", "static ")
        fields = f"{static}int limit = 7; {static}boolean prune;"
        depth, prune = "limit", "prune"
        if "record" in self.traits:
            fields = "record Config(int limit, boolean prune) {} Config config;"
            depth, prune = "config.limit()", "config.prune()"
        elif "argument" in self.traits:
            fields = "boolean prune;"
            text = text.replace(
                "getMove(String board, char player) {",
                "getMove(String board, char player, int limit, boolean pruning) {\n"
                f"prune = {self.switched('pruning')};",
            )
        tallies = self.when("game-tally", "thisGame++;")
        cutoff = self.when("cutoff-tally", "{ cutoffs++; break; }", "break;")
        for old, new in {
            "static final int DEPTH = 9;": fields,
            "static final boolean PRUNE = true;": "static long cutoffs, thisGame;",
            "counter++;": "counter++;" + tallies,
            "next, DEPTH,": f"next, {depth},",
            "PRUNE && alpha >= beta) break;": f"{prune} && alpha >= beta) {cutoff}",
        }.items():
            text = text.replace(old, new)
        return text + self.maker()

    def switched(self, name):
        return self.when("switch-inverted", "!") + self.when("switch-lost", "false", name)

    def maker(self):
        own = self.when("depth-lost", "", "this.") + "limit = limit;"
        own += (
            self.when("switch-lost", "", "this.")
            + f"prune = {self.when('switch-inverted', '!')}prune;"
        )
        depth = self.when("depth-lost", "7", "limit")
        members, body = "", "AlphaBeta ai = new AlphaBeta();"
        if "constructor" in self.traits:
            members = f"AlphaBeta(int limit, boolean prune) {{ {own} }}"
            body = "AlphaBeta ai = new AlphaBeta(depth, usePruning);"
        elif "setter" in self.traits:
            members = f"void set(int limit, boolean prune) {{ {own} }}"
            body += "ai.set(depth, usePruning);"
        elif "static" in self.traits:
            body += self.when("depth-lost", "int ") + "limit = depth;"
            body += (
                self.when("switch-lost", "boolean ")
                + f"prune = {self.when('switch-inverted', '!')}usePruning;"
            )
        elif "record" in self.traits:
            body += f"int limit = depth; ai.config = new Config({depth}, {self.switched('usePruning')});"
        return f"{members}\nstatic AlphaBeta made(int depth, boolean usePruning) {{\n{body}\nreturn ai; }}\n"

    def games(self):
        depth = self.when("depth-lost", "7", "depth")
        ask = f"ai.getMove(board, turn{self.settings(depth, 'usePruning')})"
        random = "free.get(dice.nextInt(free.size()))"
        opponent = self.when("opponent-takes-first", "free.get(0)", random)
        own_depth = self.when("depth-for-one-side", "g % 2 == 1 ? 4 : ") + "depth"
        is_remade = self.traits & {"object-per-game", "depth-for-one-side"}
        play = f"game({f'made({own_depth}, usePruning)' if is_remade else 'ai'}, g, {own_depth}, usePruning)"
        last = self.when("one-game-more", "n + 1", self.when("half-the-games", "n / 2", "n"))
        loop = f"for (int g = 0; g < last; g++) {play};"
        if "loop-per-side" in self.traits:
            loop = "".join(f"for (int g = {g}; g < last; g += 2) {play};" for g in (0, 1))
        elif "stream-of-games" in self.traits:
            loop = f"java.util.stream.IntStream.range(0, last).forEach(g -> {play});"
        elif "while-loop" in self.traits:
            loop = f"int g = 0; while (true) {{ if (g >= last) break; {play}; g++; }}"
        return f"""static Random dice = new Random();
static void game(AlphaBeta ai, int g, int depth, boolean usePruning) {{
  {self.when("game-tally", "thisGame = 0;")} {self.when("reset-per-game", "counter = 0;")}
  {self.when("counted-per-game", "counter++;")}
  String board = ".........";
  for (char turn = 'x'; ai.checkBoard(board) == Result.NOT_OVER; turn = ai.other(turn)) {{
    ArrayList<Integer> free = ai.getPossibleMoves(board);
    boolean mine = turn == "xo".charAt(g % 2) {self.when("plays-itself", "|| free.size() < 9")};
    {self.when("chosen-twice", f"if (mine && {ask} < 1) break;")}
    board = ai.makeMove(board, mine ? {ask} - 1 : {opponent}, turn);
    {self.when("counted-in-main", "counter++;")}
  }}
  {self.when("game-tally", 'System.out.println("Game " + g + ": " + thisGame + " moves");')}
  {self.when("progress", 'if (g % 10 == 9) System.out.println("so far " + counter);')}
}}
static long play(int n, int depth, boolean usePruning, boolean verbose) {{
  AlphaBeta ai = made(depth, usePruning);
  long before = counter, began = System.nanoTime();
  int last = {last};
  {loop}
  {self.when("timing", 'System.out.println((System.nanoTime() - began) / 1000 + " us");')}
  if (verbose) System.out.println("cutoffs " + cutoffs);
  return counter {self.when("start-not-subtracted", "", "- before")};
}}
"""

    def main(self):
        total = self.when(
            "total-plus-games", "moves + 100", self.when("total-halved", "moves / 2", "moves")
        )
        name = '(prunes ? "Alpha-beta" : "Minimax")'
        heading = f'System.out.println("== " + {name} + ", depth " + d);'
        rows = {
            "line": f'System.out.printf("%s at depth %d: %,d%n", {name}, d, {total});',
            "heading": f'System.out.println("Total moves: " + ({total}));',
            "csv": f'System.out.println(d + "," + prunes + "," + ({total}));',
            "file": f'out.println(d + ";" + ({total})); System.out.println({total});',
            "at-the-end": f"totals.add({total});",
            "bare": f"System.out.println({total});",
        }
        ask = f"made(5, true).getMove(\"xx.oo....\", 'x'{self.settings('5', 'true')})"
        score = "made(5, true).minimax(\"x...o....\", 5, 'x', -9, 9)"
        return f"""public static void main(String[] args) throws Exception {{
  ArrayList<Long> totals = new ArrayList<>();
  {self.when("file", 'java.io.PrintWriter out = new java.io.PrintWriter("C:/nowhere/results.csv");')}
  {self.when("scratch-question", f'System.out.println("should be 3: " + {ask});')}
  {self.when("scratch-score", f'System.out.println("should be 0: " + {score});')}
  {self.when("demo-first", 'System.out.println("One game: " + play(1, 5, true, true));')}
  {self.when("warm-up", "play(10, 5, true, false);")}
  for (int d : new int[] {{{self.depths}}}) {{
    for (boolean prunes : new boolean[] {{{self.switches}}}) {{
      {self.when("heading", heading)}
      for (int trial = 0; trial < {self.when("trials", "2", "1")}; trial++) {{
        boolean verbose = {self.when("verbose-flag", "trial == 0", "false")};
        long moves = play(100, {self.when("depth-constant", "5", "d")}, prunes, verbose);
        {next(rows[layout] for layout in LAYOUTS if layout in self.traits)}
      }}
    }}
  }}
  {self.when("at-the-end", "System.out.println(totals);")} {self.when("file", "out.close();")}
  {self.when("demo-last", "play(2, 6, true, true);")}
}}
"""


def _main_class(name, body):
    return f"public class {name} {{ public static void main(String[] args) {{ {body} }} }}"
