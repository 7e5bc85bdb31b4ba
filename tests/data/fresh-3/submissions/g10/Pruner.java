import java.util.*;

public class Pruner {
    static int searched = 0;
    int alpha, beta;
    int lookAhead = 6;
    boolean on = true;

    public String makeMove(String board, int i, char player) {
        ++searched;
        StringBuilder sb = new StringBuilder(board);
        sb.setCharAt(i, player);
        return sb.toString();
    }

    List<Integer> getPossibleMoves(String b) {
        List<Integer> free = new LinkedList<>();
        for (int i = 0; i < 9; i++) if (b.charAt(i) == '.') free.add(i);
        return free;
    }

    boolean three(String b, int i, int j, int k) {
        return b.charAt(i) != '.' && b.charAt(i) == b.charAt(j) && b.charAt(j) == b.charAt(k);
    }

    int checkBoard(String b) {
        char w = '.';
        if (three(b,0,1,2) || three(b,0,3,6)) w = b.charAt(0);
        if (three(b,8,7,6) || three(b,8,5,2)) w = b.charAt(8);
        if (three(b,3,4,5) || three(b,1,4,7) || three(b,0,4,8) || three(b,2,4,6)) w = b.charAt(4);
        return w == 'x' ? 1 : w == 'o' ? -1 : 0;
    }

    private int minimax(String board, int depth, char player) {
        int now = checkBoard(board);
        if (now != 0 || depth == 0 || !board.contains(".")) return now;
        int best = player == 'x' ? -50 : 50;
        for (int f : getPossibleMoves(board)) {
            int got = minimax(makeMove(board, f, player), depth - 1, player == 'x' ? 'o' : 'x');
            if (player == 'x') {
                best = Math.max(best, got);
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, got);
                beta = Math.min(beta, best);
            }
            if (on && alpha >= beta) break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        int sign = player == 'x' ? 1 : -1, best = -50, where = 0;
        for (int f : getPossibleMoves(board)) {
            alpha = -50;
            beta = 50;
            int got = sign * minimax(makeMove(board, f, player), lookAhead, sign == 1 ? 'o' : 'x');
            if (got > best) { best = got; where = f; }
        }
        return where + 1;
    }

    public static void main(String[] args) {
        Pruner me = new Pruner();
        Random rng = new Random();
        for (int round = 0; round < 100; round++) {
            String b = ".........";
            char up = 'x';
            while (me.checkBoard(b) == 0 && b.contains(".")) {
                List<Integer> free = me.getPossibleMoves(b);
                int f = up == "xo".charAt(round % 2) ? me.getMove(b, up) - 1 : free.get(rng.nextInt(free.size()));
                b = me.makeMove(b, f, up);
                up = up == 'x' ? 'o' : 'x';
            }
        }
        System.out.println("Searched " + searched + " moves");
    }
}
