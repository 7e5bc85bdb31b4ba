public class Rules {
    public static int steps = 0;

    public static int[] apply(int[] b, int at, int who) {
        steps++;
        int[] n = java.util.Arrays.copyOf(b, 9);
        n[at] = who;
        return n;
    }

    // 1 and 2 are the players, 3 is a tie, 0 is unfinished
    public static int status(int[] b) {
        int w = b[0] & b[4] & b[8] | b[2] & b[4] & b[6];
        for (int i = 0; i < 3; i++) w |= b[i] & b[i + 3] & b[i + 6] | b[3 * i] & b[3 * i + 1] & b[3 * i + 2];
        if (w != 0) return w;
        for (int v : b) if (v == 0) return 0;
        return 3;
    }
}
