import java.util.ArrayList;
import java.util.Random;
import java.util.Arrays;

// Zephyrine Abernathy-Kuo
// extra: I also kept track of which squares it likes best
public class AlphaBeta {
    static int moveCounter = 0;
    static int[] favorites = new int[9];
    static int depthSetting = 8;
    static boolean alphaBeta = true;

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
        moveCounter++;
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

    private static char opposite(char c) {
        return c == 'o' ? 'x' : 'o';
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        else if (r == Result.O) return -1;
        else if (r == Result.DRAW || depth == 0) return 0;

        int bestScore = player == 'o' ? 1234 : -1234;
        for (int sq : getPossibleMoves(board)) {
            int score = minimax(makeMove(board, sq, player), depth - 1, opposite(player), alpha, beta);
            switch (player) {
                case 'x':
                    bestScore = Math.max(bestScore, score);
                    alpha = Math.max(alpha, bestScore);
                    break;
                default:
                    bestScore = Math.min(bestScore, score);
                    beta = Math.min(beta, bestScore);
            }
            if (alphaBeta && alpha >= beta) break;
        }
        return bestScore;
    }

    public int getMove(String board, char player) {
        int bestScore = player == 'o' ? 1234 : -1234, bestSq = 0;
        for (int sq : getPossibleMoves(board)) {
            int score = minimax(makeMove(board, sq, player), depthSetting, opposite(player), -1234, 1234);
            if (player == 'o' ? score < bestScore : score > bestScore) {
                bestScore = score;
                bestSq = sq;
            }
        }
        return bestSq + 1;
    }

    public static void main(String[] args) {
        AlphaBeta brain = new AlphaBeta();
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            char brainPlays = game % 2 == 0 ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (brain.checkBoard(board) == Result.NOT_OVER) {
                int sq;
                if (turn == brainPlays) {
                    sq = brain.getMove(board, turn) - 1;
                    favorites[brain.getMove(board, turn) - 1]++;
                } else {
                    ArrayList<Integer> open = brain.getPossibleMoves(board);
                    sq = open.get(rand.nextInt(open.size()));
                }
                board = brain.makeMove(board, sq, turn);
                turn = opposite(turn);
            }
        }
        System.out.println("Favorite squares: " + Arrays.toString(favorites));
        System.out.println("Total moves searched: " + moveCounter);
    }
}
