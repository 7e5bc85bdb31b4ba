import java.util.ArrayList;
import java.util.Random;

// Calloway Nguyen-Strand
public class AlphaBeta {
    static int moves = 0;
    static int searchDepth;
    static boolean prune;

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
        moves++;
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
        Result w = checkBoard(board);
        if (w == Result.X) { return 1; }
        if (w == Result.O) { return -1; }
        if (w == Result.DRAW || depth == 0) { return 0; }

        if (player == 'x') {
            int biggest = -500;
            for (int z : getPossibleMoves(board)) {
                biggest = Math.max(biggest, minimax(makeMove(board, z, 'x'), depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, biggest);
                if (prune && alpha >= beta) { break; }
            }
            return biggest;
        }
        int smallest = 500;
        for (int z : getPossibleMoves(board)) {
            smallest = Math.min(smallest, minimax(makeMove(board, z, 'o'), depth - 1, 'x', alpha, beta));
            beta = Math.min(beta, smallest);
        }
        return smallest;
    }

    public int getMove(String board, char player) {
        int mult = player == 'x' ? 1 : -1;
        int biggest = -500, go = 0;
        for (int z : getPossibleMoves(board)) {
            int s = mult * minimax(makeMove(board, z, player), searchDepth, mult == 1 ? 'o' : 'x', -500, 500);
            if (s > biggest) { biggest = s; go = z; }
        }
        return go + 1;
    }

    static void batch(String label) {
        AlphaBeta ai = new AlphaBeta();
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            // set up a new game
            String board = ".........";
            char turn = 'x';
            moves = 0;
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> zs = ai.getPossibleMoves(board);
                boolean aiTurn = game % 2 == 0 ? turn == 'x' : turn == 'o';
                board = ai.makeMove(board, aiTurn ? ai.getMove(board, turn) - 1 : zs.get(rand.nextInt(zs.size())), turn);
                turn = turn == 'x' ? 'o' : 'x';
            }
        }
        System.out.println(label + " depth " + searchDepth + " total moves " + moves);
    }

    public static void main(String[] args) {
        for (searchDepth = 9; searchDepth >= 5; searchDepth--) {
            prune = false;
            batch("minimax");
            prune = true;
            batch("alphabeta");
        }
    }
}
