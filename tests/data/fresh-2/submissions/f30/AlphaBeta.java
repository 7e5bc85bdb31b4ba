import java.util.ArrayList;
import java.util.Random;

// Rosalind Etxeberria-Poole
public class AlphaBeta {
    static int c = 0;
    static int depthNow;
    static int algo; // 0 = minimax 1 = alpha beta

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
        c++;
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

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result check = checkBoard(board);
        if (check == Result.X) return 1;
        if (check == Result.O) return -1;
        if (depth == 0) return 0;
        if (check == Result.DRAW) return 0;
        int keep = player == 'x' ? -6 : 6;
        for (int m : getPossibleMoves(board)) {
            String b2 = makeMove(board, m, player);
            int s = minimax(b2, depth - 1, player == 'x' ? 'o' : 'x', alpha, beta);
            keep = player == 'x' ? Math.max(keep, s) : Math.min(keep, s);
            alpha = player == 'x' ? Math.max(alpha, keep) : alpha;
            beta = player == 'o' ? Math.min(beta, keep) : beta;
            if (algo == 1 && alpha >= beta) break;
        }
        return keep;
    }

    public int getMove(String board, char player) {
        int keep = player == 'x' ? -6 : 6;
        int m2 = 0;
        for (int m : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, m, player), depthNow, player == 'x' ? 'o' : 'x', -6, 6);
            if (player == 'x' ? s > keep : s < keep) {
                keep = s;
                m2 = m;
            }
        }
        return m2 + 1;
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        Random rand = new Random();
        int[][] data = new int[9][2];
        for (depthNow = 5; depthNow <= 9; depthNow++) {
            System.out.println("working on depth " + depthNow + "...");
            for (algo = 0; algo <= 1; algo++) {
                int was = c;
                for (int game = 0; game < 100; game++) {
                    String board = ".........";
                    int k = 0;
                    while (ai.checkBoard(board) == Result.NOT_OVER) {
                        char p = k % 2 == 0 ? 'x' : 'o';
                        ArrayList<Integer> ms = ai.getPossibleMoves(board);
                        int m = k % 2 == game % 2 ? ai.getMove(board, p) - 1 : ms.get(rand.nextInt(ms.size()));
                        board = ai.makeMove(board, m, p);
                        k++;
                    }
                }
                data[depthNow][algo] = c - was;
            }
        }
        for (int d = 9; d >= 5; d--) {
            System.out.println("depth " + d + ": minimax " + data[d][0] + ", alpha beta " + data[d][1]);
        }
    }
}
