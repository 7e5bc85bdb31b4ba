import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {
    // Callum Featherstonhaugh-Ng
    static int searched = 0;
    static int DEPTH = 7;       // changed this by hand for each row
    static boolean CUT = true;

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
        searched += 1;
        return new String(copy);
    }

    private boolean stop(String board, int depth) {
        return depth < 1 || checkBoard(board) != Result.NOT_OVER;
    }

    private int utility(String board) {
        return switch (checkBoard(board)) {
            case X -> 1;
            case O -> -1;
            default -> 0;
        };
    }

    private int maxValue(String board, int depth, int alpha, int beta) {
        if (stop(board, depth)) return utility(board);
        int v = Integer.MIN_VALUE;
        for (int a : getPossibleMoves(board)) {
            v = Math.max(v, minValue(makeMove(board, a, 'x'), depth - 1, alpha, beta));
            if (CUT && v >= beta) return v;
            alpha = Math.max(alpha, v);
        }
        return v;
    }

    private int minValue(String board, int depth, int alpha, int beta) {
        if (stop(board, depth)) return utility(board);
        int v = Integer.MAX_VALUE;
        for (int a : getPossibleMoves(board)) {
            v = Math.min(v, maxValue(makeMove(board, a, 'o'), depth - 1, alpha, beta));
            if (CUT && v <= alpha) return v;
            beta = Math.min(beta, v);
        }
        return v;
    }

    public int getMove(String board, char player) {
        int move = 0, record = -2;
        for (int a : getPossibleMoves(board)) {
            String child = makeMove(board, a, player);
            int v = player == 'x' ? minValue(child, DEPTH, Integer.MIN_VALUE, Integer.MAX_VALUE)
                                  : -maxValue(child, DEPTH, Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (v > record) {
                record = v;
                move = a;
            }
        }
        return move + 1;
    }

    public static void main(String[] args) {
        AlphaBeta player = new AlphaBeta();
        Random rng = new Random();
        int[] outcomes = new int[3]; // loss, draw, win
        int games = 0;
        while (games < 100) {
            char mine = games % 2 == 0 ? 'x' : 'o';
            char next = 'x';
            String board = ".........";
            while (player.checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> options = player.getPossibleMoves(board);
                int at = options.get(rng.nextInt(options.size()));
                if (next == mine) at = player.getMove(board, next) - 1;
                board = player.makeMove(board, at, next);
                next = next == 'x' ? 'o' : 'x';
            }
            outcomes[1 + player.utility(board) * (mine == 'x' ? 1 : -1)]++;
            games++;
        }
        System.out.println(games + " games: " + outcomes[2] + " W / " + outcomes[0] + " L / " + outcomes[1] + " D");
        System.out.println("Searched " + searched + " moves");
    }
}
