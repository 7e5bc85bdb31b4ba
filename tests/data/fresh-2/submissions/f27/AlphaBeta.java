import java.util.Random;

// Barnaby Nakagawa-Frost
// 0 = blank, 1 = X, 2 = O
public class AlphaBeta {
    static int tries = 0;
    static final int DEPTH = 9;
    static final boolean PRUNE = true;

    static void makeMove(int[][] g, int n, int who) {
        g[n / 3][n % 3] = who;
        tries++;
    }

    static int whoWon(int[][] g) {
        for (int i = 0; i < 3; i++) {
            if (g[i][0] != 0 && g[i][0] == g[i][1] && g[i][1] == g[i][2]) return g[i][0];
            if (g[0][i] != 0 && g[0][i] == g[1][i] && g[1][i] == g[2][i]) return g[0][i];
        }
        if (g[0][0] == g[1][1] && g[1][1] == g[2][2]) return g[1][1];
        if (g[0][2] == g[1][1] && g[1][1] == g[2][0]) return g[1][1];
        return 0;
    }

    static boolean gameOver(int[][] g) {
        if (whoWon(g) != 0) return true;
        for (int n = 0; n < 9; n++) if (g[n / 3][n % 3] == 0) return false;
        return true;
    }

    static int score(int[][] g) {
        return new int[] {0, 1, -1}[whoWon(g)];
    }

    static int maxTurn(int[][] g, int depth, int alpha, int beta) {
        if (depth == 0 || gameOver(g)) return score(g);
        int best = -8;
        for (int n = 0; n < 9; n++) {
            if (g[n / 3][n % 3] != 0) continue;
            makeMove(g, n, 1);
            best = Math.max(best, minTurn(g, depth - 1, alpha, beta));
            g[n / 3][n % 3] = 0;
            alpha = Math.max(alpha, best);
            if (PRUNE && alpha >= beta) break;
        }
        return best;
    }

    static int minTurn(int[][] g, int depth, int alpha, int beta) {
        if (depth == 0 || gameOver(g)) return score(g);
        int best = 8;
        for (int n = 0; n < 9; n++) {
            if (g[n / 3][n % 3] != 0) continue;
            makeMove(g, n, 2);
            best = Math.min(best, maxTurn(g, depth - 1, alpha, beta));
            beta = Math.min(beta, best);
            if (PRUNE && alpha >= beta) break;
            g[n / 3][n % 3] = 0;
        }
        return best;
    }

    static int computerMove(int[][] real, int who) {
        int best = -9, bestN = -1;
        for (int n = 0; n < 9; n++) {
            if (real[n / 3][n % 3] != 0) continue;
            int[][] g = {real[0].clone(), real[1].clone(), real[2].clone()};
            makeMove(g, n, who);
            int s = who == 1 ? minTurn(g, DEPTH, -8, 8) : -maxTurn(g, DEPTH, -8, 8);
            if (s > best) {
                best = s;
                bestN = n;
            }
        }
        return bestN;
    }

    public static void main(String[] args) {
        Random rand = new Random();
        int wins = 0, ties = 0, losses = 0;
        for (int game = 0; game < 100; game++) {
            int[][] g = new int[3][3];
            int computer = game % 2 + 1;
            for (int who = 1; !gameOver(g); who = 3 - who) {
                int n;
                if (who == computer) n = computerMove(g, who);
                else do n = rand.nextInt(9); while (g[n / 3][n % 3] != 0);
                makeMove(g, n, who);
            }
            if (whoWon(g) == computer) wins++;
            else if (whoWon(g) == 0) ties++;
            else losses++;
        }
        System.out.println("W " + wins + "  T " + ties + "  L " + losses);
        System.out.println("Moves tried: " + tries);
    }
}
