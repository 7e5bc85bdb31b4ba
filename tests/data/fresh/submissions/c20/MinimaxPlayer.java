public class MinimaxPlayer implements Player {
    protected final int depth;

    public MinimaxPlayer(int depth) {
        this.depth = depth;
    }

    @Override
    public int pick(Board board) {
        Integer bestSquare = null;
        int bestValue = 0;
        for (int s : board.openSquares()) {
            int v = judge(board.makeMove(s));
            if (bestSquare == null || (board.xToMove() ? v > bestValue : v < bestValue)) {
                bestSquare = s;
                bestValue = v;
            }
        }
        return bestSquare;
    }

    protected int judge(Board board) {
        return minimax(board, depth);
    }

    private int minimax(Board board, int d) {
        if (d == 0 || board.isOver()) return board.value();
        int best = board.xToMove() ? -2 : 2;
        for (int s : board.openSquares()) {
            int v = minimax(board.makeMove(s), d - 1);
            best = board.xToMove() ? Math.max(best, v) : Math.min(best, v);
        }
        return best;
    }
}
