import java.util.Random;

// Ignatius Delacroix-Bao. Negamax, because max(a,b) = -min(-a,-b).
public final class AlphaBeta {
    static int count = 0;
    static final int FULL = 0x1FF;
    static final boolean[] WIN = new boolean[512];

    static {
        int[] lines = {0b111, 0b111000, 0b111000000, 0b1001001, 0b10010010, 0b100100100, 0b100010001, 0b1010100};
        for (int bits = 0; bits <= FULL; bits++)
            for (int line : lines)
                WIN[bits] |= (bits & line) == line;
    }

    final int maxDepth;
    final boolean ab;

    AlphaBeta(int maxDepth, boolean ab) {
        this.maxDepth = maxDepth;
        this.ab = ab;
    }

    static int makeMove(int bits, int square) {
        ++count;
        return bits | 1 << square;
    }

    int nega(int us, int them, int depth, int alpha, int beta) {
        if (WIN[them]) return -1;
        if ((us | them) == FULL || depth == 0) return 0;
        int best = -64;
        for (int s = 0; s < 9; s++) {
            if (((us | them) >> s & 1) == 1) continue;
            int v = -nega(them, makeMove(us, s), depth - 1, -alpha, -beta);
            if (v > best) best = v;
            if (v > alpha) alpha = v;
            if (ab && alpha >= beta) break;
        }
        return best;
    }

    int root(int us, int them) {
        int best = -64, square = -1;
        for (int s = 0; s < 9; s++) {
            if (((us | them) >> s & 1) == 1) continue;
            int v = -nega(them, makeMove(us, s), maxDepth, -64, 64);
            if (v > best) {
                best = v;
                square = s;
            }
        }
        return square;
    }

    String series(Random rng) {
        int base = count, lost = 0;
        for (int game = 0; game < 100; game++) {
            int[] side = new int[2];
            for (int t = 0; !WIN[side[1 - t]] && (side[0] | side[1]) != FULL; t ^= 1) {
                int s;
                if (t == game % 2) s = root(side[t], side[1 - t]);
                else do s = rng.nextInt(9); while (((side[0] | side[1]) >> s & 1) == 1);
                side[t] = makeMove(side[t], s);
            }
            if (WIN[side[1 - game % 2]]) lost++;
        }
        return (count - base) + " moves, " + lost + " lost";
    }

    public static void main(String[] args) {
        Random rng = new Random();
        for (int d = 9; d >= 5; d--) {
            System.out.println("d=" + d + " minimax:    " + new AlphaBeta(d, false).series(rng));
            System.out.println("d=" + d + " alpha-beta: " + new AlphaBeta(d, true).series(rng));
        }
    }
}
