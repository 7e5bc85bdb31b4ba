import java.util.ArrayList;
import java.util.Random;

/*
 * Evangeline Rutherford-Diaz
 * Alpha Beta Pruning
 */
public class AlphaBeta {
    static int theCount = 0;
    int levels;

    AlphaBeta(int levels) { this.levels = levels; }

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
        theCount += 1;
        return new String(copy);
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result status = checkBoard(board);
        boolean finished = status != Result.NOT_OVER;
        if (finished || depth == 0) {
            return status == Result.X ? 1 : status == Result.O ? -1 : 0;
        }
        int best;
        if (player == 'x') {
            best = Integer.MIN_VALUE;
            for (int square : getPossibleMoves(board)) {
                String tryIt = makeMove(board, square, player);
                best = Integer.max(best, minimax(tryIt, depth - 1, 'o', alpha, beta));
                alpha = Integer.max(alpha, best);
                // stop when they cross
                if (alpha > beta) break;
            }
        } else {
            best = Integer.MAX_VALUE;
            for (int square : getPossibleMoves(board)) {
                String tryIt = makeMove(board, square, player);
                best = Integer.min(best, minimax(tryIt, depth - 1, 'x', alpha, beta));
                beta = Integer.min(beta, best);
                if (beta < alpha) break;
            }
        }
        return best;
    }

    public int getMove(String board, char player) {
        int answer = -1, answerScore = 0;
        for (int square : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, square, player), levels, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (answer == -1 || (player == 'x' ? s > answerScore : s < answerScore)) {
                answer = square + 1;
                answerScore = s;
            }
        }
        return answer;
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta(args.length > 0 ? Integer.parseInt(args[0]) : 7);
        Random rand = new Random();
        for (int gameNum = 1; gameNum < 100; gameNum++) {
            char aiSide = gameNum % 2 == 1 ? 'x' : 'o';
            char turn = 'x';
            String board = ".........";
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> squares = ai.getPossibleMoves(board);
                int square = turn == aiSide ? ai.getMove(board, turn) - 1 : squares.get(rand.nextInt(squares.size()));
                board = ai.makeMove(board, square, turn);
                turn = turn == 'x' ? 'o' : 'x';
            }
        }
        System.out.println("Number of moves after one hundred games: " + theCount);
    }
}
