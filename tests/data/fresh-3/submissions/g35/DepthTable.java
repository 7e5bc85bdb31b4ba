import java.util.*;

public class DepthTable {
    static long made = 0;
    static int[] cell;

    static void drop(int k, int colour) { made++; cell[k] = colour; }

    static boolean lineFor(int colour) {
        int mask = 0;
        for (int k = 0; k < 9; k++) if (cell[k] == colour) mask |= 1 << k;
        for (int m : new int[] {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) if ((mask & m) == m) return true;
        return false;
    }

    static boolean jammed() {
        for (int v : cell) if (v == 0) return false;
        return true;
    }

    static int negamax(int colour, int depth, int a, int b, boolean ab) {
        if (lineFor(-colour)) return -1;
        if (depth == 0 || jammed()) return 0;
        int value = -50;
        for (int k = 0; k < 9; k++) {
            if (cell[k] != 0) continue;
            drop(k, colour);
            value = Math.max(value, -negamax(-colour, depth - 1, -b, -a, ab));
            cell[k] = 0;
            a = Math.max(a, value);
            if (ab && a >= b) break;
        }
        return value;
    }

    static int root(int colour, int depth, boolean ab) {
        int value = -50, where = -1;
        for (int k = 0; k < 9; k++) {
            if (cell[k] != 0) continue;
            drop(k, colour);
            int v = -negamax(-colour, depth, -50, 50, ab);
            cell[k] = 0;
            if (v > value) { value = v; where = k; }
        }
        return where;
    }

    static long series(int depth, boolean ab) {
        long atStart = made;
        Random r = new Random();
        for (int g = 0; g < 100; g++) {
            cell = new int[9];
            for (int colour = 1; !lineFor(-colour) && !jammed(); colour = -colour) {
                int k;
                if (colour == (g % 2 == 0 ? 1 : -1)) k = root(colour, depth, ab);
                else do k = r.nextInt(9); while (cell[k] != 0);
                drop(k, colour);
            }
        }
        return made - atStart;
    }

    public static void main(String[] args) {
        long[][] totals = new long[5][2];
        for (int depth = 5; depth <= 9; depth++) {
            totals[depth][0] = series(depth, false);
            totals[depth][1] = series(depth, true);
            System.out.println("depth " + depth + ": minimax " + totals[depth][0] + ", alpha-beta " + totals[depth][1]);
        }
    }
}
