import java.util.*;

public class AlphaBetaPlayer {
    static int counter = 0;
    static int depth;
    static boolean prune;
    static List<String> log = new LinkedList<>();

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
        counter++;
        log.add("move " + counter + ": " + player + " takes square " + i + " on " + board);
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
        boolean done = checkBoard(board) != Result.NOT_OVER;
        if (done || depth <= 0)
            return score(board);
        int high = -100, low = 100;
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) != '.')
                continue;
            int s = minimax(makeMove(board, i, player), depth - 1, player == 'x' ? 'o' : 'x');
            if (s > high)
                high = s;
            if (s < low)
                low = s;
        }
        return player == 'x' ? high : low;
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
        int pick = 0;
        int record = Integer.MIN_VALUE;
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) == '.') {
                String next = makeMove(board, i, player);
                int s = prune ? alphaBeta(next, depth, player == 'x' ? 'o' : 'x', -50, 50) : minimax(next, depth, player == 'x' ? 'o' : 'x');
                if (player == 'o')
                    s = -s;
                if (s > record) {
                    record
                    = s;
                    pick = i;
                }
            }
        }
        return pick + 1;
    }

    public static void main(String[] args) {
        AlphaBetaPlayer ai = new AlphaBetaPlayer();
        for (int run = 0; run < 10; run++) {
            depth = 9 - run % 5;
            prune = run >= 5;
            int before = counter;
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
            System.out.println((prune ? "alpha-beta" : "minimax") + " at depth " + depth + ": " + (counter - before));
        }
    }
}
