import java.util.*;

public class Noughts {
    static char[][] grid = new char[3][3];
    static int tries = 0;
    static int level = 5;
    static boolean shortcut = true;

    static void doMove(int[] rc, char p) { grid[rc[0]][rc[1]] = p; tries++; }
    static void undoMove(int[] rc) { grid[rc[0]][rc[1]] = 0; }

    static List<int[]> spaces() {
        List<int[]> s = new ArrayList<>();
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++)
                if (grid[r][c] == 0) s.add(new int[]{r, c});
        return s;
    }

    static boolean wins(char p) {
        boolean d1 = true, d2 = true;
        for (int i = 0; i < 3; i++) {
            if (grid[i][0] == p && grid[i][1] == p && grid[i][2] == p) return true;
            if (grid[0][i] == p && grid[1][i] == p && grid[2][i] == p) return true;
            d1 &= grid[i][i] == p;
            d2 &= grid[i][2 - i] == p;
        }
        return d1 || d2;
    }

    static int rate() { return wins('x') ? 1 : wins('o') ? -1 : 0; }

    static int look(int depth, boolean max, int alpha, int beta) {
        List<int[]> s = spaces();
        if (depth == 0 || s.isEmpty()) return rate();
        int best = max ? -20 : 20;
        for (int[] rc : s) {
            doMove(rc, max ? 'x' : 'o');
            int v = look(depth - 1, !max, alpha, beta);
            undoMove(rc);
            if (max) { best = Math.max(v, best); alpha = Math.max(v, alpha); }
            else { best = Math.min(v, best); beta = Math.min(v, beta); }
            if (shortcut && beta <= alpha) break;
        }
        return best;
    }

    static int[] computer(boolean max) {
        int[] pick = null;
        int best = 0;
        for (int[] rc : spaces()) {
            doMove(rc, max ? 'x' : 'o');
            int v = look(level, !max, -20, 20);
            undoMove(rc);
            if (pick == null || (max ? v > best : v < best)) { pick = rc; best = v; }
        }
        return pick;
    }

    public static void main(String[] args) {
        Random r = new Random();
        for (int i = 0; i < 100; i++) {
            grid = new char[3][3];
            for (boolean x = true; rate() == 0 && !spaces().isEmpty(); x = !x)
                doMove(x == (i % 2 == 0) ? computer(x) : spaces().get(r.nextInt(spaces().size())), x ? 'x' : 'o');
        }
        System.out.println("It tried " + tries + " moves.");
    }
}
