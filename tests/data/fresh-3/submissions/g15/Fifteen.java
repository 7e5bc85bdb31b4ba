import java.util.concurrent.ThreadLocalRandom;

/* Three in a row = three numbers of the magic square that add to 15. */
public class Fifteen {
    static final int[] MAGIC = {2, 7, 6, 9, 5, 1, 4, 3, 8};
    static int claims;
    static boolean prune = true;

    static void claim(int[] owner, int i, int p) {
        owner[i] = p;
        claims++;
    }

    static int eval(int[] o) {
        for (int i = 0; i < 7; i++) {
            if (o[i] == 0) continue;
            for (int j = i + 1; j < 8; j++)
                if (o[j] == o[i])
                    for (int k = j + 1; k < 9; k++)
                        if (o[k] == o[i] && MAGIC[i] + MAGIC[j] + MAGIC[k] == 15) return o[i];
        }
        return 0;
    }

    // {score, square}
    static int[] solve(int[] o, int p, int depth, int a, int b) {
        int e = eval(o);
        if (e != 0 || depth == 0) return new int[] {e, -1};
        int[] out = {0, -1};
        for (int i = 0; i < 9 && !(prune && a >= b); i++) {
            if (o[i] != 0) continue;
            claim(o, i, p);
            int s = solve(o, -p, depth - 1, a, b)[0];
            o[i] = 0;
            if (out[1] == -1 || (p > 0 ? s > out[0] : s < out[0])) out = new int[] {s, i};
            if (p > 0) a = Math.max(a, s); else b = Math.min(b, s);
        }
        return out;
    }

    public static void main(String[] args) {
        int depth = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        if (args.length > 1) prune = !args[1].equals("minimax");
        int lost = 0;
        for (int g = 0, ai = 1; g < 100; g++, ai = -ai) {
            int[] o = new int[9];
            for (int n = 0, p = 1; n < 9 && eval(o) == 0; n++, p = -p) {
                int i;
                if (p == ai) i = solve(o, p, depth + 1, -10, 10)[1]; // own move plus depth replies
                else do { i = ThreadLocalRandom.current().nextInt(9); } while (o[i] != 0);
                claim(o, i, p);
            }
            if (eval(o) == -ai) lost++;
        }
        System.out.println("depth=" + depth + " prune=" + prune + " lost=" + lost + " moves=" + claims);
    }
}
