import java.util.*;

public class AlphaBetaPlayer {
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
    static final int PLIES = 7;
    static int mode = 2;
    // 1 is plain, 2 is pruned

    int minimax(String board, int d, char player) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int extreme = player == 'x' ? -1000 : 1000;
        for (int pos : getPossibleMoves(board)) {
            int outcome = minimax(makeMove(board, pos, player), d - 1, other(player));
            extreme = player == 'x' ? Math.max(extreme, outcome) : Math.min(extreme, outcome);
        }
        return extreme;
    }

    int abSearch(String board, int d, char player, int a, int b) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        boolean isX = player == 'x';
        int extreme = isX ? -1000 : 1000;
        for (int pos : getPossibleMoves(board)) {
            String next = makeMove(board, pos, player);
            int outcome = abSearch(next, d - 1, other(player), a, b);
            if (isX) {
                extreme = Math.max(extreme, outcome);
                a = Math.max(a, extreme);
            } else {
                extreme = Math.min(extreme, outcome);
                b = Math.min(b, extreme);
            }
            if (a >= b) {
                break;
            }
        }
        return extreme;
    }

    public int getMove(String board, char player) {
        int chosen = 0;
        int top = -1000;
        for (int pos : getPossibleMoves(board)) {
            String child = makeMove(board, pos, player);
            int outcome = mode == 1 ? minimax(child, PLIES, other(player)) : abSearch(child, PLIES, other(player), -1000, 1000);
            if (player == 'o') outcome = -outcome;
            if (outcome > top) {
                top = outcome;
                chosen = pos;
            }
        }
        return chosen + 1;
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
        System.out.println("Moves searched: " + searched);
    }
}
