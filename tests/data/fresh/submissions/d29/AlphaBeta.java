import java.util.*;

public class AlphaBeta {
    static int searched = 0;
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
        searched++;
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
    static int reach;
    static boolean doPrune;
    static StringBuilder log = new StringBuilder();

    int abSearch(String board, int depth, char player, int lo, int hi) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        log.append("looking at ").append(board).append(" for player ").append(player).append(" with depth ").append(depth).append(System.lineSeparator());
        boolean isX = player == 'x';
        int v = isX ? -1000 : 1000;
        for (int idx : getPossibleMoves(board)) {
            String next = makeMove(board, idx, player);
            int rating = abSearch(next, depth - 1, other(player), lo, hi);
            if (isX) {
                v = Math.max(v, rating);
                lo = Math.max(lo, v);
            } else {
                v = Math.min(v, rating);
                hi = Math.min(hi, v);
            }
            if (doPrune && lo >= hi) {
                break;
            }
        }
        return v;
    }

    public int getMove(String board, char player) {
        int chosen = -1;
        int high = player == 'x' ? -1000 : 1000;
        for (int idx : getPossibleMoves(board)) {
            String child = makeMove(board, idx, player);
            int rating = abSearch(child, reach, other(player), -1000, 1000);
            if ((player == 'x' && rating > high) || (player == 'o' && rating < high)) {
                high = rating;
                chosen = idx;
            }
        }
        return chosen + 1;
    }

    static void playGames(AlphaBeta ai) {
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
    }

    public static void main(String[] args) {
        for (int n = 0; n < 10; n++) {
            reach = 9 - n % 5;
            doPrune = n >= 5;
            int before = searched;
            playGames(new AlphaBeta());
            System.out.println("depth " + reach + (doPrune ? " alpha-beta " : " minimax ") + (searched - before));
        }
    }
}
