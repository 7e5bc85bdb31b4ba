import java.util.*;

public class Solver {
    static int moveCounter = 0;
    static int maxDepth = 5;
    static boolean enablePruning = true;

    static class Board {
        int[][] spots = new int[3][3];

        Board with(int n, int p) {
            moveCounter++;
            Board b = new Board();
            for (int r = 0; r < 3; r++) b.spots[r] = spots[r].clone();
            b.spots[n / 3][n % 3] = p;
            return b;
        }

        ArrayList<Integer> options() {
            ArrayList<Integer> o = new ArrayList<>();
            for (int n = 0; n < 9; n++) if (spots[n / 3][n % 3] == 0) o.add(n);
            return o;
        }

        int champ() {
            int[] t = new int[8];
            for (int r = 0; r < 3; r++) {
                for (int c = 0; c < 3; c++) { t[r] += spots[r][c]; t[3 + c] += spots[r][c]; }
                t[6] += spots[r][r];
                t[7] += spots[r][2 - r];
            }
            for (int v : t) if (Math.abs(v) == 3) return v / 3;
            return 0;
        }

        boolean alive() { return champ() == 0 && options().size() > 0; }
    }

    static int worth(Board b, int depth, int p, int alpha, int beta) {
        if (!b.alive() || depth == 0) return b.champ();
        int best = -100 * p;
        for (int n : b.options()) {
            int w = worth(b.with(n, p), depth - 1, -p, alpha, beta);
            if (p > 0) { best = Math.max(best, w); alpha = Math.max(alpha, best); }
            else { best = Math.min(best, w); beta = Math.min(beta, best); }
            if (enablePruning && alpha >= beta) break;
        }
        return best;
    }

    static int chooseSpot(Board b, int p) {
        int best = -100, spot = -1;
        for (int n : b.options()) {
            Board after = b.with(n, p);
            if (p * worth(after, maxDepth, -p, -100, 100) > best) {
                best = p * worth(after, maxDepth, -p, -100, 100);
                spot = n;
            }
        }
        return spot;
    }

    public static void main(String[] args) {
        Random rand = new Random();
        int good = 0, bad = 0;
        for (int i = 0; i < 100; i++) {
            Board b = new Board();
            int solver = i % 2 == 0 ? 1 : -1;
            for (int p = 1; b.alive(); p *= -1)
                b = b.with(p == solver ? chooseSpot(b, p) : b.options().get(rand.nextInt(b.options().size())), p);
            if (b.champ() == solver) good++;
            if (b.champ() == -solver) bad++;
        }
        System.out.println("Solver wins: " + good);
        System.out.println("Solver losses: " + bad);
    }
}
