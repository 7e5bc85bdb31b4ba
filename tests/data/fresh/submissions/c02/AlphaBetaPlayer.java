import java.util.*;

public class AlphaBetaPlayer {
    private static int n = 0;
    private int depth = 9;

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (s.charAt(i) == '.') list.add(i);
        }
        return list;
    }

    public String makeMove(String board, int i, char player) {
        n++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.contains(".") ? Result.NOT_OVER : Result.DRAW;
    }

    private int score(String board) {
        Result r = checkBoard(board);
        return r == Result.X ? 1 : r == Result.O ? -1 : 0;
    }

    private int xTurn(String board, int d, int a, int b) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        int v = -10;
        for (int m : getPossibleMoves(board)) {
            v = Math.max(v, oTurn(makeMove(board, m, 'x'), d - 1, a, b));
            if (v >= b) return v;
            if (v > a) a = v;
        }
        return v;
    }

    private int oTurn(String board, int d, int a, int b) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        int v = 10;
        for (int m : getPossibleMoves(board)) {
            v = Math.min(v, xTurn(makeMove(board, m, 'o'), d - 1, a, b));
            if (v < a) return v;
            if (v < b) b = v;
        }
        return v;
    }

    public int getMove(String board, char player) {
        ArrayList<Integer> options = getPossibleMoves(board);
        int[] ratings = new int[options.size()];
        for (int k = 0; k < ratings.length; k++) {
            String next = makeMove(board, options.get(k), player);
            ratings[k] = player == 'x' ? oTurn(next, depth - 1, -10, 10) : xTurn(next, depth - 1, -10, 10);
        }
        int top = 0;
        for (int k = 1; k < ratings.length; k++) {
            if (player == 'x' ? ratings[k] > ratings[top] : ratings[k] < ratings[top]) top = k;
        }
        return options.get(top) + 1;
    }

    public static void main(String[] args) {
        AlphaBetaPlayer ai = new AlphaBetaPlayer();
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        while (wins + losses + draws < games) {
            boolean aiTurn = (wins + losses + draws) % 2 == 0;
            String board = ".........";
            Result state;
            char mark = 'x';
            do {
                if (aiTurn) {
                    board = ai.makeMove(board, ai.getMove(board, mark) - 1, mark);
                } else {
                    List<Integer> free = ai.getPossibleMoves(board);
                    board = ai.makeMove(board, free.get(rand.nextInt(free.size())), mark);
                }
                state = ai.checkBoard(board);
                aiTurn = !aiTurn;
                mark = mark == 'x' ? 'o' : 'x';
            } while (state == Result.NOT_OVER);
            if (state == Result.DRAW)
                draws++;
            else if (aiTurn)
                losses++;
            else
                wins++;
        }
        System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
        System.out.printf("Total = %,d moves%n", n);
    }
}
