public class Game {
    public static int counter = 0;

    public static void makeMove(char[] b, int i, char who) {
        b[i] = who;
        counter++;
    }

    public static char flip(char who) {
        return who == 'x' ? 'o' : 'x';
    }

    private static boolean three(char[] b, int start, int step, char who) {
        return b[start] == who && b[start + step] == who && b[start + 2 * step] == who;
    }

    private static boolean wins(char[] b, char who) {
        for (int k = 0; k < 3; k++) {
            if (three(b, 3 * k, 1, who) || three(b, k, 3, who)) return true;
        }
        return three(b, 0, 4, who) || three(b, 2, 2, who);
    }

    public static int score(char[] b) {
        if (wins(b, 'x')) return 1;
        return wins(b, 'o') ? -1 : 0;
    }

    public static boolean over(char[] b) {
        if (score(b) != 0) return true;
        for (char c : b) {
            if (c == '.') return false;
        }
        return true;
    }

    public static int play(Player x, Player o) {
        char[] b = ".........".toCharArray();
        char who = 'x';
        while (!over(b)) {
            Player current = who == 'x' ? x : o;
            makeMove(b, current.chooseSquare(b, who), who);
            who = flip(who);
        }
        return score(b);
    }
}
