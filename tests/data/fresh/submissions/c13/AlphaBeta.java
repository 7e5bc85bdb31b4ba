import java.util.*;

public class AlphaBeta {
    private int moveTotal = 0;
    static int depth = 5;
    static boolean useAlphaBeta = true;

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
        moveTotal++;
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

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        if (checkBoard(board) != Result.NOT_OVER || depth == 0)
            return score(board);
        int best = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int m : getPossibleMoves(board)) {
            String next = makeMove(board, m, player);
            if (player == 'x') {
                best = Math.max(best, minimax(next, depth - 1, 'o'));
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, minimax(next, depth - 1, 'x'));
                beta = Math.min(beta, best);
            }
            if (alpha >= beta)
                break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        int bestSpot = -1;
        int bestValue = 0;
        for (int spot : getPossibleMoves(board)) {
            String next = makeMove(board, spot, player);
            int value = useAlphaBeta ? minimax(next, depth, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE)
                                     : minimax(next, depth, player == 'x' ? 'o' : 'x');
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
        System.out.println("Moves: " + ai.moveTotal / games);
    }
}
