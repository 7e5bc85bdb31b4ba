import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    static int counter = 0;
    static int depthToSearch = 5;
    static boolean usePruning = false;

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
        counter++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        System.out.println("move number " + counter + ": trying " + player + " at square " + i + ", the board was " + board + " and now it is " + new String(cells));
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

    // still loses sometimes?? not sure why
    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result now = checkBoard(board);
        if (now == Result.X) return 1;
        if (now == Result.O) return -1;
        if (now == Result.DRAW) return 0;
        if (depth == 0) return 0;

        if (player == 'x') {
            int maxEval = -100;
            for (int box : getPossibleMoves(board)) {
                String child = makeMove(board, box, 'x');
                maxEval = Math.max(maxEval, minimax(child, depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, maxEval);
                if (usePruning && beta <= alpha) break;
            }
            return maxEval;
        } else {
            int minEval = 100;
            for (int box : getPossibleMoves(board)) {
                String child = makeMove(board, box, 'x');
                minEval = Math.min(minEval, minimax(child, depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, minEval);
                if (usePruning && beta <= alpha) break;
            }
            return minEval;
        }
    }

    public int getMove(String board, char player) {
        int bestBox = -1;
        int bestEval = player == 'x' ? -100 : 100;
        for (int box : getPossibleMoves(board)) {
            int eval = minimax(makeMove(board, box, player), depthToSearch, other(player), -100, 100);
            boolean goodForX = player == 'x' && eval > bestEval;
            boolean goodForO = player == 'o' && eval < bestEval;
            if (goodForX || goodForO) {
                bestEval = eval;
                bestBox = box;
            }
        }
        return bestBox + 1;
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
        System.out.println("Total: " + counter);
    }
}
