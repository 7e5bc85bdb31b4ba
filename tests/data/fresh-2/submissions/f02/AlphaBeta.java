// Marisol Quillfeather, period 2
import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {
    static int movesSearched = 0;

    private final int lookAhead;
    private final boolean pruning;

    public AlphaBeta(int lookAhead, boolean pruning) {
        this.lookAhead = lookAhead;
        this.pruning = pruning;
    }

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                open.add(i);
            }
        }
        return open;
    }

    public String makeMove(String board, int i, char player) {
        movesSearched++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board) {
        for (int[] l : LINES) {
            char first = board.charAt(l[0]);
            if (first == '.') continue;
            if (board.charAt(l[1]) == first && board.charAt(l[2]) == first) {
                return first == 'x' ? Result.X : Result.O;
            }
        }
        if (board.indexOf('.') < 0) return Result.DRAW;
        return Result.NOT_OVER;
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        switch (checkBoard(board)) {
            case X: return 1;
            case O: return -1;
            case DRAW: return 0;
            default: break;
        }
        if (depth == 0) return 0;

        int best = (player == 'x') ? -2 : 2;
        for (int spot : getPossibleMoves(board)) {
            String after = makeMove(board, spot, player);
            if (player == 'x') {
                best = Math.max(best, minimax(after, depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, minimax(after, depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, best);
            }
            if (pruning && alpha >= beta) break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        int sign = (player == 'x') ? 1 : -1; // flip it so bigger is always better for me
        int top = -2, choice = 0;
        for (int spot : getPossibleMoves(board)) {
            int val = sign * minimax(makeMove(board, spot, player), lookAhead, player == 'x' ? 'o' : 'x', -2, 2);
            if (val > top) {
                top = val;
                choice = spot;
            }
        }
        return choice + 1;
    }

    private int playSet() {
        Random rand = new Random();
        int start = movesSearched;
        for (int game = 0; game < 100; game++) {
            String board = ".........";
            for (int ply = 0; checkBoard(board) == Result.NOT_OVER; ply++) {
                ArrayList<Integer> open = getPossibleMoves(board);
                char mark = ply % 2 == 0 ? 'x' : 'o';
                int spot = (ply % 2 == game % 2) ? getMove(board, mark) - 1 : open.get(rand.nextInt(open.size()));
                board = makeMove(board, spot, mark);
            }
        }
        return movesSearched - start;
    }

    public static void main(String[] args) {
        System.out.println("depth\tminimax\talphabeta");
        for (int d = 9; d >= 5; d--) {
            int slow = new AlphaBeta(d, false).playSet();
            int fast = new AlphaBeta(d, true).playSet();
            System.out.println(d + "\t" + slow + "\t" + fast);
        }
    }
}
