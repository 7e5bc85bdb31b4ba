import java.util.*;

public class AlphaBeta {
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
        movesChecked++;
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

    private static boolean crossed(int alpha, int beta) {
        return beta <= alpha;
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0)
            return score(board);
        ArrayList<Integer> todo = getPossibleMoves(board);
        int best = player == 'x' ? -7 : 7;
        boolean stop = false;
        while (!todo.isEmpty() && !stop) {
            String next = makeMove(board, todo.remove(0), player);
            if (player == 'x') {
                best = Math.max(best, minimax(next, depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, minimax(next, depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, best);
            }
            stop = crossed(alpha, beta);
        }
        return best;
    }

    public int getMove(String board, char player) {
        int goal = player == 'x' ? 1 : -1;
        int drawing = -1;
        ArrayList<Integer> moves = getPossibleMoves(board);
        for (int m : moves) {
            int s = minimax(makeMove(board, m, player), 9, player == 'x' ? 'o' : 'x', -7, 7);
            if (s == goal)
                return m + 1;
            if (s == 0 && drawing == -1)
                drawing = m;
        }
        return (drawing != -1 ? drawing : moves.get(0)) + 1;
    }

    // used these while debugging
    static void resetCounter() {
        movesChecked = 0;
    }

    static void show(String board) {
        for (int i = 0; i < 9; i += 3)
            System.out.println(board.substring(i, i + 3));
    }

    static int factorial(int n) {
        return n <= 1 ? 1 : n * factorial(n - 1);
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
        System.out.printf("Total = %,d moves%n", movesChecked);
    }

    static int movesChecked = 0;
}
