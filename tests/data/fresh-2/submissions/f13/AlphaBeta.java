// Rafferty Oyelaran-Moss
public class AlphaBeta extends MiniMaxPlayer {
    public AlphaBeta(int howFar) {
        super(howFar);
    }

    @Override
    protected int minimax(String board, int depth, char player) {
        return pruned(board, depth, player, -2, 2);
    }

    private int pruned(String board, int depth, char player, int alpha, int beta) {
        Integer leaf = leafScore(board, depth);
        if (leaf != null) return leaf;
        for (int m : getPossibleMoves(board)) {
            String b = makeMove(board, m, player);
            if (player == 'x') alpha = Math.max(alpha, pruned(b, depth - 1, 'o', alpha, beta));
            else beta = Math.min(beta, pruned(b, depth - 1, 'x', alpha, beta));
            if (alpha >= beta) break;
        }
        return player == 'x' ? alpha : beta;
    }

    public static void main(String[] args) {
        int depth = args.length == 1 ? Integer.parseInt(args[0]) : 6;
        new MiniMaxPlayer(depth).match("Minimax");
        new AlphaBeta(depth).match("Alpha-beta");
    }
}
