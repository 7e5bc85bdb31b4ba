import java.util.*;

public class AlphaBeta {
    static int work = 0;
    static int level = 9;
    static boolean cut = true;
    private final Map<String, Integer> seen = new HashMap<>();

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
        work++;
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
        switch (checkBoard(board)) {
            case X:
                return 1;
            case O:
                return -1;
            default:
                return 0;
        }
    }

    private int lookup(String board, int depth, char player, int alpha, int beta) {
        String key = cut ? board + alpha + "/" + beta : board;
        Integer known = seen.get(key);
        if (known == null) {
            known = expand(board, depth, player, alpha, beta);
            seen.put(key, known);
        }
        return known;
    }

    private int expand(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        List<Integer> values = new ArrayList<>();
        for (int m : getPossibleMoves(board)) {
            int v = lookup(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x', alpha, beta);
            values.add(v);
            if (player == 'x')
                alpha = Math.max(alpha, v);
            else
                beta = Math.min(beta, v);
            if (cut && alpha >= beta) break;
        }
        return player == 'x' ? Collections.max(values) : Collections.min(values);
    }

    public int getMove(String board, char player) {
        seen.clear();
        return pickSquare(board, player);
    }

    public int pickSquare(String board, char player) {
        int bestSpot = -1;
        int bestValue = 0;
        for (int spot : getPossibleMoves(board)) {
            String next = makeMove(board, spot, player);
            int value = lookup(next, level, player == 'x' ? 'o' : 'x', -2, 2);
            if (bestSpot == -1 || (player == 'x' && value > bestValue) || (player == 'o' && value < bestValue)) {
                bestValue = value;
                bestSpot = spot;
            }
        }
        return bestSpot + 1;
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        for (int g = 0; g < games; g++) {
            char me = g % 2 == 0 ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = ai.getMove(board, turn) - 1;
                } else {
                    ArrayList<Integer> open = ai.getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                board = ai.makeMove(board, square, turn);
                turn = turn == 'x' ? 'o' : 'x';
            }
            Result r = ai.checkBoard(board);
            if (r == Result.DRAW)
                draws++;
            else if ((r == Result.X) == (me == 'x'))
                wins++;
            else
                losses++;
        }
        System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
        System.out.println("Moves searched: " + work);
    }
}
