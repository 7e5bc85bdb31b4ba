package tictactoe;

public class Bot {
    private static final int INF = 1000;
    private final int depth;
    private final boolean prune;

    public Bot(int depth, boolean prune) {
        this.depth = depth;
        this.prune = prune;
    }

    /** Returns the best square, 0-8. */
    public int pick(Board board, char mark) {
        int bestSquare = -1;
        int bestValue = -INF;
        for (int s : board.freeSquares()) {
            board.makeMove(s, mark);
            int value = mark == 'X' ? min(board, depth, -INF, INF) : -max(board, depth, -INF, INF);
            board.clear(s);
            if (value > bestValue) {
                bestValue = value;
                bestSquare = s;
            }
        }
        return bestSquare;
    }

    // adding the depth left makes it take a win right away instead of messing around
    private int evaluate(Board board, int left) {
        char w = board.winner();
        if (w == 'X') return 10 + left;
        if (w == 'O') return -10 - left;
        return 0;
    }

    private int max(Board board, int left, int alpha, int beta) {
        if (left == 0 || board.isOver()) return evaluate(board, left);
        int best = -INF;
        for (int s : board.freeSquares()) {
            board.makeMove(s, 'X');
            best = Math.max(best, min(board, left - 1, alpha, beta));
            board.clear(s);
            alpha = Math.max(alpha, best);
            if (prune && alpha >= beta) break;
        }
        return best;
    }

    private int min(Board board, int left, int alpha, int beta) {
        if (left == 0 || board.isOver()) return evaluate(board, left);
        int best = INF;
        for (int s : board.freeSquares()) {
            board.makeMove(s, 'O');
            best = Math.min(best, max(board, left - 1, alpha, beta));
            board.clear(s);
            beta = Math.min(beta, best);
            if (prune && alpha >= beta) break;
        }
        return best;
    }
}
