import java.util.*;

public class Board {
    static int numMoves = 0;
    enum Result { X, O, DRAW, NOT_OVER }
    private static final int[][] LINES = { {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6} };
    // Lists the empty squares (0-8).

    static ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        return moves;
    }
    // Returns a new board with the player's mark on square i.

    static String makeMove(String board, int i, char player) {
        numMoves++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        return new String(cells);
    }

    static Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
    }
    // +1 if x has won, -1 if o has won, otherwise 0.

    static int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    static char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }
}
