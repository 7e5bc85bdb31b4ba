import java.util.*;

public class AlphaBeta {
    static int moveCount = 0;
    static int searchDepth = 6;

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
        moveCount++;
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

    private int minimax(String board, int depth, char player) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        int best = player == 'x' ? -2 : 2;
        for (int m : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x');
            best = player == 'x' ? Math.max(best, v) : Math.min(best, v);
        }
        return best;
    }

    private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        ArrayList<Integer> open = getPossibleMoves(board);
        for (int k = 0; k < open.size() && alpha < beta; k++) {
            String child = makeMove(board, open.get(k), player);
            if (player == 'x')
                alpha = Math.max(alpha, alphaBeta(child, depth - 1, 'o', alpha, beta));
            else
                beta = Math.min(beta, alphaBeta(child, depth - 1, 'x', alpha, beta));
        }
        return player == 'x' ? alpha : beta;
    }

    public int getMove(String board, char player) {
        ArrayList<Integer> options = getPossibleMoves(board);
        int[] ratings = new int[options.size()];
        for (int k = 0; k < ratings.length; k++) {
            String next = makeMove(board, options.get(k), player);
            ratings[k] = minimax(next, searchDepth, player == 'x' ? 'o' : 'x');
        }
        int top = 0;
        for (int k = 1; k < ratings.length; k++) {
            if (player == 'x' ? ratings[k] > ratings[top] : ratings[k] < ratings[top]) top = k;
        }
        return options.get(top) + 1;
    }

    public int getMovePruned(String board, char player) {
        int bestSpot = -1;
        int bestValue = 0;
        for (int spot : getPossibleMoves(board)) {
            String next = makeMove(board, spot, player);
            int value = alphaBeta(next, searchDepth, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (bestSpot == -1 || (player == 'x' && value > bestValue) || (player == 'o' && value < bestValue)) {
                bestValue = value;
                bestSpot = spot;
            }
        }
        return bestSpot + 1;
    }

    public static void main(String[] args) {
        AlphaBeta bot = new AlphaBeta();
        Random r = new Random();
        int plain = 0, pruned = 0, disagreements = 0, losses = 0;
        for (int game = 0; game < 100; game++) {
            String board = ".........";
            char botSide = game % 2 == 0 ? 'x' : 'o';
            for (int ply = 0; bot.checkBoard(board) == Result.NOT_OVER; ply++) {
                char turn = "xo".charAt(ply % 2);
                if (turn == botSide) {
                    int mark = moveCount;
                    int a = bot.getMove(board, turn);
                    plain += moveCount - mark;
                    mark = moveCount;
                    int b = bot.getMovePruned(board, turn);
                    pruned += moveCount - mark;
                    if (a != b) disagreements++;
                    board = bot.makeMove(board, b - 1, turn);
                } else {
                    List<Integer> open = bot.getPossibleMoves(board);
                    board = bot.makeMove(board, open.get(r.nextInt(open.size())), turn);
                }
            }
            if (bot.score(board) == (botSide == 'x' ? -1 : 1)) losses++;
        }
        System.out.println("Losses: " + losses + ", disagreements: " + disagreements);
        System.out.println("Searched by minimax: " + plain);
        System.out.println("Searched by alpha-beta: " + pruned);
        System.out.println("All moves: " + moveCount);
    }
}
