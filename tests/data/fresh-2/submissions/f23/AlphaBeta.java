import java.util.Random;

// Matthias Okereke-Lowe
public class AlphaBeta {
    private int depthLimit;
    private boolean pruneOn;

    public void configure(int depth, boolean prune) {
        depthLimit = depth;
        pruneOn = prune;
    }

    private int minimax(Board b, int depth, int piece, int alpha, int beta) {
        if (b.isDone() || depth == 0) return b.winner();
        int best = piece == Board.X ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int i = 0; i < 9; i++) {
            if (b.isEmpty(i)) {
                b.makeMove(i, piece);
                int score = minimax(b, depth - 1, -piece, alpha, beta);
                b.undoMove(i);
                if (piece == Board.X) {
                    best = Math.max(best, score);
                    alpha = Math.max(alpha, best);
                } else {
                    best = Math.min(best, score);
                    beta = Math.min(beta, best);
                }
                if (pruneOn && alpha >= beta) break;
            }
        }
        return best;
    }

    public int getMove(Board b, int piece) {
        int best = Integer.MIN_VALUE, move = -1;
        for (int i = 0; i < 9; i++) {
            if (b.isEmpty(i)) {
                b.makeMove(i, piece);
                int score = piece * minimax(b, depthLimit, -piece, Integer.MIN_VALUE, Integer.MAX_VALUE);
                b.undoMove(i);
                if (score > best) {
                    best = score;
                    move = i;
                }
            }
        }
        return move;
    }

    private int measure(int depth, boolean prune) {
        configure(depth, prune);
        Random r = new Random();
        int initial = Board.counter;
        for (int game = 0; game < 100; game++) {
            Board b = new Board();
            int mine = game % 2 == 0 ? Board.X : Board.O;
            for (int piece = Board.X; !b.isDone(); piece = -piece) {
                int i = piece == mine ? getMove(b, piece) : r.nextInt(9);
                while (!b.isEmpty(i)) i = r.nextInt(9);
                b.makeMove(i, piece);
            }
        }
        return Board.counter - initial;
    }

    public static void main(String[] args) {
        AlphaBeta ab = new AlphaBeta();
        for (int depth = 9; depth >= 5; depth--) {
            System.out.printf("Depth %d   minimax = %d   alpha-beta = %d%n", depth, ab.measure(depth, false), ab.measure(depth, true));
        }
    }
}
