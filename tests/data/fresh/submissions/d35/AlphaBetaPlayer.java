import java.util.*;

public class AlphaBetaPlayer {
    static int numMoves = 0;
    private enum Result { X, O, DRAW, NOT_OVER }
    private static final int[][] LINES = { {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6} };
    // Lists the empty squares (0-8).

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        return moves;
    }
    // Returns a new board with the player's mark on square i.

    public String makeMove(String board, int i, char player) {
        numMoves++;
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
    // +1 if x has won, -1 if o has won, otherwise 0.

    private int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    private char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }
    static final int MAX_DEPTH = 8;

    List<Integer> goodFirst(String board) {
        List<Integer> list = new ArrayList<>();
        for (int i : new int[] {4, 0, 2, 6, 8, 1, 3, 5, 7}) {
            if (board.charAt(i) == '.') list.add(i);
        }
        return list;
    }

    int evaluate(String board, int ply, char player, int lo, int hi) {
        if (ply == 0 || checkBoard(board) != Result.NOT_OVER) {
            return player == 'x' ? score(board) : -score(board);
        }
        int extreme = -1000;
        for (int move : goodFirst(board)) {
            int outcome = -evaluate(makeMove(board, move, player), ply - 1, other(player), -hi, -lo);
            if (outcome > extreme) extreme = outcome;
            if (extreme > lo) lo = extreme;
            if (lo >= hi) break;
        }
        return extreme;
    }

    public int getMove(String board, char player) {
        int where = -1, top = -1000;
        for (int move : goodFirst(board)) {
            String child = makeMove(board, move, player);
            int outcome = -evaluate(child, MAX_DEPTH - 1, other(player), -1000, 1000);
            if (outcome > top) {
                where = move;
                top = outcome;
            }
        }
        return where + 1;
    }

    public static void main(String[] args) {
        AlphaBetaPlayer ai = new AlphaBetaPlayer();
        int wins = 0, losses = 0, draws = 0;
        Random rand = new Random();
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
        System.out.println(numMoves);
    }
}
