import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {
    // Juniper Castellane per 6
    static int ticker = 0;
    static int level;
    static String mode;

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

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
        char[] copy = board.toCharArray();
        copy[i] = player;
        ticker += 1;
        return new String(copy);
    }

    // faster wins are worth more so it stops toying with the opponent
    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1 + depth;
        if (r == Result.O) return -1 - depth;
        if (r == Result.DRAW || depth == 0) return 0;
        int best = player == 'x' ? -50 : 50;
        for (int m : getPossibleMoves(board)) {
            if (player == 'x') {
                best = Math.max(best, minimax(makeMove(board, m, 'x'), depth - 1, 'o', alpha, beta));
                if (best > alpha) alpha = best;
            } else {
                best = Math.min(best, minimax(makeMove(board, m, 'o'), depth - 1, 'x', alpha, beta));
                if (best < beta) beta = best;
            }
            if (alpha >= beta && mode.equals("AB")) break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        Integer best = null;
        int square = 0;
        for (int m : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, m, player), level, player == 'x' ? 'o' : 'x', -50, 50);
            if (best == null || (player == 'x' ? s > best : s < best)) {
                best = s;
                square = m + 1;
            }
        }
        return square;
    }

    void oneGame(char me) {
        String board = ".........";
        char turn = 'x';
        while (checkBoard(board) == Result.NOT_OVER) {
            ArrayList<Integer> ms = getPossibleMoves(board);
            int m = turn == me ? getMove(board, me) - 1 : ms.get(new Random().nextInt(ms.size()));
            board = makeMove(board, m, turn);
            turn = turn == 'x' ? 'o' : 'x';
        }
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        int last = 0;
        for (level = 5; level <= 9; level++) {
            System.out.println("== depth " + level + " ==");
            for (String m : new String[] {"MM", "AB", "AB"}) { // AB twice to check its consistent
                mode = m;
                for (int game = 0; game < 100; game++) ai.oneGame(game % 2 == 0 ? 'x' : 'o');
                System.out.println(mode + " moves: " + (ticker - last));
                last = ticker;
            }
        }
    }
}
