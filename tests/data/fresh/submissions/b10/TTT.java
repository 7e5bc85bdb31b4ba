public class TTT {
    static int counter = 0;
    static int alpha;
    static int beta;

    public static void makeMove(char[][] g, int spot, char p) {
        counter++;
        g[spot / 3][spot % 3] = p;
    }

    public static boolean isOpen(char[][] g, int spot) {
        return g[spot / 3][spot % 3] == ' ';
    }

    // 1 x wins, -1 o wins, 0 tie, 2 still going
    public static int status(char[][] g) {
        String all = "" + g[0][0] + g[1][1] + g[2][2] + "|" + g[0][2] + g[1][1] + g[2][0];
        for (int i = 0; i < 3; i++) {
            all += "|" + g[i][0] + g[i][1] + g[i][2];
            all += "|" + g[0][i] + g[1][i] + g[2][i];
        }
        if (all.contains("xxx")) return 1;
        if (all.contains("ooo")) return -1;
        if (all.contains(" ")) return 2;
        return 0;
    }

    public static int minimax(char[][] g, int depth, char p) {
        int st = status(g);
        if (st != 2) return st;
        if (depth == 0) return 0;

        int best = p == 'x' ? -10 : 10;
        for (int spot = 0; spot < 9; spot++) {
            if (isOpen(g, spot)) {
                makeMove(g, spot, p);
                int sc = minimax(g, depth - 1, p == 'x' ? 'o' : 'x');
                g[spot / 3][spot % 3] = ' ';
                if (p == 'x') {
                    best = Math.max(best, sc);
                    alpha = Math.max(alpha, best);
                } else {
                    best = Math.min(best, sc);
                    beta = Math.min(beta, best);
                }
                if (alpha >= beta) break;
            }
        }
        return best;
    }

    public static int bestSpot(char[][] g, char p) {
        alpha = -10;
        beta = 10;
        int answer = -1;
        int best = p == 'x' ? -10 : 10;
        for (int spot = 0; spot < 9; spot++) {
            if (isOpen(g, spot)) {
                makeMove(g, spot, p);
                int sc = minimax(g, 9, p == 'x' ? 'o' : 'x');
                g[spot / 3][spot % 3] = ' ';
                if ((p == 'x' && sc > best) || (p == 'o' && sc < best)) {
                    best = sc;
                    answer = spot;
                }
            }
        }
        return answer;
    }

    public static void main(String[] args) {
        int total = 0;
        int wins = 0;
        for (int n = 0; n < 100; n++) {
            int before = counter;
            char[][] g = {{' ', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}};
            char bot = n % 2 == 0 ? 'x' : 'o';
            char p = 'x';
            while (status(g) == 2) {
                int spot;
                if (p == bot) {
                    spot = bestSpot(g, p);
                } else {
                    spot = (int) (Math.random() * 9);
                    while (!isOpen(g, spot)) spot = (int) (Math.random() * 9);
                }
                makeMove(g, spot, p);
                p = p == 'x' ? 'o' : 'x';
            }
            if (status(g) == (bot == 'x' ? 1 : -1)) wins++;
            total =+ (counter - before);
        }
        System.out.println("bot won " + wins + "/100");
        System.out.println("total moves: " + total);
    }
}
