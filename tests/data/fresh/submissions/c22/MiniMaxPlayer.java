import java.util.*;

public class MiniMaxPlayer {
    static int searchedMoves = 0;
    static final int HOW_DEEP = 7;
    static final boolean AB = true;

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
        searchedMoves++;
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

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0) return score(board);
        int best = 0;
        for (int spot : getPossibleMoves(board)) {
            String after = makeMove(board, spot, player);
            if (player == 'x') {
                best = Math.max(best, minimax(after, depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, minimax(after, depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, best);
            }
            if (AB && beta <= alpha) break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        ArrayList<Integer> options = getPossibleMoves(board);
        int[] ratings = new int[options.size()];
        for (int k = 0; k < ratings.length; k++) {
            String next = makeMove(board, options.get(k), player);
            ratings[k] = minimax(next, HOW_DEEP, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        int top = 0;
        for (int k = 1; k < ratings.length; k++) {
            if (player == 'x' ? ratings[k] > ratings[top] : ratings[k] < ratings[top]) top = k;
        }
        return options.get(top) + 1;
    }

    public static void main(String[] args) {
        MiniMaxPlayer ai = new MiniMaxPlayer();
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
        String summary = "The counter ended at " + searchedMoves + ".";
        System.out.println(summary);
    }
}
