import java.util.Random;

public class Benchmark {
    enum Algo { MINIMAX, ALPHA_BETA }

    static int work = 0;
    static boolean cutting;
    static final int DEPTH = 6;
    static int[] b;

    static void configure(Algo algo) {
        switch (algo) {
            case MINIMAX:
                cutting = false;
            case ALPHA_BETA:
                cutting = true;
        }
    }

    static void makeMove(int i, int p) { b[i] = p; work++; }

    static int sum(int i, int j, int k) { return (b[i] + b[j] + b[k]) / 3; }

    static int result() {
        return Integer.signum(sum(0,1,2) + sum(3,4,5) + sum(6,7,8) + sum(0,3,6)
                + sum(1,4,7) + sum(2,5,8) + sum(0,4,8) + sum(2,4,6));
    }

    static int explore(int depth, int empty, int p, int alpha, int beta) {
        int r = result();
        if (r != 0 || empty == 0 || depth == 0) return r;
        int best = -2 * p;
        for (int i = 0; i < 9; i++) {
            if (b[i] != 0) continue;
            makeMove(i, p);
            int v = explore(depth - 1, empty - 1, -p, alpha, beta);
            b[i] = 0;
            if (v * p > best * p) best = v;
            if (p == 1) alpha = Math.max(alpha, best);
            else beta = Math.min(beta, best);
            if (cutting && alpha >= beta) break;
        }
        return best;
    }

    static int aiMove(int empty, int p) {
        int best = -2, move = -1;
        for (int i = 0; i < 9; i++) {
            if (b[i] != 0) continue;
            makeMove(i, p);
            int v = p * explore(DEPTH, empty - 1, -p, -2, 2);
            b[i] = 0;
            if (v > best) { best = v; move = i; }
        }
        return move;
    }

    public static void main(String[] args) {
        Random r = new Random();
        for (Algo algo : Algo.values()) {
            configure(algo);
            int old = work;
            for (int g = 0; g < 100; g++) {
                b = new int[9];
                for (int empty = 9, p = 1; empty > 0 && result() == 0; empty--, p = -p) {
                    int i;
                    if ((p == 1) == (g % 2 == 0)) i = aiMove(empty, p);
                    else do { i = r.nextInt(9); } while (b[i] != 0);
                    makeMove(i, p);
                }
            }
            System.out.println(algo + " at depth " + DEPTH + ": " + (work - old) + " moves");
        }
    }
}
