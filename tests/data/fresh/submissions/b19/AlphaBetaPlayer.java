import java.util.ArrayList;
import java.util.Random;

public class AlphaBetaPlayer {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    static int totalMoves = 0;
    static int myDepth = 5;
    static char version = 'b'; // a is minimax, b is alpha beta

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
        totalMoves++;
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
        if (checkBoard(board) != Result.NOT_OVER || depth == 0)
            return score(board);
        int best = player == 'x' ? -10000 : 10000;
        for (int x : getPossibleMoves(board)) {
            int y = minimax(makeMove(board, x, player), depth - 1, other(player));
            if (player == 'x')
                best = Math.max(best, y);
            else
                best = Math.min(best, y);
        }
        return best;
    }

    private int minimaxAB(String board, int depth, char player, int alpha, int beta) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0)
            return score(board);
        int best = player == 'x' ? -10000 : 10000;
        for (int x : getPossibleMoves(board)) {
            int y = minimax(makeMove(board, x, player), depth - 1, other(player));
            if (player == 'x') {
                best = Math.max(best, y);
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, y);
                beta = Math.min(beta, best);
            }
            if (alpha >= beta)
                break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        int move = 0;
        int best = player == 'x' ? -10000 : 10000;
        for (int x : getPossibleMoves(board)) {
            String temp = makeMove(board, x, player);
            int y;
            if (version == 'a')
                y = minimax(temp, myDepth, other(player));
            else
                y = minimaxAB(temp, myDepth, other(player), -10000, 10000);
            if ((y > best && player == 'x') || (y < best && player == 'o')) {
                best = y;
                move = x + 1;
            }
        }
        return move;
    }

    public static void main(String[] args) {
        AlphaBetaPlayer ai = new AlphaBetaPlayer();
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
        System.out.println("Total moves: " + totalMoves);
        System.out.println("Win/loss ratio: " + wins / losses);
    }
}
