import java.util.*;

public class AlphaBeta {
    static int searched = 0;
    private enum Result { X, O, DRAW, NOT_OVER }
    private static final int[][] LINES = { {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6} };
    // Lists the empty squares (0-8).

    public ArrayList<Integer> getPossibleMoves(char[] s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length; i++) {
            if (s[i] == '.') {
                moves.add(i);
            }
        }
        return moves;
    }
    // Puts the player's mark on square i.

    public void makeMove(char[] board, int i, char player) {
        searched++;
        board[i] = player;
    }

    void undoMove(char[] board, int i) {
        board[i] = '.';
    }

    private Result checkBoard(char[] board) {
        for (int[] line : LINES) {
            char c = board[line[0]];
            if (c != '.' && c == board[line[1]] && c == board[line[2]]) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return getPossibleMoves(board).isEmpty() ? Result.DRAW : Result.NOT_OVER;
    }
    // +1 if x has won, -1 if o has won, otherwise 0.

    private int score(char[] board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    private char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }
    static final int LEVELS = 7;
    static boolean fast = true;

    int prune(char[] board, int d, char player, int alpha, int beta) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board) * (10 + d);
        }
        boolean isX = player == 'x';
        int best = isX ? -1000 : 1000;
        for (int idx : getPossibleMoves(board)) {
            makeMove(board, idx, player);
            int rating = prune(board, d - 1, other(player), alpha, beta);
            undoMove(board, idx);
            if (isX) {
                best = Math.max(best, rating);
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, rating);
                beta = Math.min(beta, best);
            }
            if (fast && alpha >= beta) {
                break;
            }
        }
        return best;
    }

    public int getMove(char[] board, char player) {
        int answer = -1;
        int top = player == 'x' ? -1000 : 1000;
        for (int idx : getPossibleMoves(board)) {
            makeMove(board, idx, player);
            int rating = prune(board, LEVELS, other(player), -1000, 1000);
            undoMove(board, idx);
            if ((player == 'x' && rating > top) || (player == 'o' && rating < top)) {
                top = rating;
                answer = idx;
            }
        }
        return answer + 1;
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        int wins = 0, losses = 0, draws = 0;
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            char[] board = ".........".toCharArray();
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = ai.getMove(board, turn) - 1;
                } else {
                    ArrayList<Integer> open = ai.getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                ai.makeMove(board, square, turn);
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
        System.out.printf("%,d moves in all%n", searched);
    }
}
