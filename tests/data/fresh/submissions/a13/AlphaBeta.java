import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    static int counter;
    static int limit;
    static boolean prune;
    static Random rand = new Random();

    /** Lists the empty squares (0-8). */
    public static ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        return moves;
    }

    /** Returns a new board with the player's mark on square i. */
    public static String makeMove(String board, int i, char player) {
        counter++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        return new String(cells);
    }

    private static Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
    }

    /** +1 if x has won, -1 if o has won, otherwise 0. */
    private static int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    private static char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }

    private static int minimax(String board, int level, char player, int alpha, int beta) {
        if (checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int best = player == 'x' ? -10 : 10;
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) != '.') {
                continue;
            }
            int result = minimax(makeMove(board, i, player), level + 1, other(player), alpha, beta);
            if (player == 'x') {
                best = Math.max(result, best);
                alpha = Math.max(best, alpha);
            } else {
                best = Math.min(result, best);
                beta = Math.min(best, beta);
            }
            if (prune && beta <= alpha) {
                break;
            }
        }
        return best;
    }

    public static int getMove(String board, char player) {
        int bestI = -1;
        int best = player == 'x' ? -10 : 10;
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) == '.') {
                int result = minimax(makeMove(board, i, player), 0, other(player), -10, 10);
                boolean better = player == 'x' ? result > best : result < best;
                if (better) {
                    best = result;
                    bestI = i;
                }
            }
        }
        return bestI + 1;
    }

    static void hundredGames() {
        int wins = 0, losses = 0, draws = 0;
        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = getMove(board, turn) - 1;
                } else {
                    ArrayList<Integer> open = getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                board = makeMove(board, square, turn);
                turn = other(turn);
            }
            Result result = checkBoard(board);
            if (result == Result.DRAW) draws++;
            else if ((result == Result.X) == (me == 'x')) wins++;
            else losses++;
        }
        System.out.print("(" + wins + "-" + losses + "-" + draws + ") ");
    }

    public static void main(String[] args) {
        for (int pass = 0; pass < 2; pass++) {
            prune = pass == 1;
            System.out.println(prune ? "ALPHA BETA" : "MINIMAX");
            for (limit = 9; limit >= 5; limit--) {
                counter = 0;
                hundredGames();
                System.out.println("depth " + limit + ": " + counter + " moves");
            }
        }
    }
}
