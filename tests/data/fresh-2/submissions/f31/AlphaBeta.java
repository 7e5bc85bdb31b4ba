import java.util.ArrayList;
import java.util.Random;

/** Alpha-beta assignment, Fenwick Adeyemi-Ross */
public class AlphaBeta {
    static int moveTotal = 0;
    private int searchDepth = 9;
    private boolean pruning = false;

    public void setDepth(int serachDepth) {
        this.searchDepth = searchDepth;
    }

    public void usePruning(boolean pruning) {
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
        moveTotal++;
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

    private int evaluate(Result r) {
        if (r == Result.O) return -1;
        return r == Result.X ? 1 : 0;
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result r = checkBoard(board);
        if (depth == 0 || r != Result.NOT_OVER) return evaluate(r);
        int maxEval = Integer.MIN_VALUE, minEval = Integer.MAX_VALUE;
        for (int index : getPossibleMoves(board)) {
            String child = makeMove(board, index, player);
            if (player == 'x') {
                maxEval = Math.max(maxEval, minimax(child, depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, maxEval);
            } else {
                minEval = Math.min(minEval, minimax(child, depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, minEval);
            }
            if (pruning && beta <= alpha) break;
        }
        return player == 'x' ? maxEval : minEval;
    }

    public int getMove(String board, char player) {
        int bestIndex = -1, bestEval = 0;
        for (int index : getPossibleMoves(board)) {
            int eval = minimax(makeMove(board, index, player), searchDepth, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (bestIndex < 0 || (player == 'x' ? eval > bestEval : eval < bestEval)) {
                bestIndex = index;
                bestEval = eval;
            }
        }
        return bestIndex + 1;
    }

    public static void main(String[] args) {
        AlphaBeta agent = new AlphaBeta();
        Random rand = new Random();
        for (int run = 0; run < 10; run++) {
            int depth = 9 - run % 5;
            agent.setDepth(depth);
            agent.usePruning(run >= 5);
            int previous = moveTotal;
            for (int game = 0; game < 100; game++) {
                String board = ".........";
                char current = 'x', agentMark = game % 2 == 0 ? 'x' : 'o';
                while (agent.checkBoard(board) == Result.NOT_OVER) {
                    ArrayList<Integer> legal = agent.getPossibleMoves(board);
                    int index = current == agentMark ? agent.getMove(board, current) - 1 : legal.get(rand.nextInt(legal.size()));
                    board = agent.makeMove(board, index, current);
                    current = current == 'x' ? 'o' : 'x';
                }
            }
            System.out.println((run >= 5 ? "Alpha-beta" : "Minimax") + " depth " + depth + " moves: " + (moveTotal - previous));
        }
    }
}
