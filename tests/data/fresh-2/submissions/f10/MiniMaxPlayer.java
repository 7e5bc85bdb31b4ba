import java.util.ArrayList;
import java.util.Random;

public class MiniMaxPlayer {
    private static int counter = 0;
    private int maxDepth = 9;
    private boolean prune;

    public void setDepth(int d) { maxDepth = d; }
    public void setPrune(boolean prune) { this.prune = prune; }
    public static int getCounter() { return counter; }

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
        counter++;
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
        Result res = checkBoard(board);
        if (depth == 0 || res != Result.NOT_OVER) {
            if (res == Result.X) return 1;
            else if (res == Result.O) return -1;
            else return 0;
        }
        boolean max = player == 'x';
        int best = max ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        ArrayList<Integer> list = getPossibleMoves(board);
        for (int i = 0; i < list.size() && (!prune || alpha < beta); i++) {
            int s = minimax(makeMove(board, list.get(i), player), depth - 1, max ? 'o' : 'x', alpha, beta);
            best = max ? Math.max(best, s) : Math.min(best, s);
            if (max) alpha = Math.max(alpha, best);
            else beta = Math.min(beta, best);
        }
        return best;
    }

    public int getMove(String board, char player) {
        boolean max = player == 'x';
        int best = max ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        int answer = 0;
        for (int m : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, m, player), maxDepth, max ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (max && s > best || !max && s < best) {
                best = s;
                answer = m + 1;
            }
        }
        return answer;
    }

    /** this used to be main */
    public void playGames(int n) {
        Random r = new Random();
        for (int g = 0; g < n; g++) {
            String board = ".........";
            boolean myTurn = g % 2 == 0;
            char mark = 'x';
            while (checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> list = getPossibleMoves(board);
                board = makeMove(board, myTurn ? getMove(board, mark) - 1 : list.get(r.nextInt(list.size())), mark);
                myTurn = !myTurn;
                mark = mark == 'x' ? 'o' : 'x';
            }
        }
    }
}
