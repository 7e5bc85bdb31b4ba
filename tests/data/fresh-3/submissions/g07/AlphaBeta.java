import java.util.*;
public class AlphaBeta {
    static int counter;
    static int depthSetting = 5;
    static boolean ab = false; //true for part 2
    static String[] rows = "012 345 678 036 147 258 048 246".split(" ");

    static String makeMove(String board, int i, char player) {
        counter++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }
    static int checkBoard(String b) { //2 = keep going
        for (String r : rows) {
            char c = b.charAt(r.charAt(0) - '0');
            if (c != '.' && c == b.charAt(r.charAt(1) - '0') && c == b.charAt(r.charAt(2) - '0')) return c == 'x' ? 1 : -1;
        }
        return b.contains(".") ? 2 : 0;
    }
    static int minimax(String b, int depth, char p, int al, int be) {
        int s = checkBoard(b);
        if (s != 2) return s;
        if (depth == 0) return 0;
        int hi = -10, lo = 10;
        for (int i = 0; i < 9; i++) {
            if (b.charAt(i) != '.') continue;
            s = minimax(makeMove(b, i, p), depth - 1, p == 'x' ? 'o' : 'x', al, be);
            hi = Math.max(hi, s);
            lo = Math.min(lo, s);
            if (p == 'x') al = Math.max(al, hi);
            else be = Math.min(be, lo);
            if (ab && al >= be) break;
        }
        return p == 'x' ? hi : lo;
    }
    static int getMove(String b, char p) {
        int mv = 0, bs = -10;
        for (int i = 0; i < 9; i++) {
            if (b.charAt(i) != '.') continue;
            int s = minimax(makeMove(b, i, p), depthSetting, p == 'x' ? 'o' : 'x', -10, 10) * (p == 'x' ? 1 : -1);
            if (s > bs) { bs = s; mv = i; }
        }
        return mv + 1;
    }
    public static void main(String[] args) {
        Random rand = new Random();
        for (int g = 0; g < 100; g++) {
            String b = ".........";
            counter = 0;
            char p = 'x';
            while (checkBoard(b) == 2) {
                int i = rand.nextInt(9);
                while (b.charAt(i) != '.') i = rand.nextInt(9);
                if ((p == 'x') == (g % 2 == 0)) i = getMove(b, p) - 1;
                b = makeMove(b, i, p);
                p = p == 'x' ? 'o' : 'x';
            }
        }
        System.out.println("moves after 100 games: " + counter);
    }
}
