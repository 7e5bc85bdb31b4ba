import java.util.ArrayList;
import java.util.Random;

public class MiniMaxPlayer {
    static int counter = 0;
    protected int plies;

    public MiniMaxPlayer(int howFar) {
        plies = howFar;
    }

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

    protected Integer leafScore(String board, int depth) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        if (r == Result.DRAW || depth == 0) return 0;
        return null; // keep going
    }

    protected int minimax(String board, int depth, char player) {
        Integer leaf = leafScore(board, depth);
        if (leaf != null) return leaf;
        int best = player == 'x' ? -2 : 2;
        for (int m : getPossibleMoves(board)) {
            String b = makeMove(board, m, player);
            best = player == 'x' ? Math.max(best, minimax(b, depth - 1, 'o')) : Math.min(best, minimax(b, depth - 1, 'x'));
        }
        return best;
    }

    public int getMove(String board, char player) {
        int goal = player == 'x' ? 1 : -1;
        int best = -2, bestMove = -1;
        for (int m : getPossibleMoves(board)) {
            int s = goal * minimax(makeMove(board, m, player), plies, player == 'x' ? 'o' : 'x');
            if (s == 1) return m + 1; // can't do better than a win
            if (s > best) {
                best = s;
                bestMove = m;
            }
        }
        return bestMove + 1;
    }

    public void match(String title) {
        Random rand = new Random();
        int before = counter, draws = 0;
        for (int game = 0; game < 100; game++) {
            String board = ".........";
            char turn = 'x';
            while (checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> ms = getPossibleMoves(board);
                boolean mine = (turn == 'x') == (game % 2 == 0);
                board = makeMove(board, mine ? getMove(board, turn) - 1 : ms.get(rand.nextInt(ms.size())), turn);
                turn = turn == 'x' ? 'o' : 'x';
            }
            if (checkBoard(board) == Result.DRAW) draws++;
        }
        System.out.println(title + ", depth " + plies + ": " + (counter - before) + " moves (" + draws + " draws)");
    }
}
