import java.util.*;

// Seraphina Mbeki-Lund
public class AlphaBeta {
    private final int depth;
    private final boolean prune;

    public AlphaBeta(int depth, boolean prune) {
        this.depth = depth;
        this.prune = prune;
    }

    private int search(Board b, int left, Mark turn, int alpha, int beta) {
        if (left == 0 || b.finished()) return b.winner().value;
        int best = -2 * turn.value;
        for (int s : b.open()) {
            b.makeMove(s, turn);
            int v = search(b, left - 1, turn.opponent(), alpha, beta);
            b.undo();
            if (turn == Mark.X) {
                best = Math.max(best, v);
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, v);
                beta = Math.min(beta, best);
            }
            if (prune && alpha >= beta) break;
        }
        return best;
    }

    public int bestSquare(Board b, Mark me) {
        int best = -2, square = -1;
        for (int s : b.open()) {
            b.makeMove(s, me);
            int v = me.value * search(b, depth, me.opponent(), -2, 2);
            b.undo();
            if (v > best) {
                best = v;
                square = s;
            }
        }
        return square;
    }

    public static void main(String[] args) {
        int depth = args.length > 0 ? Integer.parseInt(args[0]) : 9;
        boolean prune = args.length < 2 || Boolean.parseBoolean(args[1]);
        AlphaBeta ai = new AlphaBeta(depth, prune);
        Random rnd = new Random();
        Map<String, Integer> tally = new TreeMap<>();
        for (int game = 0; game < 100; game++) {
            Board b = new Board();
            Mark me = game % 2 == 0 ? Mark.X : Mark.O;
            for (Mark t = Mark.X; !b.finished(); t = t.opponent()) {
                List<Integer> open = b.open();
                b.makeMove(t == me ? ai.bestSquare(b, t) : open.get(rnd.nextInt(open.size())), t);
            }
            tally.merge(b.winner() == me ? "win" : b.winner() == Mark.EMPTY ? "draw" : "loss", 1, Integer::sum);
        }
        System.out.println(tally);
        System.out.println("Moves made in total: " + Board.movesMade);
    }
}
