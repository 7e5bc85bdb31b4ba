import java.util.*;

public class AlphaBeta {
    static int totalMoves = 0;
    static int depth = 6;
    static boolean pruning = true;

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
        totalMoves++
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
        int bestSpot = -1;
        int bestValue = 0;
        for (int spot : getPossibleMoves(board)) {
            String next = makeMove(board, spot, player);
            int value = pruning ? alphaBeta(next, depth, player == 'x' ? 'o' : 'x', -9, 9) : minimax(next, depth, player == 'x' ? 'o' : 'x');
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
        System.out.println("Moves searched: " + totalMoves);
    }
}
