import java.util.ArrayList;
import java.util.List;
import java.util.Random;

public class Match {
    enum Cell {
        BLANK(0), CROSS(1), RING(-1);
        final int sign;
        Cell(int sign) { this.sign = sign; }
        Cell foe() { return this == CROSS ? RING : CROSS; }
    }

    record Point(int r, int c) {}

    static class Best {
        Point where;
        int score = Integer.MIN_VALUE;
        void offer(Point p, int s) { if (s > score) { score = s; where = p; } }
    }

    static final int LOOKAHEAD = 6;
    static final boolean PLAIN_MINIMAX = false;
    static long placements;

    final Cell[][] m = new Cell[3][3];

    Match() { for (Cell[] row : m) java.util.Arrays.fill(row, Cell.BLANK); }

    void place(Point p, Cell who) { m[p.r][p.c] = who; placements++; }
    void lift(Point p) { m[p.r][p.c] = Cell.BLANK; }

    List<Point> blanks() {
        List<Point> ps = new ArrayList<>();
        for (int r = 0; r < 3; r++) for (int c = 0; c < 3; c++) if (m[r][c] == Cell.BLANK) ps.add(new Point(r, c));
        return ps;
    }

    static int all(Cell a, Cell b, Cell c) { return a == b && b == c ? a.sign : 0; }

    int leader() {
        int t = all(m[0][0], m[1][1], m[2][2]) + all(m[2][0], m[1][1], m[0][2]);
        for (int i = 0; i < 3; i++) t += all(m[i][0], m[i][1], m[i][2]) + all(m[0][i], m[1][i], m[2][i]);
        return Integer.signum(t);
    }

    int assess(Cell who, int depth, int alpha, int beta) {
        if (depth == 0 || leader() != 0 || blanks().isEmpty()) return leader();
        int v = -3 * who.sign;
        for (Point p : blanks()) {
            place(p, who);
            int child = assess(who.foe(), depth - 1, alpha, beta);
            lift(p);
            if (who == Cell.CROSS) { v = Math.max(v, child); alpha = Math.max(alpha, v); }
            else { v = Math.min(v, child); beta = Math.min(beta, v); }
            if (!PLAIN_MINIMAX && beta <= alpha) break;
        }
        return v;
    }

    Best plan(Cell who) {
        Best best = new Best();
        for (Point p : blanks()) {
            place(p, who);
            best.offer(p, who.sign * assess(who.foe(), LOOKAHEAD, -3, 3));
            lift(p);
        }
        return best;
    }

    int play(Cell engine, Random rng) {
        for (Cell who = Cell.CROSS; leader() == 0 && !blanks().isEmpty(); who = who.foe())
            place(who == engine ? plan(who).where : blanks().get(rng.nextInt(blanks().size())), who);
        return leader() * engine.sign;
    }

    public static void main(String[] args) {
        Random rng = new Random();
        int[] ldw = new int[3];
        for (int i = 0; i < 100; i++) ldw[new Match().play(i % 2 == 0 ? Cell.CROSS : Cell.RING, rng) + 1]++;
        System.out.printf("W %d  D %d  L %d%nTotal moves searched: %d%n", ldw[2], ldw[1], ldw[0], placements);
    }
}
