import java.util.ArrayList;
import java.util.Random;
import java.util.Comparator;

public class AlphaBeta {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    static int searchedMoves = 0;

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
        searchedMoves++;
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

    private int minimax(String board, int depth, char player) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        var values = getPossibleMoves(board).stream()
            .mapToInt(i -> minimax(makeMove(board, i, player), depth - 1, other(player)));
        return (player == 'x' ? values.max() : values.min()).getAsInt();
    }

    private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        var best = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (var i : getPossibleMoves(board)) {
            var value = alphaBeta(makeMove(board, i, player), depth - 1, other(player), alpha, beta);
            switch (player) {
                case 'x' -> {
                    best = Math.max(best, value);
                    alpha = Math.max(alpha, best);
                }
                default -> {
                    best = Math.min(best, value);
                    beta = Math.min(beta, best);
                }
            }
            if (alpha >= beta) break;
        }
        return best;
    }

    private int valueOf(String board, char next) {
        return switch (Settings.ALGORITHM) {
            case MINIMAX -> minimax(board, Settings.DEPTH, next);
            case ALPHA_BETA -> alphaBeta(board, Settings.DEPTH, next, Integer.MIN_VALUE, Integer.MAX_VALUE);
        };
    }

    public int getMove(String board, char player) {
        record Option(int square, int value) { }
        int sign = player == 'x' ? 1 : -1;
        return getPossibleMoves(board).stream()
            .map(i -> new Option(i + 1, sign * valueOf(makeMove(board, i, player), other(player))))
            .max(Comparator.comparingInt(Option::value))
            .orElseThrow()
            .square();
    }

    public static void main(String[] args) {
        var ai = new AlphaBeta();
        var rand = new Random();
        int wins = 0, losses = 0, draws = 0;

        for (int game = 0; game < Settings.GAMES; game++) {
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
        System.out.printf("%s, depth %d: %d moves%n", Settings.ALGORITHM, Settings.DEPTH, searchedMoves);
    }
}
