public class Lab7 {
    static final int[] WORTH = {0, 1, -1, 0};

    static int plain(int[] b, int d, int who) {
        int st = Rules.status(b);
        if (st != 0 || d == 0) return WORTH[st];
        int best = who == 1 ? -4 : 4;
        for (int i = 0; i < 9; i++) if (b[i] == 0) {
            int v = plain(Rules.apply(b, i, who), d - 1, 3 - who);
            best = who == 1 ? Math.max(best, v) : Math.min(best, v);
        }
        return best;
    }

    static int pruned(int[] b, int d, int who, int alpha, int beta) {
        int st = Rules.status(b);
        if (st != 0 || d == 0) return WORTH[st];
        int best = who == 1 ? -4 : 4;
        for (int i = 0; i < 9; i++) if (b[i] == 0) {
            if (who == 1) {
                best = Math.max(best, pruned(Rules.apply(b, i, 1), d - 1, 2, alpha, beta));
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, plain(Rules.apply(b, i, 2), d - 1, 1));
                beta = Math.min(beta, best);
            }
            if (alpha >= beta) break;
        }
        return best;
    }

    static int select(int[] b, int d, int who, boolean ab) {
        int best = -4, at = 0;
        for (int i = 0; i < 9; i++) if (b[i] == 0) {
            int[] n = Rules.apply(b, i, who);
            int v = WORTH[who] * (ab ? pruned(n, d, 3 - who, -4, 4) : plain(n, d, 3 - who));
            if (v > best) { best = v; at = i; }
        }
        return at;
    }

    static int run(int d, boolean ab) {
        int s0 = Rules.steps;
        for (int g = 0; g < 100; g++) {
            int[] b = new int[9];
            for (int who = 1; Rules.status(b) == 0; who = 3 - who) {
                int at;
                if (who == 1 + g % 2) at = select(b, d, who, ab);
                else do at = (int) (9 * Math.random()); while (b[at] != 0);
                b = Rules.apply(b, at, who);
            }
        }
        return Rules.steps - s0;
    }

    public static void main(String[] args) {
        System.out.println("depth\tminimax\talpha-beta");
        for (int d = 5; d < 10; d++) System.out.println(d + "\t" + run(d, false) + "\t" + run(d, true));
    }
}
