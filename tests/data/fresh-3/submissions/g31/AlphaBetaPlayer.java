import java.util.*;

public class AlphaBetaPlayer {
    enum Result { X, O, DRAW, NOT_OVER }

    static int positions = 0;
    static int plies = 5;
    static boolean withPruning = true;

    /** @return a copy of board with player's letter at i */
    public String makeMove(String board, int i, char player) {
        positions++;
        return new StringBuilder(board).replace(i, i + 1, "" + player).toString();
    }

    /** @return indexes nobody has taken */
    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> vacant = new ArrayList<>();
        for (int i = 0; i < 9; i++) if (s.charAt(i) == '.') vacant.add(i);
        return vacant;
    }

    /** @return who has won, if anyone */
    private Result checkBoard(String s) {
        int[][] sets = {{0,3,6},{1,4,7},{2,5,8},{0,1,2},{3,4,5},{6,7,8},{2,4,6},{0,4,8}};
        for (int[] set : sets) {
            int xs = 0, os = 0;
            for (int i : set) {
                if (s.charAt(i) == 'x') xs++;
                if (s.charAt(i) == 'o') os++;
            }
            if (xs == 3) return Result.X;
            if (os == 3) return Result.O;
        }
        return s.contains(".") ? Result.NOT_OVER : Result.DRAW;
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result res = checkBoard(board);
        if (res == Result.X) return 1;
        if (res == Result.O) return -1;
        if (res == Result.DRAW || depth == 0) return 0;
        int value = player == 'x' ? -10 : 10;
        for (int i : getPossibleMoves(board)) {
            String next = makeMove(board, i, player);
            if (player == 'x') {
                value = Math.max(value, minimax(next, depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, value);
            } else {
                value = Math.min(value, minimax(next, depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, value);
            }
            if (withPruning && alpha >= beta) break;
        }
        return value;
    }

    /** @return 1 through 9 */
    public int getMove(String board, char player) {
        int bestValue = -10;
        int bestIndex = 0;
        for (int i : getPossibleMoves(board)) {
            int value = minimax(makeMove(board, i, player), plies, player == 'x' ? 'o' : 'x', -10, 10);
            if (player == 'o') value = -value;
            if (value > bestValue) {
                bestIndex = i;
            }
        }
        return bestIndex + 1;
    }

    public static void main(String[] args) {
        AlphaBetaPlayer abp = new AlphaBetaPlayer();
        Random chance = new Random();
        int wins = 0;
        for (int i = 0; i < 100; i++) {
            String board = ".........";
            for (int k = 0; abp.checkBoard(board) == Result.NOT_OVER; k++) {
                char letter = k % 2 == 0 ? 'x' : 'o';
                int index = (i + k) % 2 == 0 ? abp.getMove(board, letter) - 1 : abp.getPossibleMoves(board).get(chance.nextInt(9 - k));
                board = abp.makeMove(board, index, letter);
            }
            if (abp.checkBoard(board) == (i % 2 == 0 ? Result.X : Result.O)) wins++;
        }
        System.out.println("Wins: " + wins + "/100");
        System.out.println("Moves: " + positions);
    }
}
