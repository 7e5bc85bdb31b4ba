import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

// Submitted by Thandiwe Larkspur
public class AlphaBeta {
    static int work = 0;

    enum Algorithm { MINIMAX, ALPHA_BETA }

    int horizon;
    Algorithm algorithm;

    AlphaBeta() {
        this(9, Algorithm.ALPHA_BETA);
    }

    AlphaBeta(int h, Algorithm a) {
        horizon = h;
        algorithm = a;
    }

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
        work++;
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

    // ply counts UP from 0, that made more sense to me
    private int minimax(String board, int ply, char player, int alpha, int beta) {
        Result r = checkBoard(board);
        if (r != Result.NOT_OVER) return r == Result.DRAW ? 0 : (r == Result.X ? 1 : -1);
        if (ply >= horizon) return 0;
        int value = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int cell : getPossibleMoves(board)) {
            int reply = minimax(makeMove(board, cell, player), ply + 1, swap(player), alpha, beta);
            if (prefers(player, reply, value)) value = reply;
            if (algorithm == Algorithm.MINIMAX) continue;
            if (player == 'x') alpha = Math.max(alpha, value);
            if (player == 'o') beta = Math.min(beta, value);
            if (alpha >= beta) break;
        }
        return value;
    }

    boolean prefers(char player, int a, int b) { return player == 'x' ? a > b : a < b; }

    char swap(char player) { return player != 'x' ? 'x' : 'o'; }

    public int getMove(String board, char player) {
        int value = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        int keep = 0;
        for (int cell : getPossibleMoves(board)) {
            int reply = minimax(makeMove(board, cell, player), 0, swap(player), Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (prefers(player, reply, value)) {
                value = reply;
                keep = cell;
            }
        }
        return keep + 1;
    }

    void report() {
        Random rand = new Random();
        long t0 = System.currentTimeMillis();
        int w0 = work;
        for (int gamesLeft = 100; gamesLeft > 0; gamesLeft--) {
            char ai = gamesLeft % 2 == 0 ? 'x' : 'o', turn = 'x';
            String board = ".........";
            while (checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> cells = getPossibleMoves(board);
                int cell = turn == ai ? getMove(board, turn) - 1 : cells.get(rand.nextInt(cells.size()));
                board = makeMove(board, cell, turn);
                turn = swap(turn);
            }
        }
        System.out.println(algorithm + " depth=" + horizon + " moves=" + (work - w0) + " time=" + (System.currentTimeMillis() - t0) + "ms");
    }

    public static void main(String[] args) {
        System.out.println("Type one depth, or anything else for the whole table:");
        Scanner in = new Scanner(System.in);
        int from = 9, to = 5;
        if (in.hasNextInt()) from = to = in.nextInt();
        for (int d = from; d >= to; d--) {
            for (Algorithm a : Algorithm.values()) new AlphaBeta(d, a).report();
        }
    }
}
