import java.util.Arrays;
import java.util.Random;

public class CornerFirst {
    // good squares first, supposed to prune more
    private static final int[] ORDER = {4, 0, 2, 6, 8, 1, 3, 5, 7};
    private static long visited = 0L;
    private final char[] tiles = new char[9];
    private int used;

    private void set(int i, char c) { visited++; used++; tiles[i] = c; }
    private void unset(int i) { used--; tiles[i] = ' '; }
    private boolean eq(int a, int b, int c) { return tiles[a] != ' ' && tiles[a] == tiles[b] && tiles[a] == tiles[c]; }

    private int outcome() {
        int at = -1;
        if (eq(4, 0, 8) || eq(4, 2, 6) || eq(4, 1, 7) || eq(4, 3, 5)) at = 4;
        else if (eq(0, 1, 2) || eq(0, 3, 6)) at = 0;
        else if (eq(8, 5, 2) || eq(8, 7, 6)) at = 8;
        return at < 0 ? 0 : tiles[at] == 'x' ? 1 : -1;
    }

    private int search(boolean prune, boolean x, int alpha, int beta, int remaining) {
        int o = outcome();
        if (o != 0 || used == 9 || remaining == 0) return o;
        int best = x ? -2 : 2;
        for (int i : ORDER) {
            if (tiles[i] != ' ') continue;
            set(i, x ? 'x' : 'o');
            int s = search(prune, !x, alpha, beta, remaining - 1);
            unset(i);
            if (x && s > best) { best = s; alpha = Math.max(alpha, s); }
            else if (!x && s < best) { best = s; beta = Math.min(beta, s); }
            if (prune && alpha >= beta) break;
        }
        return best;
    }

    private int getMove(boolean prune, boolean x, int depth) {
        int best = x ? -2 : 2, tile = -1;
        for (int i : ORDER) {
            if (tiles[i] != ' ') continue;
            set(i, x ? 'x' : 'o');
            int s = search(prune, !x, -2, 2, depth);
            unset(i);
            if (x ? s > best : s < best) { best = s; tile = i; }
        }
        return tile;
    }

    public static void main(String[] args) {
        StringBuilder csv = new StringBuilder("algorithm,depth,moves,losses\n");
        Random r = new Random();
        for (String name : new String[] {"minimax", "alphabeta"}) {
            for (int depth = 5; depth <= 9; depth++) {
                long from = visited;
                int losses = 0;
                for (int g = 0; g < 100; g++) {
                    CornerFirst t = new CornerFirst();
                    Arrays.fill(t.tiles, ' ');
                    while (t.used < 9 && t.outcome() == 0) {
                        boolean x = t.used % 2 == 0;
                        int i = t.used % 2 == g % 2 ? t.getMove(name.equals("alphabeta"), x, depth) : r.nextInt(9);
                        if (t.tiles[i] == ' ') t.set(i, x ? 'x' : 'o');
                    }
                    if (t.outcome() == (g % 2 == 0 ? -1 : 1)) losses++;
                }
                csv.append(name + "," + depth + "," + (visited - from) + "," + losses + "\n");
            }
        }
        System.out.print(csv);
    }
}
