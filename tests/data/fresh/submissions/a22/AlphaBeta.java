import java.util.ArrayList;
import java.util.Random;
import java.util.HashMap;
import java.util.Map;

public class AlphaBeta {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    private static final int SEARCH_DEPTH = 9;
    private static int moveTotal = 0;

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
        moveTotal++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        return new String(cells);
    }

    private Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
    }

    /** +1 if x has won, -1 if o has won, otherwise 0. */
    private int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    private char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }

    /*
     * My minimax with the pruning added in. Extra: the same board comes up a lot so I
     * save its score, but only if it was inside the window (otherwise it's just a bound).
     */
    private int minimax(String board, int depth, char player, int alpha, int beta, Map<String, Integer> seen) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        if (seen.containsKey(board)) {
            return seen.get(board);
        }
        int lo = alpha;
        int hi = beta;
        int best = (player == 'x') ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int cell : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, cell, player), depth - 1, other(player), lo, hi, seen);
            if (player == 'x') {
                best = Math.max(best, v);
                lo = Math.max(lo, best);
            } else {
                best = Math.min(best, v);
                hi = Math.min(hi, best);
            }
            if (lo >= hi) {
                break;
            }
        }
        if (best > alpha && best < beta) {
            seen.put(board, best);
        }
        return best;
    }

    public int getMove(String board, char player) {
        Map<String, Integer> seen = new HashMap<>();
        int bestCell = -1;
        int bestValue = 0;
        for (int cell : getPossibleMoves(board)) {
            String next = makeMove(board, cell, player);
            int v = minimax(next, SEARCH_DEPTH, other(player), Integer.MIN_VALUE, Integer.MAX_VALUE, seen);
            int diff = (player == 'x') ? v - bestValue : bestValue - v;
            if (bestCell < 0 || diff > 0) {
                bestCell = cell;
                bestValue = v;
            }
        }
        return bestCell + 1;
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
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

        System.out.println("Games played: " + (wins + losses + draws));
        System.out.println("Wins: " + wins);
        System.out.println("Losses: " + losses);
        System.out.println("Draws: " + draws);
        System.out.println("Moves searched over 100 games: " + moveTotal);
    }
}
