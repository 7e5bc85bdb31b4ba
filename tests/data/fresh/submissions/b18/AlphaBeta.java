import module java.base;

public class AlphaBeta {

    private enum Result { X, O, DRAW, NOT_OVER }

    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    static int moves = 0;
    final Random rand = new Random();

    /** Lists the empty squares (0-8). */
    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        return moves;
    }

    /** Returns a new board with the player's mark on square i. */
    public String makeMove(String board, int i, char player) {
        moves++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        return new String(cells);
    }

    private Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
    }

    /** +1 if x has won, -1 if o has won, otherwise 0. */
    private int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    private char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }

    private int minimax(String board, int depth, char player) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        var best = player == 'x' ? -2 : 2;
        for (var m : getPossibleMoves(board)) {
            var s = minimax(makeMove(board, m, player), depth - 1, other(player));
            best = player == 'x' ? Math.max(best, s) : Math.min(best, s);
        }
        return best;
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        var best = player == 'x' ? -2 : 2;
        for (var m : getPossibleMoves(board)) {
            var s = minimax(makeMove(board, m, player), depth - 1, other(player), alpha, beta);
            if (player == 'x') {
                alpha = Math.max(alpha, best = Math.max(best, s));
            } else {
                beta = Math.min(beta, best = Math.min(best, s));
            }
            if (alpha >= beta) break;
        }
        return best;
    }

    // so it doesn't play the same game every time
    private int pickBest(Map<Integer, Integer> scores, char player) {
        int target = player == 'x' ? Collections.max(scores.values()) : Collections.min(scores.values());
        int pick = -1;
        int seen = 0;
        for (var entry : scores.entrySet()) {
            if (entry.getValue() == target && rand.nextInt(++seen) == 0) {
                pick = entry.getKey();
            }
        }
        return pick + 1;
    }

    public int getMove(String board, char player, int depth) {
        var scores = new TreeMap<Integer, Integer>();
        for (var m : getPossibleMoves(board)) {
            scores.put(m, minimax(makeMove(board, m, player), depth, other(player)));
        }
        return pickBest(scores, player);
    }

    public int getMove(String board, char player, int depth, int alpha, int beta) {
        var scores = new TreeMap<Integer, Integer>();
        for (var m : getPossibleMoves(board)) {
            scores.put(m, minimax(makeMove(board, m, player), depth, other(player), alpha, beta));
        }
        return pickBest(scores, player);
    }

    void main() {
        int depth = 6;
        int wins = 0, losses = 0, draws = 0;

        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = getMove(board, turn, depth, -2, 2) - 1; // take off the -2, 2 for minimax
                } else {
                    ArrayList<Integer> open = getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                board = makeMove(board, square, turn);
                turn = other(turn);
            }
            Result result = checkBoard(board);
            if (result == Result.DRAW) draws++;
            else if ((result == Result.X) == (me == 'x')) wins++;
            else losses++;
        }

        IO.println("W/L/D " + wins + "/" + losses + "/" + draws);
        IO.println("Moves searched: " + moves);
    }
}
