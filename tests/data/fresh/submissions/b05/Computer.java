public class Computer {
	private static final int MAX_DEPTH = 7;
	private static final boolean USE_PRUNING = true;
	private Mark me;

	public Computer(Mark side) {
		me = side;
	}

	public Move getMove(Board board) {
		return think(board, me, 0, Integer.MIN_VALUE, Integer.MAX_VALUE);
	}

	private Move think(Board board, Mark turn, int depth, int alpha, int beta) {
		if (board.hasWon(me))
			return new Move(100 - depth);
		if (board.hasWon(me.opposite()))
			return new Move(depth - 100);
		if (depth == MAX_DEPTH || board.finished())
			return new Move(0);

		Move best = null;
		for (Move m : board.openMoves()) {
			board.makeMove(m, turn);
			m.score = think(board, turn.opposite(), depth + 1, alpha, beta).score;
			board.takeBack(m);

			if (turn == me) {
				if (best == null || m.score > best.score)
					best = m;
				alpha = Math.max(alpha, best.score);
			} else {
				if (best == null || m.score < best.score)
					best = m;
				beta = Math.min(beta, best.score);
			}
			if (USE_PRUNING && alpha >= beta)
				break;
		}
		return best;
	}
}
