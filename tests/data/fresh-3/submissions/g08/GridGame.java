import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

public class GridGame {
    static final AtomicLong MOVES = new AtomicLong();

    static class Move { int row = -1, col = -1, score; }

    int[][] g = new int[3][3];

    void mark(int r, int c, int who) {
        MOVES.incrementAndGet();
        g[r][c] = who;
    }

    int winner() {
        for (int i = 0; i < 3; i++) {
            if (g[i][0] != 0 && g[i][0] == g[i][1] && g[i][1] == g[i][2]) return g[i][0];
            if (g[0][i] != 0 && g[0][i] == g[1][i] && g[1][i] == g[2][i]) return g[0][i];
        }
        if (g[0][0] == g[1][1] && g[1][1] == g[2][2] || g[0][2] == g[1][1] && g[1][1] == g[2][0]) return g[1][1];
        return 0;
    }

    Move search(int depth, int who, int alpha, int beta, boolean prune) {
        Move best = new Move();
        best.score = winner();
        if (best.score != 0 || depth == 0) return best;
        outer:
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) {
                if (g[r][c] != 0) continue;
                mark(r, c, who);
                int s = search(depth - 1, -who, alpha, beta, prune).score;
                g[r][c] = 0;
                if (best.row < 0 || s * who > best.score * who) {
                    best.row = r;
                    best.col = c;
                    best.score = s;
                }
                if (who == 1) alpha = Math.max(alpha, s);
                else beta = Math.min(beta, s);
                if (prune && alpha >= beta) break outer;
            }
        }
        return best; // a full grid falls through with score 0
    }

    public static void main(String[] args) {
        int depth = 6;
        Random dice = new Random();
        for (boolean prune : new boolean[] {false, true}) {
            long start = MOVES.get();
            int losses = 0;
            for (int n = 0; n < 100; n++) {
                GridGame t = new GridGame();
                int ai = n % 2 == 0 ? 1 : -1, who = 1;
                for (int k = 0; k < 9 && t.winner() == 0; k++, who = -who) {
                    if (who == ai) {
                        Move m = t.search(depth, who, -100, 100, prune);
                        t.mark(m.row, m.col, who);
                    } else {
                        int q;
                        do q = dice.nextInt(9); while (t.g[q / 3][q % 3] != 0);
                        t.mark(q / 3, q % 3, who);
                    }
                }
                if (t.winner() == -ai) losses++;
            }
            System.out.println((prune ? "Alpha-beta" : "Minimax") + " moves: " + (MOVES.get() - start) + " (losses " + losses + ")");
        }
    }
}
