import java.util.ArrayList;
import java.util.Random;

// Name: Priya Thistlewood
public class AlphaBeta {
    public static final int SEARCH_DEPTH = 8;
    public static final boolean USE_ALPHA_BETA = true; // false for the first half of the lab
    public static int numMoves = 0;
    static Random dice = new Random();

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                open.add(i);
            }
        }
        return open;
    }

    public String makeMove(String board, int i, char player) {
        numMoves++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board) {
        for (int[] l : LINES) {
            char first = board.charAt(l[0]);
            if (first == '.') continue;
            if (board.charAt(l[1]) == first && board.charAt(l[2]) == first) {
                return first == 'x' ? Result.X : Result.O;
            }
        }
        if (board.indexOf('.') < 0) return Result.DRAW;
        return Result.NOT_OVER;
    }

    private int minimax(String board, int depth, char player, double alpha, double beta) {
        Result state = checkBoard(board);
        if (state == Result.X) return 1;
        if (state == Result.O) return -1;
        if (state == Result.DRAW || depth == 0) return 0;

        double best;
        if (player == 'x') {
            best = Double.NEGATIVE_INFINITY;
            for (int sq : getPossibleMoves(board)) {
                best = Math.max(best, minimax(makeMove(board, sq, 'x'), depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, best);
                if (USE_ALPHA_BETA && alpha >= beta) break;
            }
        } else {
            best = Double.POSITIVE_INFINITY;
            for (int sq : getPossibleMoves(board)) {
                best = Math.min(best, minimax(makeMove(board, sq, 'o'), depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, best);
                if (USE_ALPHA_BETA && alpha >= beta) break;
            }
        }
        return (int) best;
    }

    public int getMove(String board, char player) {
        ArrayList<Integer> squares = getPossibleMoves(board);
        int[] scores = new int[squares.size()];
        for (int k = 0; k < scores.length; k++) {
            scores[k] = minimax(makeMove(board, squares.get(k), player), SEARCH_DEPTH, flip(player),
                    Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        int at = 0;
        for (int k = 1; k < scores.length; k++) {
            if (player == 'x' ? scores[k] > scores[at] : scores[k] < scores[at]) at = k;
        }
        return squares.get(at) + 1;
    }

    static char flip(char c) {
        return (char) ('x' + 'o' - c);
    }

    Result play(char computer, boolean show) {
        String board = ".........";
        for (char turn = 'x'; checkBoard(board) == Result.NOT_OVER; turn = flip(turn)) {
            ArrayList<Integer> free = getPossibleMoves(board);
            int sq = turn == computer ? getMove(board, turn) - 1 : free.get(dice.nextInt(free.size()));
            board = makeMove(board, sq, turn);
            if (show) System.out.println(board.substring(0, 3) + "\n" + board.substring(3, 6) + "\n" + board.substring(6) + "\n");
        }
        return checkBoard(board);
    }

    public static void main(String[] args) {
        AlphaBeta me = new AlphaBeta();
        System.out.println("Here is a sample game so you can see it works:");
        System.out.println("Winner: " + me.play('x', true));
        int usedByDemo = numMoves;

        int lost = 0;
        for (int game = 1; game <= 100; game++) {
            char side = game % 2 == 1 ? 'x' : 'o';
            if (me.play(side, false) == (side == 'x' ? Result.O : Result.X)) lost++;
        }
        System.out.println("Games lost: " + lost);
        System.out.println("Moves searched (not counting the sample): " + (numMoves - usedByDemo));
    }
}
