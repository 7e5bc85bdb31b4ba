public class TTT {
    static int c = 0;
    static int dep = 6;
    static boolean ab = true;

    static void move(char[] b, int i, char p) { c++; b[i] = p; }

    static int win(char[] b) {
        String[] t = {"012", "345", "678", "036", "147", "258", "048", "246"};
        for (String s : t) {
            char f = b[s.charAt(0) - 48];
            if (f != '_' && f == b[s.charAt(1) - 48] && f == b[s.charAt(2) - 48]) return f == 'X' ? 1 : -1;
        }
        return 0;
    }

    static boolean stop(char[] b) { return win(b) != 0 || !new String(b).contains("_"); }

    static int mm(char[] b, int d, boolean x, int lo, int hi) {
        if (d == 0 || stop(b)) return win(b);
        int v = x ? -8 : 8;
        for (int i = 0; i < 9; i++) {
            if (b[i] != '_') continue;
            move(b, i, x ? 'X' : 'O');
            int u = mm(b, d - 1, !x, lo, hi);
            b[i] = '_'
            if (x) { v = Math.max(v, u); lo = Math.max(lo, v); }
            else { v = Math.min(v, u); hi = Math.min(hi, v); }
            if (ab && lo >= hi) break;
        }
        return v;
    }

    static int ai(char[] b, boolean x) {
        int v = x ? -8 : 8, m = 0;
        for (int i = 0; i < 9; i++) {
            if (b[i] != '_') continue;
            move(b, i, x ? 'X' : 'O');
            int u = mm(b, dep, !x, -8, 8);
            b[i] = '_';
            if (x ? u > v : u < v) { v = u; m = i; }
        }
        return m;
    }

    static int rnd(char[] b) {
        int i;
        do { i = (int) (Math.random() * 9); } while (b[i] != '_');
        return i;
    }

    public static void main(String[] args) {
        for (int g = 0; g < 100; g++) {
            char[] b = "_________".toCharArray();
            for (boolean x = true; !stop(b); x = !x) move(b, x == (g % 2 == 0) ? ai(b, x) : rnd(b), x ? 'X' : 'O');
        }
        System.out.println("moves " + c);
    }
}
