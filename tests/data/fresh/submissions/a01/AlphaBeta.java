// Noor Haddix, period 3
import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class AlphaBeta {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    private static int movesSearched = 0;
    private int searchDepth;
    private boolean pruning;

    public void setDepth(int d) {
        searchDepth = d;
    }

    public void setPruning(boolean on) {
        pruning = on;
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
        movesSearched++;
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
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        ArrayList<Integer> scores = new ArrayList<>();
        for (int spot : getPossibleMoves(board)) {
            scores.add(minimax(makeMove(board, spot, player), depth - 1, other(player)));
        }
        if (player == 'x') {
            return java.util.Collections.max(scores);
        }
        return java.util.Collections.min(scores);
    }

    // cant use the list trick here because we have to stop early
    private int minimaxPruned(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int best = (player == 'x') ? -1000 : 1000;
        for (int spot : getPossibleMoves(board)) {
            int s = minimaxPruned(makeMove(board, spot, player), depth - 1, other(player), alpha, beta);
            if (player == 'x' && s > best) {
                best = s;
                if (best > alpha) alpha = best;
            } else if (player == 'o' && s < best) {
                best = s;
                if (best < beta) beta = best;
            }
            if (beta <= alpha) {
                return best;
            }
        }
        return best;
    }

    public int getMove(String board, char player) {
        int choice = 0;
        int top = -1000;
        for (int spot : getPossibleMoves(board)) {
            String after = makeMove(board, spot, player);
            int s;
            if (pruning) {
                s = minimaxPruned(after, searchDepth, other(player), -1000, 1000);
            } else {
                s = minimax(after, searchDepth, other(player));
            }
            if (player == 'o') {
                s = -s; // so bigger is always better
            }
            if (s > top) {
                top = s;
                choice = spot + 1;
            }
        }
        return choice;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        AlphaBeta ai = new AlphaBeta();
        System.out.print("Search depth (5-9): ");
        ai.setDepth(Integer.parseInt(kb.nextLine().trim()));
        System.out.print("Use alpha-beta? (y/n): ");
        ai.setPruning(kb.nextLine().trim().toLowerCase().startsWith("y"));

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
        System.out.println("Moves searched: " + movesSearched);
        kb.close();
    }
}
