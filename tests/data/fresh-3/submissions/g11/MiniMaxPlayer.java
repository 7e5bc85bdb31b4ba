import java.util.ArrayList;
import java.util.Random;

/**
 * Period 4 - pruning lab.
 * Runs every depth with both searches so I can paste the table.
 */
public class MiniMaxPlayer {
    enum Result { X_WINS, O_WINS, TIE, PLAYING }

    private static int totalMoves = 0;
    private static final int[][] TRIPLES = {{0,4,8},{2,4,6},{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8}};
    private final int maxDepth;
    private final boolean smart;

    public MiniMaxPlayer(int maxDepth, boolean smart) {
        this.maxDepth = maxDepth;
        this.smart = smart;
    }

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> result = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (s.charAt(i) == '.') result.add(i);
        }
        return result;
    }

    public String makeMove(String board, int i, char player) {
        totalMoves++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String s) {
        for (int[] t : TRIPLES) {
            char c = s.charAt(t[0]);
            if (c != '.' && s.charAt(t[1]) == c && s.charAt(t[2]) == c) return c == 'x' ? Result.X_WINS : Result.O_WINS;
        }
        return s.indexOf('.') < 0 ? Result.TIE : Result.PLAYING;
    }

    private static int points(Result r) {
        return switch (r) {
            case X_WINS -> 1;
            case O_WINS -> -1;
            default -> 0;
        };
    }

    private static char flip(char c) { return c == 'x' ? 'o' : 'x'; }

    private int minimax(String board, int depth, char player) {
        Result r = checkBoard(board);
        if (r != Result.PLAYING || depth == 0) return points(r);
        int best = player == 'x' ? -2 : 2;
        for (int m : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, m, player), depth - 1, flip(player));
            best = player == 'x' ? Math.max(best, v) : Math.min(best, v);
        }
        return best;
    }

    private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
        Result r = checkBoard(board);
        if (r != Result.PLAYING || depth == 0) return points(r);
        for (int m : getPossibleMoves(board)) {
            int v = alphaBeta(makeMove(board, m, player), depth - 1, flip(player), alpha, beta);
            if (player == 'x') alpha = Math.max(alpha, v);
            else beta = Math.min(beta, v);
            if (alpha >= beta) break;
        }
        return player == 'x' ? alpha : beta;
    }

    public int getMove(String board, char player) {
        int bestMove = -1, bestValue = 0;
        for (int m : getPossibleMoves(board)) {
            String after = makeMove(board, m, player);
            int v = smart ? alphaBeta(after, maxDepth, flip(player), -2, 2) : minimax(after, maxDepth, flip(player));
            if (bestMove == -1 || (player == 'x' ? v > bestValue : v < bestValue)) {
                bestMove = m;
                bestValue = v;
            }
        }
        return bestMove + 1;
    }

    private Result playGame(char mine, Random random) {
        String board = ".........";
        for (char turn = 'x'; checkBoard(board) == Result.PLAYING; turn = flip(turn)) {
            ArrayList<Integer> options = getPossibleMoves(board);
            int m = turn == mine ? getMove(board, turn) - 1 : options.get(random.nextInt(options.size()));
            board = makeMove(board, m, turn);
        }
        return checkBoard(board);
    }

    public static void main(String[] args) {
        Random random = new Random();
        for (int depth = 9; depth >= 5; depth--) {
            for (int mode = 0; mode < 2; mode++) {
                MiniMaxPlayer ai = new MiniMaxPlayer(depth, mode == 1);
                int earlier = totalMoves, lost = 0;
                for (int g = 0; g < 100; g++) {
                    Result r = ai.playGame(g % 2 == 0 ? 'x' : 'o', random);
                    if (r == (g % 2 == 0 ? Result.O_WINS : Result.X_WINS)) lost++;
                }
                System.out.printf("depth %d  %-10s moves %d  lost %d%n", depth, mode == 1 ? "alpha-beta" : "minimax", totalMoves - earlier, lost);
            }
        }
    }
}
