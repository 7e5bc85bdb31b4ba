import java.util.*;

public class AlphaBeta extends MiniMaxPlayer {

    AlphaBeta(int reach) {
        super(reach);
    }
    @Override
    int rate(String after, char player) {
        return player == 'x' ? minimize(after, reach, -1000, 1000) : maximize(after, reach, -1000, 1000);
    }

    int maximize(String board, int ply, int alpha, int beta) {
        if (ply == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int bestVal = -1000;
        for (int pos : getPossibleMoves(board)) {
            bestVal = Math.max(bestVal, minimize(makeMove(board, pos, 'x'), ply - 1, alpha, beta));
            if (bestVal >= beta) return bestVal;
            alpha = Math.max(alpha, bestVal);
        }
        return bestVal;
    }

    int minimize(String board, int ply, int alpha, int beta) {
        if (ply == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int bestVal = 1000;
        for (int pos : getPossibleMoves(board)) {
            bestVal = Math.min(bestVal, maximize(makeMove(board, pos, 'o'), ply - 1, alpha, beta));
            if (bestVal <= alpha) return bestVal;
            beta = Math.min(beta, bestVal);
        }
        return bestVal;
    }
}
