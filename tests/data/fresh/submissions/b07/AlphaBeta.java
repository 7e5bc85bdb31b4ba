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

    static int moveCount;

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
        moveCount++;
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

    static int xTurn(String board, int depth, int alpha, int beta, boolean ab) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0) return score(board);
        int high = -999;
        for (int s : getPossibleMoves(board)) {
            high = Math.max(high, oTurn(makeMove(board, s, 'x'), depth - 1, alpha, beta, ab));
            if (ab) {
                if (high >= beta) return high;
                if (high > alpha) alpha = high;
            }
        }
        return high;
    }

    static int oTurn(String board, int depth, int alpha, int beta, boolean ab) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0) return score(board);
        int low = 999;
        for (int s : getPossibleMoves(board)) {
            low = Math.min(low, xTurn(makeMove(board, s, 'o'), depth - 1, alpha, beta, ab));
            if (ab) {
                if (low <= alpha) return low;
                if (low < beta) beta = low;
            }
        }
        return low;
    }

    public static int getMove(String board, char player, int depth, boolean ab) {
        int chosen = -1;
        int chosenScore = -999;
        for (int s : getPossibleMoves(board)) {
            String next = makeMove(board, s, player);
            int sc;
            if (player == 'x') {
                sc = oTurn(next, depth, -999, 999, ab);
            } else {
                sc = -xTurn(next, depth, -999, 999, ab);
            }
            if (sc > chosenScore) {
                chosen = s;
                chosenScore = sc;
            }
        }
        return chosen + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("=== TIC TAC TOE EXPERIMENT ===");
        System.out.println("1) Regular minimax");
        System.out.println("2) Alpha-beta");
        System.out.print("Choice: ");
        int menu = in.nextInt();
        int depth;
        do {
            System.out.print("Depth (1-9): ");
            depth = in.nextInt();
        } while (depth < 1 || depth > 9);

        Random rand = new Random();
        int wins = 0, losses = 0, draws = 0;
        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = getMove(board, turn, depth, menu == 2) - 1;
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
        System.out.println("Games played: " + (wins + losses + draws));
        System.out.println("Wins: " + wins);
        System.out.println("Losses: " + losses);
        System.out.println("Draws: " + draws);
        System.out.println("Total moves: " + moveCount);
    }
}
