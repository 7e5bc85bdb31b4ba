import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    static int searchCount = 0;
    static final int D = 6;
    static final boolean CUTOFFS = true;

    /** Lists the empty squares (0-8). */
    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        searchCount += moves.size(); // these are the moves we search
        return moves;
    }

    /** Returns a new board with the player's mark on square i. */
    public String makeMove(String board, int i, char player) {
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

    private char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result state = checkBoard(board);
        if (state != Result.NOT_OVER || depth == 0) {
            return state == Result.X ? 1 : state == Result.O ? -1 : 0;
        }
        int best = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int tile : getPossibleMoves(board)) {
            int rating = minimax(makeMove(board, tile, player), depth - 1, other(player), alpha, beta);
            if (player == 'x') {
                best = Math.max(best, rating);
                beta = Math.min(beta, best);
            } else {
                best = Math.min(best, rating);
                alpha = Math.max(alpha, best);
            }
            if (CUTOFFS && alpha >= beta) {
                break;
            }
        }
        return best;
    }

    public int getMove(String board, char player) {
        int bestTile = -1;
        int bestRating = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int tile : getPossibleMoves(board)) {
            String test = makeMove(board, tile, player);
            int rating = minimax(test, D, other(player), Integer.MIN_VALUE, Integer.MAX_VALUE);
            int combined = player == 'x' ? Math.max(rating, bestRating) : Math.min(rating, bestRating);
            if (combined != bestRating) {
                bestRating = combined;
                bestTile = tile;
            }
        }
        return bestTile + 1;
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
        System.out.println("Search count: " + searchCount);
    }
}
