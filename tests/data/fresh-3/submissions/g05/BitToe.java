import java.util.Random;

// each player is 9 bits, got the idea from a chess video
public class BitToe {
    static final int[] WINS = {7, 56, 448, 73, 146, 292, 273, 84};
    static final int PLIES = 6;
    static final boolean AB = true;
    static long tally;

    static int makeMove(int bits, int sq) {
        tally += 1;
        return bits | 1 << sq;
    }

    static boolean line(int bits) {
        for (int w : WINS) if ((bits & w) == w) return true;
        return false;
    }

    static int nega(int me, int you, int depth, int alpha, int beta) {
        if (line(you)) return -1;
        if ((me | you) == 511 || depth == 0) return 0;
        int best = -9;
        for (int s = 0; s < 9; s++) {
            if (((me | you) >> s & 1) == 1) continue;
            int v = -nega(you, makeMove(me, s), depth - 1, -alpha, -beta);
            if (v > best) best = v;
            if (best > alpha) alpha = best;
            if (AB && alpha >= beta) break;
        }
        return best;
    }

    static int pick(int me, int you) {
        int best = -9, sq = 0;
        for (int s = 0; s < 9; s++) {
            if (((me | you) >> s & 1) == 1) continue;
            int v = -nega(you, makeMove(me, s), PLIES, -9, 9);
            if (v > best) { best = v; sq = s; }
        }
        return sq;
    }

    public static void main(String[] a) {
        Random r = new Random();
        int wins = 0;
        for (int g = 0; g < 100; g++) {
            int[] p = {0, 0};
            for (int t = 0; t < 9; t++) {
                int k = t & 1, s;
                if (k == (g & 1)) s = pick(p[k], p[1 - k]);
                else do s = r.nextInt(9); while (((p[0] | p[1]) >> s & 1) == 1);
                p[k] = makeMove(p[k], s);
                if (line(p[k])) break;
            }
            if (line(p[g & 1])) wins++;
        }
        System.out.printf("%d wins, %,d moves searched%n", wins, tally);
    }
}
