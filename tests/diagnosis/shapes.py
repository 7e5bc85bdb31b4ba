"""Correct programs of unusual shapes, as changes to the plain solution."""

from tests.diagnosis.edits import CUTOFF, SOLUTION, TOTAL, edited

MOVES = "getPossibleMoves(board)"
SEARCH = SOLUTION[SOLUTION.index("    private int minimax") : SOLUTION.index("    // returns a sq")]
CHOOSER = "public int getMove(String board, char player) {"
ROOT_CALL = "minimax(next, DEPTH, other(player), Integer.MIN_VALUE, Integer.MAX_VALUE)"
BASE_CASE = "if (checkBoard(board) != Result.NOT_OVER || depth == 0) return score(board);"
HELPERS = "private char other("
IMPORTS = ("import java.util.Random;", "import java.util.*; import java.util.stream.*;")
PEEK = """boolean wins(String b, int m, char p) {
        return score(b.substring(0, m) + p + b.substring(m + 1)) != 0;
    }
    """
IMAGE = """String image(String b) {
        String least = b;
        for (int n = 0; n < 9; n++) {
            String turned = "";
            for (char i : (n == 4 ? "210543876" : "630741852").toCharArray()) {
                turned += b.charAt(i - '0');
            }
            b = turned;
            if (b.compareTo(least) < 0) least = b;
        }
        return least;
    }
    """


def with_board(declarations, kind, empty, cell, placed):
    """The solution on another type of board: how to read square i of it, and how to mark one."""
    text = edited(
        IMPORTS,
        (
            "enum Result",
            f"{declarations} static char at({kind} b, int i) {{ return {cell}; }} enum Result",
        ),
        ("board.substring(0, i) + player + board.substring(i + 1)", placed),
        ("s.charAt(", "at(s, "),
        ("board.charAt(", "at(board, "),
        ('board.contains(".")', f"!{MOVES}.isEmpty()"),
        ('"........."', empty),
    )
    text = text.replace("String makeMove", f"{kind} makeMove")
    for name in ("board", "s", "next"):
        text = text.replace(f"String {name} ", f"{kind} {name} ")
        text = text.replace(f"String {name},", f"{kind} {name},")
        text = text.replace(f"String {name})", f"{kind} {name})")
    return text


# Each makes exactly the handout's moves.
SHAPES = {
    "a record with a list": with_board(
        """record Grid(List<Character> cells) {
            Grid { cells = List.copyOf(cells); }
            Grid with(int i, char c) { var l = new ArrayList<>(cells); l.set(i, c); return new Grid(l); }
        }""",
        "Grid",
        "new Grid(Collections.nCopies(9, '.'))",
        "b.cells().get(i)",
        "board.with(i, player)",
    ),
    "sealed cells": with_board(
        """sealed interface Cell {} record Empty() implements Cell {}
        record Taken(char by) implements Cell {}
        static Cell[] with(Cell[] b, int i, char c) { b = b.clone(); b[i] = new Taken(c); return b; }""",
        "Cell[]",
        "Stream.generate(Empty::new).limit(9).toArray(Cell[]::new)",
        "b[i] instanceof Taken t ? t.by() : '.'",
        "with(board, i, player)",
    ),
    "a sealed board": with_board(
        """sealed interface State { String cells(); }
        record Start(String cells) implements State {} record Later(String cells) implements State {}""",
        "State",
        'new Start("." + "........")',
        "b.cells().charAt(i)",
        "new Later(board.cells().substring(0, i) + player + board.cells().substring(i + 1))",
    ),
    "cells that are objects": with_board(
        """static class Cell { char mark = '.'; }
        static Cell[] copy(Cell[] b, int at, char c) {
            Cell[] next = new Cell[9];
            for (int n = 0; n < 9; n++) { next[n] = new Cell(); next[n].mark = b[n].mark; }
            next[at].mark = c;
            return next;
        }""",
        "Cell[]",
        "Stream.generate(Cell::new).limit(9).toArray(Cell[]::new)",
        "b[i].mark",
        "copy(board, i, player)",
    ),
    "a record of bits": with_board(
        "record Bits(int x, int o) {}",
        "Bits",
        "new Bits(0, 0)",
        "(b.x() >> i & 1) == 1 ? 'x' : (b.o() >> i & 1) == 1 ? 'o' : '.'",
        "player == 'x' ? new Bits(board.x() | 1 << i, board.o()) : new Bits(board.x(), board.o() | 1 << i)",
    ),
    "base three": with_board(
        "static final int[] POW = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};",
        "int",
        "0",
        '".xo".charAt(b / POW[i] % 3)',
        "board + POW[i] * (player == 'x' ? 1 : 2)",
    ),
    "bits from the top": with_board(
        "",
        "long",
        "0",
        "(b >> 8 - i & 1) == 1 ? 'x' : (b >> 17 - i & 1) == 1 ? 'o' : '.'",
        "board | 1L << (player == 'x' ? 8 : 17) - i",
    ),
    "a lambda made in main": edited(
        (
            CHOOSER,
            "interface Search { int of(String b, char p); }\n"
            + CHOOSER[:-3]
            + ", Search search) {",
        ),
        (ROOT_CALL, "search.of(next, other(player))"),
        (
            "Random rand =",
            "int deep = 5; Search search = (b, p) -> ai.minimax(b, deep, p, -9, 9); Random rand =",
        ),
        ("ai.getMove(board, turn)", "ai.getMove(board, turn, search)"),
        ("static final int DEPTH = 9;", ""),
    ),
    "a chooser as a function": edited(
        (
            "Random rand =",
            "java.util.function.BiFunction<String, Character, Integer> pick = ai::getMove; Random rand =",
        ),
        ("ai.getMove(board, turn)", "pick.apply(board, turn)"),
    ),
    "children from a lazy stream": edited(
        IMPORTS,
        (
            SEARCH,
            f"""private int minimax(String board, int depth, char player, int alpha, int beta) {{
        {BASE_CASE}
        int best = player == 'x' ? -9 : 9;
        var children = {MOVES}.stream().map(m -> makeMove(board, m, player)).iterator();
        while (children.hasNext()) {{
            int v = minimax(children.next(), depth - 1, other(player), alpha, beta);
            if (player == 'x') alpha = Math.max(alpha, best = Math.max(best, v));
            else beta = Math.min(beta, best = Math.min(best, v));
            {CUTOFF}
        }}
        return best;
    }}
""",
        ),
    ),
    "a parallel stream": edited(
        IMPORTS,
        (
            "static int counter = 0;",
            "static java.util.concurrent.atomic.AtomicInteger counter = new java.util.concurrent.atomic.AtomicInteger();",
        ),
        ("counter++;", "counter.incrementAndGet();"),
        (
            SOLUTION[
                SOLUTION.index("        int bestMove = -1;") : SOLUTION.index(
                    "        return bestMove"
                )
            ],
            f"""int bestMove = {MOVES}.parallelStream().map(m -> new int[] {{m, (player == 'x' ? 1 : -1)
                * minimax(makeMove(board, m, player), DEPTH, other(player), -9, 9)}})
                .reduce((a, b) -> b[1] > a[1] ? b : a).get()[0];
""",
        ),
    ),
    "a search that plays its move": edited(
        (
            SEARCH,
            """void put(char[] b, int i, char p) { counter++; b[i] = p; }
    private int minimax(char[] b, int depth, char player, int alpha, int beta, boolean top) {
        String board = new String(b);
        if (checkBoard(board) != Result.NOT_OVER || depth < 0) return score(board);
        int best = player == 'x' ? -9 : 9, pick = -1;
        for (int m : getPossibleMoves(board)) {
            put(b, m, player);
            int v = minimax(b, depth - 1, other(player), alpha, beta, false);
            b[m] = '.';
            if (player == 'x' ? v > best : v < best) { best = v; pick = m; }
            if (top) continue;
            if (player == 'x') alpha = Math.max(alpha, best); else beta = Math.min(beta, best);
            if (PRUNE && alpha >= beta) break;
        }
        if (top) put(b, pick, player);
        return best;
    }
""",
        ),
        (
            SOLUTION[
                SOLUTION.index("    // returns a sq") : SOLUTION.index(
                    "    public static void main"
                )
            ],
            "",
        ),
        (
            SOLUTION[
                SOLUTION.index("    public String makeMove") : SOLUTION.index(
                    "    private Result check"
                )
            ],
            "",
        ),
        ("int square;", "char[] cells = board.toCharArray();"),
        ("square = ai.getMove(board, turn) - 1;", "ai.minimax(cells, DEPTH, turn, -9, 9, true);"),
        (
            "square = moves.get(rand.nextInt(moves.size()));",
            "ai.put(cells, moves.get(rand.nextInt(moves.size())), turn);",
        ),
        ("board = ai.makeMove(board, square, turn);", "board = new String(cells);"),
    ),
    "a ply kept in a field": edited(
        ("depth == 0", "atLimit()"),
        ("int depth, ", ""),
        ("depth - 1, ", ""),
        ("next, DEPTH, ", "next, "),
        (
            "String next = makeMove(board, move, 'x');",
            "String next = makeMove(board, move, 'x'); ply++;",
        ),
        (
            "String next = makeMove(board, move, 'o');",
            "String next = makeMove(board, move, 'o'); ply++;",
        ),
        (CUTOFF, "ply--; " + CUTOFF),
        (HELPERS, "int ply; boolean atLimit() { return ply >= DEPTH; }\n" + HELPERS),
    ),
    "a chooser for each side": edited(
        (
            SOLUTION[
                SOLUTION.index("    // returns a sq") : SOLUTION.index(
                    "    public static void main"
                )
            ],
            "".join(
                f"""int moveFor{me.upper()}(String board) {{
        int pick = -1, best = {start};
        for (int m : {MOVES}) {{
            int s = minimax(makeMove(board, m, '{me}'), DEPTH, '{other}', -9, 9);
            if (s {better} best) {{ best = s; pick = m; }}
        }}
        return pick;
    }}
"""
                for me, other, start, better in (("x", "o", -9, ">"), ("o", "x", 9, "<"))
            ),
        ),
        ("ai.getMove(board, turn) - 1", "me == 'x' ? ai.moveForX(board) : ai.moveForO(board)"),
    ),
    "a long wait": edited((TOTAL, "long n = 0; while (n < 30_000_000) n++;" + TOTAL)),
    "an opening timed many times": edited(
        (
            "Random rand =",
            "for (int n = 0; n < 150; n++) ai.getMove(\"xo..x....\", 'o'); int start = counter; Random rand =",
        ),
        ('" + counter', '" + (counter - start)'),
    ),
}

# Each with all the variants and techniques that it uses.
STRONG = {
    "symmetry at the first move only": (
        edited(
            (
                "            String next = makeMove(board, move, player);",
                'if (board.equals(".........") && move != 0 && move != 1 && move != 4) continue;\nString next = makeMove(board, move, player);',
            )
        ),
        {"symmetry"},
    ),
    "a cache of mirror images": (
        edited(
            IMPORTS,
            ("int bestMove = -1;", "seen.clear(); int bestMove = -1;"),
            (
                "private int minimax(",
                IMAGE
                + """Map<String, Integer> seen = new HashMap<>();
    int minimax(String b, int d, char p, int lo, int hi) {
        String key = image(b) + lo + " " + hi;
        if (!seen.containsKey(key)) seen.put(key, search(b, d, p, lo, hi));
        return seen.get(key);
    }
    private int search(""",
            ),
        ),
        {"memoised", "symmetry"},
    ),
    "iterative deepening": (
        edited(
            (
                CHOOSER,
                CHOOSER
                + " int move = 0; for (int d = 0; d <= DEPTH; d++) move = pass(board, player, d); return move; }\nint pass(String board, char player, int d) {",
            ),
            ("next, DEPTH,", "next, d,"),
        ),
        {"iterative-deepening"},
    ),
    "killer moves kept from move to move": (
        edited(
            (
                "for (int move : getPossibleMoves(board)) {\n                String",
                "for (int move : ordered(board, depth)) {\n                String",
            ),
            (CUTOFF, "if (PRUNE && alpha >= beta) { killer[depth] = move; break; }"),
            (
                HELPERS,
                f"""int[] killer = new int[12];
    ArrayList<Integer> ordered(String board, int depth) {{
        ArrayList<Integer> moves = {MOVES};
        if (moves.remove((Integer) killer[depth])) moves.add(0, killer[depth]);
        return moves;
    }}
    {HELPERS}""",
            ),
        ),
        {"move-ordering"},
    ),
    "a win looked for with makeMove": (
        edited(
            (
                CHOOSER,
                f"{CHOOSER} for (int m : {MOVES}) if (score(makeMove(board, m, player)) != 0) return m + 1;",
            )
        ),
        {"take-the-win"},
    ),
    "a win taken at every level": (
        edited(
            (HELPERS, PEEK + HELPERS),
            (
                BASE_CASE,
                f"{BASE_CASE} for (int m : {MOVES}) if (wins(board, m, player)) return player == 'x' ? 1 : -1;",
            ),
        ),
        {"take-the-win"},
    ),
    "win, else block, else search": (
        edited(
            (HELPERS, PEEK + HELPERS),
            (
                CHOOSER,
                f"{CHOOSER} for (char p : new char[] {{player, other(player)}}) for (int m : {MOVES}) if (wins(board, m, p)) return m + 1;",
            ),
        ),
        {"take-the-win", "forced-move"},
    ),
    "a heuristic at the horizon": (
        edited(
            (
                BASE_CASE,
                """if (checkBoard(board) != Result.NOT_OVER) return 10 * score(board);
        if (depth == 0) return "o.x".indexOf(board.charAt(4)) - 1;""",
            )
        ),
        {"heuristic-score"},
    ),
    "the centre first": (
        edited((CHOOSER, CHOOSER + ' if (board.equals(".........")) return 5;')),
        {"opening-book"},
    ),
}
