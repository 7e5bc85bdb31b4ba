import java.util.*;

public class AlphaBeta {
    public static long moveTotal = 0;
    private int depth = 5;
    private boolean prune;

    public AlphaBeta(int depth, boolean prune) {
        depth = depth;
        this.prune = prune;
    }

    public String makeMove(String board, int i, char player) {
        moveTotal++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    public List<Integer> getPossibleMoves(String s) {
        List<Integer> m = new ArrayList<>();
        for (int i = 0; i < 9; i++) if (s.charAt(i) == '.') m.add(i);
        return m;
    }

    private boolean has(String s, char p) {
        int[] row = new int[3], col = new int[3];
        for (int i = 0; i < 9; i++)
            if (s.charAt(i) == p && (++row[i / 3] == 3 | ++col[i % 3] == 3)) return true;
        return s.charAt(4) == p && (s.charAt(0) == p && s.charAt(8) == p || s.charAt(2) == p && s.charAt(6) == p);
    }

    private Integer checkBoard(String s) { // null while the game is going
        if (has(s, 'x')) return 1;
        if (has(s, 'o')) return -1;
        if (s.contains(".")) return null;
        return 0;
    }

    private int minimax(String board, int d, char player, int alpha, int beta) {
        Integer end = checkBoard(board);
        if (end != null) return end;
        if (d == 0) return 0;
        boolean isX = player == 'x';
        int best = isX ? -2 : 2;
        for (int m : getPossibleMoves(board)) {
            int e = minimax(makeMove(board, m, player), d - 1, isX ? 'o' : 'x', alpha, beta);
            if (isX ? e > best : e < best) best = e;
            if (isX && e > alpha) alpha = e;
            if (!isX && e < beta) beta = e;
            if (prune && alpha >= beta) break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        boolean isX = player == 'x';
        int best = isX ? -2 : 2, move = 0;
        for (int m : getPossibleMoves(board)) {
            int e = minimax(makeMove(board, m, player), depth, isX ? 'o' : 'x', -2, 2);
            if (isX ? e > best : e < best) { best = e; move = m; }
        }
        return move + 1;
    }

    static long hundred(AlphaBeta ai) {
        long was = moveTotal;
        Random r = new Random();
        for (int g = 0; g < 100; g++) {
            String s = ".........";
            for (int t = 0; ai.checkBoard(s) == null; t++) {
                char p = t % 2 == 0 ? 'x' : 'o';
                s = ai.makeMove(s, t % 2 == g % 2 ? ai.getMove(s, p) - 1 : ai.getPossibleMoves(s).get(r.nextInt(9 - t)), p);
            }
        }
        return moveTotal - was;
    }

    public static void main(String[] args) {
        for (int d : new int[] {9, 8, 7, 6, 5}) {
            System.out.println("Depth " + d + " minimax: " + hundred(new AlphaBeta(d, false)));
            System.out.println("Depth " + d + " alphabeta: " + hundred(new AlphaBeta(d, true)));
        }
    }
}
