import java.util.ArrayList;

// Wendell Ashgrove-Tanaka
public class AlphaBeta {
    public static int moveCount = 0;
    int depthLimit = 6;
    boolean alphaBetaOn = true;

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
        moveCount++;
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

    public boolean isOver(String board) {
        return checkBoard(board) != Result.NOT_OVER;
    }

    public int score(String board) {
        Result r = checkBoard(board);
        return (r == Result.X ? 1 : 0) - (r == Result.O ? 1 : 0);
    }

    private int minimax(String board, int depth, char player, int floor, int ceiling) {
        if (isOver(board) || depth == 0) return score(board);
        if (player == 'o') {
            int worst = 9;
            for (Integer m : getPossibleMoves(board)) {
                worst = Math.min(minimax(makeMove(board, m, player), depth - 1, 'x', floor, ceiling), worst);
                ceiling = Math.min(worst, ceiling);
                if (alphaBetaOn && !(floor < ceiling)) break; // they crossed
            }
            return worst;
        }
        int best = -9;
        for (Integer m : getPossibleMoves(board)) {
            best = Math.max(minimax(makeMove(board, m, player), depth - 1, 'o', floor, ceiling), best);
            floor = Math.max(best, floor);
            if (alphaBetaOn && !(floor < ceiling)) break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        int floor = -9, ceiling = 9, go = -1;
        for (Integer m : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, m, player), depthLimit, player == 'x' ? 'o' : 'x', floor, ceiling);
            if (player == 'x' && s > floor) {
                floor = s;
                go = m;
            } else if (player == 'o' && s < ceiling) {
                ceiling = s;
                go = m;
            }
        }
        return go + 1;
    }

    public static void main(String[] args) {
        Referee.main(args);
    }
}
