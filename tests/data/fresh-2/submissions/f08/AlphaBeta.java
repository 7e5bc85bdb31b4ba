import java.util.*;

/*
 * Emeka Solberg-Finch
 * I read that chess engines use iterative deepening so I tried it. The shallow
 * passes get counted too, so my numbers are bigger than my table partner's.
 */
public class AlphaBeta {
    static class Config {
        int depth = 7;
        boolean cutoffs = true;
    }

    static int visited = 0;

    final Config config;
    final byte[] sq = new byte[9];
    int filled = 0;

    AlphaBeta(Config config) { this.config = config; }

    void makeMove(int i, int colour) { sq[i] = (byte) colour; filled++; visited++; }

    void unmake(int i) { sq[i] = 0; filled--; }

    boolean won(int colour) {
        int t = 3 * colour;
        for (int k = 0; k < 3; k++)
            if (sq[k] + sq[k + 3] + sq[k + 6] == t || sq[3 * k] + sq[3 * k + 1] + sq[3 * k + 2] == t) return true;
        return sq[0] + sq[4] + sq[8] == t || sq[2] + sq[4] + sq[6] == t;
    }

    int negamax(int colour, int depth, int alpha, int beta) {
        if (won(-colour)) return -1;
        if (filled == 9 || depth == 0) return 0;
        int best = -9;
        for (int i = 0; i < 9; i++) {
            if (sq[i] != 0) continue;
            makeMove(i, colour);
            best = Math.max(best, -negamax(-colour, depth - 1, -beta, -Math.max(alpha, best)));
            unmake(i);
            if (config.cutoffs && best >= beta) break;
        }
        return best;
    }

    int decide(int colour) {
        LinkedList<Integer> order = new LinkedList<>();
        for (int i = 0; i < 9; i++) if (sq[i] == 0) order.add(i);
        for (int d = 1; d <= config.depth; d++) {
            int best = -9;
            Integer leader = null;
            for (int i : order) {
                makeMove(i, colour);
                int v = -negamax(-colour, d, -9, 9);
                unmake(i);
                if (v > best) { best = v; leader = i; }
            }
            order.remove(leader);
            order.addFirst(leader);
            if (d >= order.size() - 1) break; // already saw to the end of the game
        }
        return order.getFirst();
    }

    public static void main(String[] args) {
        Config config = new Config();
        for (String a : args) {
            if (a.equals("--minimax")) config.cutoffs = false;
            else config.depth = Integer.parseInt(a);
        }
        Random rng = new Random();
        int beaten = 0;
        for (int game = 0; game < 100; game++) {
            AlphaBeta e = new AlphaBeta(config);
            int engine = 1 - 2 * (game % 2);
            for (int c = 1; e.filled < 9 && !e.won(-c); c = -c) {
                int i;
                if (c == engine) i = e.decide(c);
                else do { i = rng.nextInt(9); } while (e.sq[i] != 0);
                e.makeMove(i, c);
            }
            if (e.won(-engine)) beaten++;
        }
        System.out.println("depth " + config.depth + ", pruning " + (config.cutoffs ? "on" : "off") + ", losses " + beaten);
        System.out.println("total moves searched: " + visited);
    }
}
