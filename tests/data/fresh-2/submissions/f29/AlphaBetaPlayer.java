import java.util.ArrayList;
import java.util.Random;

/**
 * Alpha beta lab
 * @author Noor Bellweather
 */
public class AlphaBetaPlayer {
    static int total = 0;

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
        total++;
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

    private char enemy(char p) {
        if (p == 'o') return 'x';
        return 'o';
    }

    private int minimax(String board, int depth, char player, int alpha, int beta, boolean prune) {
        Result who = checkBoard(board);
        if (who == Result.X) return 1;
        if (who == Result.O) return -1;
        ArrayList<Integer> choices = getPossibleMoves(board);
        if (choices.isEmpty() || depth == 0) return 0;

        int low = 1000, high = -1000;
        for (int c : choices) {
            int s = minimax(makeMove(board, c, player), depth - 1, enemy(player), alpha, beta, prune);
            low = Math.min(low, s);
            high = Math.max(high, s);
            if (prune) {
                if (player == 'x') alpha = Math.max(alpha, high);
                else beta = Math.min(beta, low);
                if (alpha >= beta) break;
            }
        }
        return player == 'x' ? high : low;
    }

    public int getMove(String board, char player, int depth, boolean prune) {
        int bestSquare = -1;
        int bestSoFar = player == 'x' ? -1000 : 1000;
        for (int c : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, c, player), depth, enemy(player), -1000, 1000, prune);
            boolean better = player == 'x' ? s >= bestSoFar : s <= bestSoFar;
            if (better) {
                bestSoFar = s;
                bestSquare = c;
            }
        }
        return bestSquare + 1;
    }

    static void trial(int depth, boolean prune) {
        AlphaBetaPlayer ai = new AlphaBetaPlayer();
        Random random = new Random();
        for (int game = 0; game < 100; game++) {
            String board = ".........";
            char turn = 'x', aiMark = game % 2 == 0 ? 'x' : 'o';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                int pos;
                if (turn != aiMark) {
                    ArrayList<Integer> choices = ai.getPossibleMoves(board);
                    pos = choices.get(random.nextInt(choices.size()));
                } else {
                    pos = ai.getMove(board, turn, depth, prune) - 1;
                }
                board = ai.makeMove(board, pos, turn);
                turn = ai.enemy(turn);
            }
        }
    }

    public static void main(String[] args) {
        int[] depths = {9, 8, 7, 6, 5};
        int[] xs = new int[5], ys = new int[5];
        for (int i = 0; i < depths.length; i++) {
            int a = total;
            trial(depths[i], false);
            int b = total;
            trial(depths[i], true);
            xs[i] = b - a;
            ys[i] = total - b;
        }
        System.out.println("Depth |    Minimax | Alpha-beta | Ratio");
        for (int i = 0; i < depths.length; i++) {
            System.out.printf("%5d | %10d | %10d | %.2f%n", depths[i], xs[i], ys[i], (double) xs[i] / ys[i]);
        }
    }
}
