public class AlphaBetaPlayer extends MinimaxPlayer {
    public AlphaBetaPlayer(int depth) {
        super(depth);
    }

    @Override
    protected int judge(Board board) {
        return search(board, depth, -2, 2);
    }

    private int search(Board board, int d, int alpha, int beta) {
        if (d == 0 || board.isOver()) return board.value();
        for (int s : board.openSquares()) {
            int v = search(board.makeMove(s), d - 1, alpha, beta);
            if (board.xToMove() && v > alpha) alpha = v;
            if (!board.xToMove() && v < beta) beta = v;
            if (alpha >= beta) break;
        }
        return board.xToMove() ? alpha : beta;
    }
}
