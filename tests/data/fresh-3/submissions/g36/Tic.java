import java.util.*;

public class Tic {
    static int total = 0;
    static final int TOP = 6;
    static final boolean SNIP = true;
    static int remembered;

    static List<Character> makeMove(List<Character> old, int n, char ch) {
        total = total + 1;
        List<Character> fresh = new ArrayList<>(old);
        fresh.set(n, ch);
        return fresh;
    }

    static int points(List<Character> b) {
        int[][] paths = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
        for (int[] p : paths) {
            char ch = b.get(p[0]);
            if (ch != '*' && ch == b.get(p[1]) && ch == b.get(p[2])) return ch == 'X' ? 1 : -1;
        }
        return 0;
    }

    static int recurse(List<Character> b, int depth, char ch, int alpha, int beta) {
        int p = points(b);
        if (p != 0 || depth == 0 || !b.contains('*')) return p;
        int best = ch == 'X' ? -2 : 2;
        for (int n = 0; n < 9; n++) {
            if (b.get(n) != '*') continue;
            int got = recurse(makeMove(b, n, ch), depth - 1, ch == 'X' ? 'O' : 'X', alpha, beta);
            if (ch == 'X' ? got > best : got < best) {
                best = got;
                if (depth == TOP) remembered = n;
            }
            if (ch == 'X') alpha = Math.max(alpha, best);
            else beta = Math.min(beta, best);
            if (SNIP && alpha >= beta) break;
        }
        return best;
    }

    // true if the computer lost
    static boolean oneGame(char computer) {
        List<Character> b = Collections.nCopies(9, '*');
        char ch = 'X';
        while (points(b) == 0 && b.contains('*')) {
            int n;
            if (ch == computer) {
                recurse(b, TOP, ch, -2, 2);
                n = remembered;
            } else {
                do n = (int) (Math.random() * 9); while (b.get(n) != '*');
            }
            b = makeMove(b, n, ch);
            ch = ch == 'X' ? 'O' : 'X';
        }
        return points(b) == (computer == 'X' ? -1 : 1);
    }

    public static void main(String[] args) {
        for (int trial = 1; trial <= 3; trial++) {
            int prev = total, lost = 0;
            for (int i = 0; i < 100; i++) if (oneGame(i % 2 == 0 ? 'X' : 'O')) lost++;
            System.out.println("Trial " + trial + ": " + (total - prev) + " moves, lost " + lost);
        }
    }
}
