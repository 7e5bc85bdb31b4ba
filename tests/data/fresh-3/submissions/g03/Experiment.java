import java.util.Random;

public class Experiment {
    static final Random RNG = new Random();

    /** Value of the position for whoever is about to move. */
    static int negamax(Board b, int d, int alpha, int beta, boolean prune) {
        if (d == 0 || b.over()) return b.winner() * b.side;
        int best = -2;
        for (int i = 0; i < 9; i++) {
            if (b.sq[i] != 0) continue;
            b.place(i);
            best = Math.max(best, -negamax(b, d - 1, -beta, -alpha, prune));
            b.undo(i);
            alpha = Math.max(alpha, best);
            if (prune && alpha >= beta) break;
        }
        return best;
    }

    static int choose(Board b, int d, boolean prune) {
        int best = -2, at = -1;
        for (int i = 0; i < 9; i++) {
            if (b.sq[i] != 0) continue;
            b.place(i);
            int v = -negamax(b, d, -2, 2, prune);
            b.undo(i);
            if (v > best) { best = v; at = i; }
        }
        return at;
    }

    static long batch(int d, boolean prune) {
        long before = Board.placed;
        for (int g = 0; g < 100; g++) {
            Board b = new Board();
            int me = g % 2 == 0 ? 1 : -1;
            while (!b.over()) {
                int i;
                if (b.side == me) i = choose(b, d, prune);
                else do { i = RNG.nextInt(9); } while (b.sq[i] != 0);
                b.place(i);
            }
            if (b.winner() == -me) System.out.println("lost a game!");
        }
        return Board.placed - before;
    }

    public static void main(String[] args) {
        System.out.println("depth,minimax,alphabeta");
        for (int d = 5; d <= 9; d++) System.out.println(d + "," + batch(d, false) + "," + batch(d, true));
    }
}
