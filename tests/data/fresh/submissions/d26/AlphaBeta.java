import java.util.*;

public class AlphaBeta {
    private final int maxPly;
    private final boolean fast;

    AlphaBeta(int maxPly, boolean fast) {
        this.maxPly = maxPly;
        this.fast = fast;
    }

    int think(String board, int level, char player, int alpha, int beta) {
        if (level == 0 || Board.checkBoard(board) != Board.Result.NOT_OVER) {
            return Board.score(board);
        }
        boolean isX = player == 'x';
        int bestVal = isX ? -1000 : 1000;
        for (int m : Board.getPossibleMoves(board)) {
            String next = Board.makeMove(board, m, player);
            int rating = think(next, level - 1, Board.other(player), alpha, beta);
            if (isX) {
                bestVal = Math.max(bestVal, rating);
                alpha = Math.max(alpha, bestVal);
            } else {
                bestVal = Math.min(bestVal, rating);
                beta = Math.min(beta, bestVal);
            }
            if (fast && alpha >= beta) {
                break;
            }
        }
        return bestVal;
    }

    public int getMove(String board, char player) {
        int bestMove = -1;
        int top = player == 'x' ? -1000 : 1000;
        for (int m : Board.getPossibleMoves(board)) {
            String child = Board.makeMove(board, m, player);
            int rating = think(child, maxPly - 1, Board.other(player), player == 'x' ? top : -1000, player == 'x' ? 1000 : top);
            if ((player == 'x' && rating > top) || (player == 'o' && rating < top)) {
                top = rating;
                bestMove = m;
            }
        }
        return bestMove + 1;
    }
}
