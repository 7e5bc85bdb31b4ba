import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {
    /* Tavish Lindqvist-Amaro */
    public static int numSearched = 0;
    public static int DEPTH = 6;
    public static boolean PRUNING = true;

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
        numSearched += 1;
        return new String(copy);
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result result = checkBoard(board);
        if (result != Result.NOT_OVER || depth <= 0) {
            if (result == Result.X) return +1;
            if (result == Result.O) return -1;
            return 0;
        }
        if (player == 'x') {
            int bestForX = Integer.MIN_VALUE;
            for (int option : getPossibleMoves(board)) {
                int val = minimax(makeMove(board, option, 'x'), --depth, 'o', alpha, beta);
                bestForX = Math.max(bestForX, val);
                alpha = Math.max(alpha, bestForX);
                if (PRUNING && alpha >= beta) break;
            }
            return bestForX;
        } else {
            int bestForO = Integer.MAX_VALUE;
            for (int option : getPossibleMoves(board)) {
                int val = minimax(makeMove(board, option, 'o'), --depth, 'x', alpha, beta);
                bestForO = Math.min(bestForO, val);
                beta = Math.min(beta, bestForO);
                if (PRUNING && alpha >= beta) break;
            }
            return bestForO;
        }
    }

    public int getMove(String board, char player) {
        int want = player == 'x' ? 1 : -1;
        int closest = 3, chosen = 0;
        for (int option : getPossibleMoves(board)) {
            int val = minimax(makeMove(board, option, player), DEPTH, want == 1 ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (Math.abs(want - val) < closest) {
                closest = Math.abs(want - val);
                chosen = option;
            }
        }
        return chosen + 1;
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        Random rand = new Random();
        final int games = 100;
        StringBuilder log = new StringBuilder();
        for (int g = 0; g < games; g++) {
            String board = ".........";
            char turn = 'x', me = g % 2 == 0 ? 'x' : 'o';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> options = ai.getPossibleMoves(board);
                int option = turn != me ? options.get(rand.nextInt(options.size())) : ai.getMove(board, me) - 1;
                board = ai.makeMove(board, option, turn);
                turn = turn == 'x' ? 'o' : 'x';
            }
            Result r = ai.checkBoard(board);
            log.append(r == Result.DRAW ? 'D' : (r == Result.X) == (me == 'x') ? 'W' : 'L');
        }
        System.out.println(log);
        System.out.println("Moves searched over " + games + " games: " + numSearched);
    }
}
