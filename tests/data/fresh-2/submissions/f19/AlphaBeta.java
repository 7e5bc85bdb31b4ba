import java.util.ArrayList;
import java.util.Random;

// Odalys Winterbourne, 4th hour
public class AlphaBeta {
    static int looked = 0;
    int deep;
    boolean shortcut;

    public AlphaBeta(String kind, int howDeep) {
        deep = howDeep;
        boolean shortcut = kind.equals("alphabeta");
    }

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
        looked += 1;
        return new String(copy);
    }

    int rate(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        else if (r == Result.O) return -1;
        else return 0;
    }

    private int minimax(String board, int depth, char player) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0) return rate(board);
        int b = player == 'x' ? -99 : 99;
        for (int e : getPossibleMoves(board)) {
            if (player == 'x') b = Math.max(b, minimax(makeMove(board, e, 'x'), depth - 1, 'o'));
            else b = Math.min(b, minimax(makeMove(board, e, 'o'), depth - 1, 'x'));
        }
        return b;
    }

    private int alphabeta(String board, int depth, char player, int alpha, int beta) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0) return rate(board);
        int b = player == 'x' ? -99 : 99;
        for (int e : getPossibleMoves(board)) {
            if (player == 'x') {
                b = Math.max(b, alphabeta(makeMove(board, e, 'x'), depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, b);
            } else {
                b = Math.min(b, alphabeta(makeMove(board, e, 'o'), depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, b);
            }
            if (alpha >= beta) break;
        }
        return b;
    }

    public int getMove(String board, char player) {
        int b = -99, spot = 0;
        char opp = player == 'x' ? 'o' : 'x';
        for (int e : getPossibleMoves(board)) {
            String after = makeMove(board, e, player);
            int s;
            if (shortcut) s = alphabeta(after, deep, opp, -99, 99);
            else s = minimax(after, deep, opp);
            if (opp == 'x') s = -s;
            if (s > b) {
                b = s;
                spot = e;
            }
        }
        return spot + 1;
    }

    static void test(String kind, int depth) {
        AlphaBeta p = new AlphaBeta(kind, depth);
        Random rand = new Random();
        int earlier = looked;
        for (int game = 0; game < 100; game++) {
            String board = ".........";
            for (int t = 0; p.checkBoard(board) == Result.NOT_OVER; t++) {
                char c = t % 2 == 0 ? 'x' : 'o';
                ArrayList<Integer> es = p.getPossibleMoves(board);
                board = p.makeMove(board, (t + game) % 2 == 0 ? p.getMove(board, c) - 1 : es.get(rand.nextInt(es.size())), c);
            }
        }
        System.out.println(kind + " (depth " + depth + ") looked at " + (looked - earlier) + " moves");
    }

    public static void main(String[] args) {
        int depth = 6;
        test("minimax", depth);
        test("alphabeta", depth);
    }
}
