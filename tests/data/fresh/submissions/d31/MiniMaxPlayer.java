import java.util.*;

public class MiniMaxPlayer {
    static int tally = 0;
    enum Result { X, O, DRAW, NOT_OVER }
    static final int[][] LINES = { {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6} };
    // Lists the empty squares (0-8).

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        return moves;
    }
    // Returns a new board with the player's mark on square i.

    public String makeMove(String board, int i, char player) {
        tally++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        return new String(cells);
    }

    Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
    }
    // +1 if x has won, -1 if o has won, otherwise 0.

    int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }
    protected int reach;

    MiniMaxPlayer(int reach) {
        this.reach = reach;
    }

    int minimax(String board, int ply, char player) {
        if (ply == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int bestVal = player == 'x' ? -1000 : 1000;
        for (int pos : getPossibleMoves(board)) {
            int eval = minimax(makeMove(board, pos, player), ply - 1, other(player));
            bestVal = player == 'x' ? Math.max(bestVal, eval) : Math.min(bestVal, eval);
        }
        return bestVal;
    }

    int rate(String after, char player) {
        return minimax(after, reach, other(player));
    }

    public int getMove(String board, char player) {
        int bestMove = -1;
        int top = player == 'x' ? -1000 : 1000;
        for (int pos : getPossibleMoves(board)) {
            String after = makeMove(board, pos, player);
            int eval = rate(after, player);
            if ((player == 'x' && eval > top) || (player == 'o' && eval < top)) {
                top = eval;
                bestMove = pos;
            }
        }
        return bestMove + 1;
    }
}
