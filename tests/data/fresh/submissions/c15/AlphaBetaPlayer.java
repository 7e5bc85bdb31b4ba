import java.util.*;

public class AlphaBetaPlayer {
    public static final int MAX_DEPTH = 7;
    public static final int TRIALS = 3;
    public static int numMoves;

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (s.charAt(i) == '.')
                list.add(i);
        }
        return list;
    }

    public String makeMove(String board, int i, char player) {
        numMoves = numMoves + 1;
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

    private int minimax(String board, int depth, char player) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER)
            return score(board);
        int best = player == 'x' ? -2 : 2;
        for (int m : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x');
            best = player == 'x' ? Math.max(best, v) : Math.min(best, v);
        }
        return best;
    }

    private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER)
            return score(board);
        boolean max = player == 'x';
        int best = max ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int m : getPossibleMoves(board)) {
            int v = alphaBeta(makeMove(board, m, player), depth - 1, max ? 'o' : 'x', alpha, beta);
            if (max ? v > best : v < best)
                best = v;
            if (max)
                alpha = Math.max(alpha, best);
            else
                beta = Math.min(beta, best);
            if (beta <= alpha)
                break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        ArrayList<Integer> moves = getPossibleMoves(board);
        ArrayList<Integer> scores = new ArrayList<>();
        for (int m : moves) {
            String next = makeMove(board, m, player);
            // swap these two lines for regular minimax
            // scores.add(minimax(next, MAX_DEPTH, player == 'x' ? 'o' : 'x'));
            scores.add(alphaBeta(next, MAX_DEPTH, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
        int wanted = player == 'x' ? Collections.max(scores) : Collections.min(scores);
        return moves.get(scores.indexOf(wanted)) + 1;
    }

    public static void main(String[] args) {
        AlphaBetaPlayer ai = new AlphaBetaPlayer();
        int previous = 0;
        for (int trial = 1; trial <= TRIALS; trial++) {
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
            System.out.println("Trial " + trial + " searched " + (numMoves - previous) + " moves");
            previous = numMoves;
        }
        System.out.printf("Average of %d trials: %.1f%n", TRIALS, numMoves / (double)TRIALS);
    }
}
