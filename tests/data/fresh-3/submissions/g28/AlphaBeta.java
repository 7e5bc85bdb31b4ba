import java.util.ArrayList;
import java.util.Random;
public class AlphaBeta {
    private static int moveNum = 0;
    private static final int LEVELS = 5, GAMES = 100;
    private static final boolean USE_PRUNING = true;

    public String makeMove(String board, int i, char player) {
        moveNum++;
        return board.substring(0, i).concat(String.valueOf(player)).concat(board.substring(i + 1));
    }
    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> dots = new ArrayList<>();
        for (int d = 0; d < s.length(); d++) if (s.charAt(d) == '.') dots.add(d);
        return dots;
    }
    private boolean run(String s, char p, int at, int gap) {
        return s.charAt(at) == p && s.charAt(at + gap) == p && s.charAt(at + gap + gap) == p;
    }
    private boolean isWinner(String s, char p) {
        for (int k = 0; k < 3; k++) if (run(s, p, k, 3) || run(s, p, k * 3, 1)) return true;
        return run(s, p, 0, 4) || run(s, p, 2, 2);
    }
    private boolean checkBoard(String s) {
        return isWinner(s, 'x') || isWinner(s, 'o') || !s.contains(".");
    }
    private int minimax(String board, int depth, char player, int alpha, int beta) {
        if (checkBoard(board) || depth == 0) return isWinner(board, 'x') ? 1 : isWinner(board, 'o') ? -1 : 0;
        if (player == 'x') { // wants big
            int best = -1000;
            for (int d : getPossibleMoves(board)) {
                best = Math.max(best, minimax(makeMove(board, d, 'x'), depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, best);
                if (USE_PRUNING && alpha >= beta) break;
            }
            return best;
        } else { // wants small
            int best = 1000;
            for (int d : getPossibleMoves(board)) {
                best = Math.min(best, minimax(makeMove(board, d, 'o'), depth - 1, 'x', alpha, beta));
                alpha = Math.min(alpha, best);
                if (USE_PRUNING && alpha >= beta) break;
            }
            return best;
        }
    }
    public int getMove(String board, char player) {
        int fav = -1, favScore = -1000;
        for (int d : getPossibleMoves(board)) {
            int sc = minimax(makeMove(board, d, player), LEVELS, player == 'o' ? 'x' : 'o', -1000, 1000);
            sc = player == 'o' ? -sc : sc;
            if (sc > favScore) { fav = d; favScore = sc; }
        }
        return fav + 1;
    }
    public static void main(String[] args) {
        AlphaBeta comp = new AlphaBeta();
        Random random = new Random();
        for (int g = 0; g < GAMES; g++) {
            String s = ".........";
            boolean xGoes = true;
            while (!comp.checkBoard(s)) {
                char p = xGoes ? 'x' : 'o';
                ArrayList<Integer> dots = comp.getPossibleMoves(s);
                int d = xGoes == (g % 2 == 0) ? comp.getMove(s, p) - 1 : dots.get(random.nextInt(dots.size()));
                s = comp.makeMove(s, d, p);
                xGoes = !xGoes;
            }
        }
        System.out.println("Moves: " + moveNum / GAMES);
    }
}
