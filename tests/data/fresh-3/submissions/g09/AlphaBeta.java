import java.util.ArrayList;

public class AlphaBeta {
    static int moveCount = 0;
    final int MAX = 5;
    final boolean FAST = true;

    ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> e = new ArrayList<>();
        for (int i = 0; i < 9; i++) if (s.charAt(i) == '.') e.add(i);
        return e;
    }
    String makeMove(String board, int i, char player) {
        moveCount++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }
    int checkBoard(String s) {
        for (int n : new int[]{12, 345, 678, 36, 147, 258, 48, 246}) {
            String t = "" + s.charAt(n / 100) + s.charAt(n / 10 % 10) + s.charAt(n % 10);
            if (t.equals("xxx")) return 1;
            if (t.equals("ooo")) return -1;
        }
        return 0;
    }
    int minimax(String s, int depth, char p, int alpha, int beta) {
        if (depth == 0 || checkBoard(s) != 0 || !s.contains(".")) return checkBoard(s);
        int best = p == 'x' ? -3 : 3;
        for (int e : getPossibleMoves(s)) {
            int val = minimax(makeMove(s, e, p), depth - 1, p == 'x' ? 'o' : 'x', alpha, beta);
            if (p == 'x') { best = Math.max(best, val); alpha = Math.max(alpha, val); }
            else { best = Math.min(best, val); beta = Math.min(beta, val); }
            if (FAST && alpha >= beta) break;
        }
        return best;
    }
    int getMove(String s, char p) {
        int ans = 0, best = p == 'x' ? -3 : 3;
        for (int e : getPossibleMoves(s)) {
            int val = minimax(makeMove(s, e, p), MAX, p == 'x' ? 'o' : 'x', -3, 3);
            if (p == 'x' && val > best || p == 'o' && val < best) { best = val; ans = e; }
        }
        return ans + 1;
    }
    public static void main(String[] args) {
        AlphaBeta z = new AlphaBeta();
        for (int i = 0; i < 100; i++) {
            String s = ".........";
            for (int j = 0; j < 9 && z.checkBoard(s) == 0; j++) {
                char p = j % 2 == 0 ? 'x' : 'o';
                if ((i + j) % 2 == 0) s = z.makeMove(s, z.getMove(s, p) - 1, p);
                else s = z.makeMove(s, z.getPossibleMoves(s).get((int) (Math.random() * (9 - j))), p);
            }
        }
        System.out.println("Total moves searched = " + movecount);
    }
}
