import java.util.*;

// Yevgenia Applewhite
public class AlphaBeta {
    static int made = 0;

    record State(String cells, char toPlay) {
        static final int[] WINS = {0,1,2, 3,4,5, 6,7,8, 0,3,6, 1,4,7, 2,5,8, 0,4,8, 2,4,6};

        State makeMove(int i) {
            made++;
            char[] c = cells.toCharArray();
            c[i] = toPlay;
            return new State(String.valueOf(c), toPlay == 'x' ? 'o' : 'x');
        }

        int score() {
            for (int k = 0; k < WINS.length; k += 3) {
                char c = cells.charAt(WINS[k]);
                if (c != '.' && c == cells.charAt(WINS[k + 1]) && c == cells.charAt(WINS[k + 2])) return c == 'x' ? 1 : -1;
            }
            return 0;
        }

        boolean terminal() { return score() != 0 || cells.indexOf('.') < 0; }

        boolean free(int i) { return cells.charAt(i) == '.'; }

        /** true if the left column looks like the right column */
        boolean mirrored() {
            for (int r = 0; r < 9; r += 3) if (cells.charAt(r) != cells.charAt(r + 2)) return false;
            return true;
        }
    }

    interface Player { int move(State s); }

    static class Monkey implements Player {
        private final Random r = new Random();

        public int move(State s) {
            int i = r.nextInt(9);
            return s.free(i) ? i : move(s);
        }
    }

    record Searcher(int depth, boolean prune) implements Player {
        public int move(State s) {
            int sign = s.toPlay() == 'x' ? 1 : -1, best = -3, at = -1;
            for (int i = 0; i < 9; i++) {
                if (!s.free(i) || (i % 3 == 2 && s.mirrored())) continue;
                int v = sign * value(s.makeMove(i), depth, -3, 3);
                if (v > best) { best = v; at = i; }
            }
            return at;
        }

        int value(State s, int d, int alpha, int beta) {
            if (d == 0 || s.terminal()) return s.score();
            boolean max = s.toPlay() == 'x';
            int best = max ? -3 : 3;
            for (int i = 0; i < 9; i++) {
                if (!s.free(i)) continue;
                int v = value(s.makeMove(i), d - 1, alpha, beta);
                if (max ? v > best : v < best) best = v;
                if (max) alpha = Math.max(alpha, best);
                else beta = Math.min(beta, best);
                if (prune && alpha >= beta) break;
            }
            return best;
        }
    }

    static void play(Player x, Player o) {
        State s = new State(".........", 'x');
        while (!s.terminal()) s = s.makeMove((s.toPlay() == 'x' ? x : o).move(s));
    }

    public static void main(String[] args) {
        Player monkey = new Monkey();
        for (int pass = 0; pass < 2; pass++) {
            System.out.println(pass == 0 ? "MINIMAX" : "ALPHA-BETA");
            for (int d = 9; d >= 5; d--) {
                Player ai = new Searcher(d, pass == 1);
                int was = made;
                for (int pair = 0; pair < 50; pair++) { // one as x, one as o
                    play(ai, monkey);
                    play(monkey, ai);
                }
                System.out.println("  depth " + d + ": " + (made - was));
            }
        }
    }
}
