import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {

    enum Search { FULL, PRUNED }

    record Choice(int square, int value) { }

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    private static int moveCounter = 0;

    private final Search kind;
    private final int plies;

    AlphaBeta(Search kind, int plies) {
        this.kind = kind;
        this.plies = plies;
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
        ++moveCounter;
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

    private Choice best(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) {
            return new Choice(-1, player == 'x' ? score(board) : -score(board));
        }
        Choice top = null;
        for (var square : getPossibleMoves(board)) {
            var reply = best(makeMove(board, square, player), depth - 1, other(player), -beta, -alpha);
            var mine = -reply.value();
            if (top == null || mine > top.value()) {
                top = new Choice(square, mine);
            }
            alpha = Math.max(alpha, mine);
            if (kind == Search.PRUNED && alpha >= beta) {
                break;
            }
        }
        return top;
    }

    public int getMove(String board, char player) {
        return best(board, plies, player, -10, 10).square() + 1;
    }

    public static void main(String[] args) {
        var ai = new AlphaBeta(Search.PRUNED, 9);
        var rand = new Random();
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

        System.out.println("""
            Wins:   %d
            Losses: %d
            Draws:  %d
            Total moves: %d""".formatted(wins, losses, draws, moveCounter));
    }
}
