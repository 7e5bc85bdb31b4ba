static int moves = 0;
final String MARKS = "XO";

record Choice(int square, int score) {}

static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

void makeMove(StringBuilder board, int square, int who) {
    board.setCharAt(square, MARKS.charAt(who));
    moves++;
}

int result(StringBuilder board) {
    for (var l : LINES) {
        var three = "" + board.charAt(l[0]) + board.charAt(l[1]) + board.charAt(l[2]);
        if (three.equals("XXX")) return 1;
        if (three.equals("OOO")) return -1;
    }
    return 0;
}

boolean over(StringBuilder board) {
    return result(board) != 0 || board.indexOf("-") < 0;
}

Choice best(StringBuilder board, int who, int depth, int alpha, int beta) {
    if (depth == 0 || over(board)) return new Choice(-1, result(board));
    Choice top = null;
    for (int i = board.indexOf("-"); i >= 0; i = board.indexOf("-", i + 1)) {
        makeMove(board, i, who);
        int score = best(board, 1 - who, depth - 1, alpha, beta).score();
        board.setCharAt(i, '-');
        if (top == null || (who == 0 ? score > top.score() : score < top.score())) top = new Choice(i, score);
        if (who == 0)
            alpha = Math.max(alpha, score);
        else
            beta = Math.min(beta, score);
        if (alpha >= beta) break;
    }
    return top;
}

void main() {
    int depth = 8;
    var random = new Random();
    int losses = 0;
    for (int game = 0; game < 100; game++) {
        var board = new StringBuilder("-".repeat(9));
        for (int who = 0; !over(board); who = 1 - who) {
            int square;
            if (who == game % 2) {
                square = best(board, who, depth, -9, 9).square();
            } else {
                do {
                    square = random.nextInt(9);
                } while (board.charAt(square) != '-');
            }
            makeMove(board, square, who);
        }
        if (result(board) == (game % 2 == 0 ? -1 : 1)) losses++;
    }
    IO.println("Depth " + depth + ": " + losses + " losses, " + moves + " moves");
}
