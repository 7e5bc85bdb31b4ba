import java.util.*;

public class GameTree {
    static long generated = 0;
    static final int HORIZON = 5;
    static final boolean CUTOFFS = true;

    static class State {
        char[] c = "---------".toCharArray();
        char next = 'X';

        State after(int i) {
            generated++;
            State s = new State();
            s.c = c.clone();
            s.c[i] = next;
            s.next = next == 'X' ? 'O' : 'X';
            return s;
        }

        List<Integer> blanks() {
            List<Integer> l = new ArrayList<>();
            for (int i = 0; i < 9; i++) if (c[i] == '-') l.add(i);
            return l;
        }

        List<State> children() {
            List<State> l = new ArrayList<>();
            for (int i : blanks()) l.add(after(i));
            return l;
        }

        int utility() {
            for (int[] w : new int[][] {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{6,4,2}})
                if (c[w[0]] != '-' && c[w[0]] == c[w[1]] && c[w[0]] == c[w[2]]) return c[w[0]] == 'X' ? 1 : -1;
            return 0;
        }

        boolean terminal() { return utility() != 0 || blanks().isEmpty(); }
    }

    static int search(State s, int d, int alpha, int beta) {
        if (d == 0 || s.terminal()) return s.utility();
        boolean max = s.next == 'X';
        int v = max ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (State child : s.children()) {
            int u = search(child, d - 1, alpha, beta);
            v = max ? Math.max(v, u) : Math.min(v, u);
            if (max) alpha = Math.max(alpha, v);
            else beta = Math.min(beta, v);
            if (CUTOFFS && alpha >= beta) break;
        }
        return v;
    }

    static int decision(State s) {
        int arg = -1, top = -2;
        for (int i : s.blanks()) {
            int u = search(s.after(i), HORIZON, Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (s.next == 'O') u *= -1;
            if (u > top) { top = u; arg = i; }
        }
        return arg;
    }

    public static void main(String[] args) {
        Random r = new Random();
        for (int g = 0; g < 100; g++) {
            State s = new State();
            while (!s.terminal()) {
                if (s.next == (g % 2 == 0 ? 'X' : 'O')) s = s.after(decision(s));
                else s = s.after(s.blanks().get(r.nextInt(s.blanks().size())));
            }
        }
        System.out.println("Moves generated over 100 games: " + generated);
    }
}
