import java.util.ArrayList;
import java.util.Random;

// Author: Philippa Grindlewood
public class AlphaBeta {
    static int counter = 0; // never reset, like the instructions say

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
        counter += 1;
        return new String(copy);
    }

    private int minimax(String board, int depth, char player, boolean ab, int alpha, int beta) {
        Result end = checkBoard(board);
        if (end != Result.NOT_OVER || depth == 0) {
            int[] worth = {1, -1, 0, 0}; // same order as the enum
            return worth[end.ordinal()];
        }
        boolean isX = player == 'x';
        int best = isX ? -4 : 4;
        for (int place : getPossibleMoves(board)) {
            int result = minimax(makeMove(board, place, player), depth - 1, isX ? 'o' : 'x', ab, alpha, beta);
            if (isX) {
                best = Math.max(result, best);
                alpha = Math.max(result, alpha);
            } else {
                best = Math.min(result, best);
                beta = Math.min(result, beta);
            }
            if (ab && alpha >= beta) return best;
        }
        return best;
    }

    public int getMove(String board, char player, int depth, boolean ab) {
        boolean isX = player == 'x';
        int best = isX ? -4 : 4, bestPlace = 0;
        for (int place : getPossibleMoves(board)) {
            int result = minimax(makeMove(board, place, player), depth, isX ? 'o' : 'x', ab, -4, 4);
            if (isX ? result > best : result < best) {
                best = result;
                bestPlace = place;
            }
        }
        return bestPlace + 1;
    }

    void playAll(int depth, boolean ab) {
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            String board = ".........";
            char me = game % 2 == 0 ? 'x' : 'o';
            for (char t = 'x'; checkBoard(board) == Result.NOT_OVER; t = t == 'x' ? 'o' : 'x') {
                ArrayList<Integer> places = getPossibleMoves(board);
                board = makeMove(board, t == me ? getMove(board, t, depth, ab) - 1 : places.get(rand.nextInt(places.size())), t);
            }
        }
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        for (int depth = 9; depth >= 5; depth--) {
            int start = counter;
            ai.playAll(depth, false);
            System.out.println("Depth " + depth + " minimax moves: " + (counter - start));
            ai.playAll(depth, true);
            System.out.println("Depth " + depth + " alpha-beta moves: " + (counter - start));
        }
    }
}
