import java.util.Random;

/** Bitboard tic-tac-toe. Anselm Kowalczyk-Reed. The masks are octal, one digit per row. */
public class AlphaBeta {
    static int nodes;
    static final int[] MASKS = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    static final int INF = 2;

    /** mover is whoever plays next, waiter just played. */
    record Position(int mover, int waiter) {
        int free() { return ~(mover | waiter) & 0777; }

        boolean lost() {
            for (int m : MASKS) if ((waiter & m) == m) return true;
            return false;
        }

        Position makeMove(int bit) {
            nodes++;
            return new Position(waiter, mover | bit);
        }
    }

    static int negamax(Position p, int depth, int alpha, int beta, boolean prune) {
        if (p.lost()) return -1;
        if (depth == 0 || p.free() == 0) return 0;
        int best = -INF;
        for (int rest = p.free(); rest != 0; rest &= rest - 1) {
            best = Math.max(best, -negamax(p.makeMove(rest & -rest), depth - 1, -beta, -alpha, prune));
            alpha = Math.max(alpha, best);
            if (prune && alpha >= beta) break;
        }
        return best;
    }

    static int choose(Position p, int depth, boolean prune) {
        int best = -INF, bit = 0;
        for (int rest = p.free(); rest != 0; rest &= rest - 1) {
            int v = -negamax(p.makeMove(rest & -rest), depth, -INF, INF, prune);
            if (v > best) {
                best = v;
                bit = rest & -rest;
            }
        }
        return bit;
    }

    static int experiment(int depth, boolean prune, Random rng) {
        int mark = nodes;
        for (int game = 0; game < 100; game++) {
            Position p = new Position(0, 0);
            for (boolean engine = game % 2 == 0; !p.lost() && p.free() != 0; engine = !engine) {
                int bit;
                if (engine) bit = choose(p, depth, prune);
                else do bit = 1 << rng.nextInt(9); while ((bit & p.free()) == 0);
                p = p.makeMove(bit);
            }
        }
        return nodes - mark;
    }

    public static void main(String[] args) {
        Random rng = new Random();
        System.out.println("depth,minimax,alphabeta");
        for (int d = 9; d >= 5; d--)
            System.out.println(d + "," + experiment(d, false, rng) + "," + experiment(d, true, rng));
    }
}
