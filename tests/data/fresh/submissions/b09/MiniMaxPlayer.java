import java.util.ArrayList;
import java.util.Random;

public class MiniMaxPlayer {

    protected enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    protected static int count = 0;
    protected int lookAhead = 9;

    public void setLookAhead(int n) {
        lookAhead = n;
    }

    /** Lists the empty squares (0-8). */
    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        return moves;
    }

    /** Returns a new board with the player's mark on square i. */
    public String makeMove(String board, int i, char player) {
        count++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        return new String(cells);
    }

    protected Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
    }

    /** +1 if x has won, -1 if o has won, otherwise 0. */
    protected int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    protected char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }

    protected int scoreFor(String board, char me) {
        return me == 'x' ? score(board) : -score(board);
    }

    private int minimax(String board, int depth, boolean myTurn, char me) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) {
            return scoreFor(board, me);
        }
        int best = myTurn ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int i : getPossibleMoves(board)) {
            String next = makeMove(board, i, myTurn ? me : other(me));
            int v = minimax(next, depth - 1, !myTurn, me);
            best = myTurn ? Math.max(best, v) : Math.min(best, v);
        }
        return best;
    }

    public int getMove(String board, char player) {
        int move = -1;
        int best = Integer.MIN_VALUE;
        for (int i : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, i, player), lookAhead, false, player);
            if (v > best) {
                best = v;
                move = i;
            }
        }
        return move + 1;
    }

    public static void playHundred(MiniMaxPlayer ai) {
        Random rand = new Random();
        int wins = 0, losses = 0, draws = 0;
        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = ai.getMove(board, turn) - 1;
                } else {
                    ArrayList<Integer> open = ai.getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                board = ai.makeMove(board, square, turn);
                turn = ai.other(turn);
            }
            Result result = ai.checkBoard(board);
            if (result == Result.DRAW) draws++;
            else if ((result == Result.X) == (me == 'x')) wins++;
            else losses++;
        }
        System.out.println("W " + wins + " L " + losses + " D " + draws);
    }
}
