import java.util.ArrayList;
import java.util.Random;

// Dashiell Montgomery-Rao
public class AlphaBeta {
    static int searchCount = 0;
    private static final int DEPTH = 6;
    private static final boolean USE_AB = true;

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
        searchCount++;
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

    private int getScore(String board) {
        switch (checkBoard(board)) {
            case X:
                return 1;
            case O:
                return -1;
            default:
                return 0;
        }
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        ArrayList<Integer> available = getPossibleMoves(board);
        if (available.size() == 0 || depth == 0) {
            return getScore(board);
        }
        int best = player == 'x' ? -15 : 15;
        for (int a : available) {
            if (player == 'x') {
                best = Math.max(best, minimax(makeMove(board, a, 'x'), depth - 1, 'o', alpha, beta));
                alpha = Math.max(best, alpha);
            } else {
                best = Math.min(best, minimax(makeMove(board, a, 'o'), depth - 1, 'x', alpha, beta));
                beta = Math.min(best, beta);
            }
            if (USE_AB && alpha >= beta) {
                break;
            }
        }
        return best;
    }

    public int getMove(String board, char player) {
        int best = player == 'x' ? -15 : 15;
        int selected = 0;
        for (int a : getPossibleMoves(board)) {
            int score = minimax(makeMove(board, a, player), DEPTH, player == 'x' ? 'o' : 'x', -15, 15);
            if (player == 'x' && score > best || player == 'o' && score < best) {
                best = score;
                selected = a;
            }
        }
        return selected + 1;
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        Random rand = new Random();
        int games = 100;
        int moveCount = 0;
        for (int g = 0; g < games; g++) {
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> available = ai.getPossibleMoves(board);
                int a = available.get(rand.nextInt(available.size()));
                if (turn == (g % 2 == 0 ? 'x' : 'o')) {
                    a = ai.getMove(board, turn) - 1;
                }
                board = ai.makeMove(board, a, turn);
                moveCount++;
                turn = turn == 'x' ? 'o' : 'x';
            }
        }
        System.out.println("Games played: " + games);
        System.out.println("Average game length: " + (double) moveCount / games);
        System.out.println("Total moves searched: " + moveCount);
    }
}
