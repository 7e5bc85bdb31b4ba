import java.util.*;

public class AlphaBeta {
    static class Stats {
        static int moves;

        static void countMove() {
            moves++;
        }
    }

    record Window(int alpha, int beta) {
        static final Window OPEN = new Window(Integer.MIN_VALUE, Integer.MAX_VALUE);

        Window after(char player, int value) {
            return player == 'x' ? new Window(Math.max(alpha, value), beta) : new Window(alpha, Math.min(beta, value));
        }

        boolean closed() {
            return alpha >= beta;
        }
    }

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
        Stats.countMove();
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
        if (checkBoard(board) == Result.X)
            return 1;
        else if (checkBoard(board) == Result.O)
            return -1;
        return 0;
    }

    private int minimax(String board, int depth, char player, Window window) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        int best = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int m : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x', window);
            best = player == 'x' ? Math.max(best, v) : Math.min(best, v);
            if (window != null) {
                window = window.after(player, best);
                if (window.closed()) break;
            }
        }
        return best;
    }

    public int getMove(String board, char player, int depth, Window window) {
        int move = 0, best = -2;
        for (int m : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, m, player), depth, player == 'x' ? 'o' : 'x', window);
            if (player == 'o') v = -v;
            if (v > best) {
                best = v;
                move = m + 1;
            }
        }
        return move;
    }

    static int run(int depth, Window window) {
        AlphaBeta ai = new AlphaBeta();
        int start = Stats.moves;
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        for (int g = 0; g < games; g++) {
            char me = g % 2 == 0 ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = ai.getMove(board, turn, depth, window) - 1;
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
        return Stats.moves - start;
    }

    public static void main(String[] args) {
        int depth = args.length == 0 ? 5 : Integer.parseInt(args[0]);
        int slow = run(depth, null);
        int quick = run(depth, Window.OPEN);
        System.out.printf("depth %d: minimax %d, alpha-beta %d (%.1f%% saved)%n", depth, slow, quick, 100.0 * (slow - quick) / slow);
    }
}
