import java.util.Random;

public class Arena {
    interface Player { int move(Table t, char mark); }

    static class Table {
        private static int count = 0;
        final StringBuilder s = new StringBuilder(".........");

        static int getCount() { return count; }
        void makeMove(int i, char mark) { count = count + 1; s.setCharAt(i, mark); }
        void erase(int i) { s.setCharAt(i, '.'); }
        boolean free(int i) { return s.charAt(i) == '.'; }
        boolean ended() { return score() != 0 || s.indexOf(".") < 0; }

        int score() {
            int[][] ends = {{0,2},{3,5},{6,8},{0,6},{1,7},{2,8},{0,8},{2,6}};
            for (int[] e : ends) {
                char mid = s.charAt((e[0] + e[1]) / 2);
                if (mid != '.' && s.charAt(e[0]) == mid && s.charAt(e[1]) == mid) return mid == 'x' ? 10 : -10;
            }
            return 0;
        }
    }

    static class Monkey implements Player {
        Random r = new Random();
        public int move(Table t, char mark) {
            while (true) {
                int i = r.nextInt(9);
                if (t.free(i)) return i;
            }
        }
    }

    static class Brain implements Player {
        int maxPly;
        boolean ab;
        Brain(int maxPly, boolean ab) { this.maxPly = maxPly; this.ab = ab; }

        public int move(Table t, char mark) {
            int best = -11, at = -1;
            for (int i = 0; i < 9; i++) {
                if (!t.free(i)) continue;
                t.makeMove(i, mark);
                int v = mark == 'x' ? go(t, 0, false, -11, 11) : -go(t, 0, true, -11, 11);
                t.erase(i);
                if (v > best) { best = v; at = i; }
            }
            return at;
        }

        int go(Table t, int ply, boolean maxing, int alpha, int beta) {
            if (ply >= maxPly || t.ended()) return t.score();
            int best = maxing ? -11 : 11;
            for (int i = 0; i < 9; i++) {
                if (!t.free(i)) continue;
                t.makeMove(i, maxing ? 'x' : 'o');
                int v = go(t, ply + 1, !maxing, alpha, beta);
                t.erase(i);
                best = maxing ? Math.max(best, v) : Math.min(best, v);
                if (!ab) continue;
                if (maxing) alpha = Math.max(alpha, best);
                else beta = Math.min(beta, best);
                if (alpha >= beta) break;
            }
            return best;
        }
    }

    static int match(Player x, Player o) {
        Table t = new Table();
        while (true) {
            t.makeMove(x.move(t, 'x'), 'x');
            if (t.ended()) return t.score();
            t.makeMove(o.move(t, 'o'), 'o');
            if (t.ended()) return t.score();
        }
    }

    public static void main(String[] args) {
        Player brain = new Brain(6, true), monkey = new Monkey();
        int losses = 0;
        for (int i = 0; i < 50; i++) { // two games each time round
            if (match(brain, monkey) < 0) losses++;
            if (match(monkey, brain) > 0) losses++;
        }
        System.out.println("losses: " + losses);
        System.out.println("moves: " + Table.getCount());
    }
}
