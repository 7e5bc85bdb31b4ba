import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

/* Tobias Wrenlow
 * AI block C
 * just hit enter twice for the normal settings */
public class AlphaBeta {
    static int count;
    static int howDeep = 9;
    static boolean ab = true;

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
        count += 1;
        return new String(copy);
    }

    int points(Result r) {
        return r == Result.X ? 1 : r == Result.O ? -1 : 0;
    }

    private int minimax(String board, int depth, char player) {
        Result r = checkBoard(board);
        if (r != Result.NOT_OVER || depth <= 0) return points(r);
        ArrayList<Integer> scores = new ArrayList<>();
        for (int m : getPossibleMoves(board))
            scores.add(minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x'));
        return player == 'x' ? java.util.Collections.max(scores) : java.util.Collections.min(scores);
    }

    private int minimax(String board, int depth, char player, int a, int b) {
        Result r = checkBoard(board);
        if (r != Result.NOT_OVER || depth <= 0) return points(r);
        if (player == 'x') {
            int hi = -999;
            for (int m : getPossibleMoves(board)) {
                int v = minimax(makeMove(board, m, 'x'), depth - 1, 'o', a, b);
                if (v > hi) hi = v;
                if (hi > a) a = hi;
                if (b <= a) return hi;
            }
            return hi;
        }
        int lo = 999;
        for (int m : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, m, 'o'), depth - 1, 'x', a, b);
            if (v < lo) lo = v;
            if (lo < b) b = lo;
            if (b <= a) return lo;
        }
        return lo;
    }

    public int getMove(String board, char player) {
        char them = player == 'x' ? 'o' : 'x';
        int pick = -1, pickScore = 0;
        for (int m : getPossibleMoves(board)) {
            String nb = makeMove(board, m, player);
            int v = ab ? minimax(nb, howDeep, them, -999, 999) : minimax(nb, howDeep, them);
            if (pick == -1 || (player == 'x' && v > pickScore) || (player == 'o' && v < pickScore)) {
                pick = m;
                pickScore = v;
            }
        }
        return pick + 1;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Depth? (enter = 9) ");
        String typed = kb.hasNextLine() ? kb.nextLine().trim() : "";
        if (!typed.isEmpty()) howDeep = Integer.parseInt(typed);
        System.out.print("Use alpha beta? (y/n) ");
        typed = kb.hasNextLine() ? kb.nextLine().trim() : "";
        ab = !typed.equalsIgnoreCase("n");
        System.out.println();

        AlphaBeta bot = new AlphaBeta();
        Random rand = new Random();
        int w = 0, l = 0, t = 0;
        for (int game = 0; game < 100; game++) {
            char side = game % 2 == 0 ? 'x' : 'o';
            char up = 'x';
            String board = ".........";
            do {
                if (up == side) {
                    board = bot.makeMove(board, bot.getMove(board, up) - 1, up);
                } else {
                    ArrayList<Integer> left = bot.getPossibleMoves(board);
                    board = bot.makeMove(board, left.get(rand.nextInt(left.size())), up);
                }
                up = up == 'x' ? 'o' : 'x';
            } while (bot.checkBoard(board) == Result.NOT_OVER);
            int p = bot.points(bot.checkBoard(board));
            if (side == 'o') p = -p;
            if (p > 0) w++;
            else if (p < 0) l++;
            else t++;
        }
        System.out.println("won " + w + " lost " + l + " tied " + t);
        System.out.println("total number of moves = " + count);
    }
}
