import java.util.Random;

public class XsAndOs {
    static int amount = 0;
    static int steps = 5;
    static char[] sheet;

    static void write(int pos, char sym) {
        amount++;
        sheet[pos] = sym;
    }

    static int grade() {
        int[][] strikes = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
        for (int[] s : strikes) {
            int add = sheet[s[0]] + sheet[s[1]] + sheet[s[2]];
            if (add == 'X' * 3) return 1;
            if (add == 'O' * 3) return -1;
        }
        return 0;
    }

    static boolean finished() {
        return grade() != 0 || String.valueOf(sheet).indexOf('-') == -1;
    }

    static int alphaBeta(int depth, char sym, int alpha, int beta) {
        if (finished() || depth == 0) return grade();
        int best = sym == 'X' ? -99 : 99;
        for (int pos = 0; pos < 9; pos++) {
            if (sheet[pos] == '-') {
                write(pos, sym);
                int g = alphaBeta(depth - 1, sym == 'X' ? 'O' : 'X', alpha, beta);
                sheet[pos] = '-';
                if (sym == 'X') {
                    best = Math.max(best, g);
                    alpha = Math.max(alpha, best);
                } else {
                    best = Math.min(best, g);
                    beta = Math.min(beta, best);
                }
            }
        }
        return best;
    }

    static int smartPos(char sym) {
        int best = -99, result = 0;
        for (int pos = 0; pos < 9; pos++) {
            if (sheet[pos] == '-') {
                write(pos, sym);
                int g = sym == 'X' ? alphaBeta(steps, 'O', -99, 99) : -alphaBeta(steps, 'X', -99, 99);
                sheet[pos] = '-';
                if (g > best) { best = g; result = pos; }
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Random die = new Random();
        for (int i = 0; i < 100; i++) {
            sheet = "---------".toCharArray();
            char smart = i % 2 == 0 ? 'X' : 'O', sym = 'X';
            while (!finished()) {
                if (sym == smart) write(smartPos(sym), sym);
                else write(die.nextInt(9), sym);
                sym = sym == 'X' ? 'O' : 'X';
            }
        }
        System.out.println("Amount of moves is " + amount);
    }
}
