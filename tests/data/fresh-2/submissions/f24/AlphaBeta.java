import java.io.*;
import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta { // Mirabel Stroud-Iyer
    static int cnt = 0, d;
    static boolean smart;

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
        cnt += 1;
        return new String(copy);
    }

    private int minimax(String board, int depth, char player, int lo, int hi) {
        Result res = checkBoard(board);
        if (res == Result.X || res == Result.O) return res == Result.X ? 1 : -1;
        if (res == Result.DRAW || depth == 0) return 0;
        int out = player == 'x' ? -3 : 3;
        for (int k : getPossibleMoves(board)) {
            int got = minimax(makeMove(board, k, player), depth - 1, player == 'x' ? 'o' : 'x', lo, hi);
            if (player == 'x' && got > out) {
                out = got;
                lo = Math.max(lo, out);
            } else if (player == 'o' && got < out) {
                out = got;
                hi = Math.min(hi, out);
            }
            if (smart && lo >= hi) break;
        }
        return out;
    }

    public int getMove(String board, char player) {
        int out = player == 'x' ? -3 : 3, mv = 0;
        for (int k : getPossibleMoves(board)) {
            int got = minimax(makeMove(board, k, player), d, player == 'x' ? 'o' : 'x', -3, 3);
            if (player == 'x' ? got > out : got < out) {
                out = got;
                mv = k;
            }
        }
        return mv + 1;
    }

    int runGames() {
        int c0 = cnt;
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            String s = ".........";
            char now = 'x';
            while (checkBoard(s) == Result.NOT_OVER) {
                ArrayList<Integer> ks = getPossibleMoves(s);
                s = makeMove(s, now == (game % 2 == 0 ? 'x' : 'o') ? getMove(s, now) - 1 : ks.get(rand.nextInt(ks.size())), now);
                now = now == 'x' ? 'o' : 'x';
            }
        }
        return cnt - c0;
    }

    public static void main(String[] args) {
        AlphaBeta t = new AlphaBeta();
        String table = "depth,minimax,alpha beta\n";
        for (d = 9; d >= 5; d--) {
            smart = false;
            table += d + "," + t.runGames();
            smart = true;
            table += "," + t.runGames() + "\n";
        }
        System.out.print(table);
        // added this so I dont have to copy paste
        FileWriter fw = new FileWriter("results.csv");
        fw.write(table);
        fw.close();
    }
}
