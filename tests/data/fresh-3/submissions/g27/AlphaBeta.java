import java.util.*;

public class AlphaBeta {
    static int movesTried = 0;
    static final int INF = 1_000_000;
    static final int[][] W = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
    int depth = 6;
    boolean skipBranches = true;

    public String makeMove(String board, int i, char player) {
        String updated = board.substring(0, i) + player + board.substring(i + 1);
        movesTried++;
        return updated;
    }

    public ArrayList<Integer> getPossibleMoves(String s) {
        var possible = new ArrayList<Integer>();
        for (var i = 0; i < 9; i++) if (s.charAt(i) == '.') possible.add(i);
        return possible;
    }

    int checkBoard(String s) {
        for (var w : W) {
            if (s.charAt(w[0]) != s.charAt(w[1]) || s.charAt(w[0]) != s.charAt(w[2])) continue;
            if (s.charAt(w[0]) == 'x') return 1;
            if (s.charAt(w[0]) == 'o') return -1;
        }
        return 0;
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        var possible = getPossibleMoves(board);
        int score = checkBoard(board);
        if (score != 0 || possible.isEmpty() || depth == 0) return score;
        Iterator<Integer> it = possible.iterator();
        int best = player == 'x' ? -INF : INF;
        while (it.hasNext() && (alpha < beta || !skipBranches)) {
            score = minimax(makeMove(board, it.next(), player), depth - 1, player == 'x' ? 'o' : 'x', alpha, beta);
            if (player == 'x') {
                if (score > best) best = score;
                if (best > alpha) alpha = best;
            } else {
                if (score < best) best = score;
                if (best < beta) beta = best;
            }
        }
        return best;
    }

    public int getMove(String board, char player) {
        int best = player == 'x' ? -INF : INF, square = 0;
        for (int i : getPossibleMoves(board)) {
            int score = minimax(makeMove(board, i, player), depth, player == 'x' ? 'o' : 'x', -INF, INF);
            if (player == 'x' ? score >= best : score <= best) { best = score; square = i; }
        }
        return square + 1;
    }

    public static void main(String[] args) {
        long t0 = System.currentTimeMillis();
        var ai = new AlphaBeta();
        var rnd = new Random();
        int losses = 0;
        for (int g = 1; g <= 100; g++) {
            String s = ".........";
            char mine = g % 2 == 1 ? 'x' : 'o';
            for (char c : "xoxoxoxox".toCharArray()) {
                var possible = ai.getPossibleMoves(s);
                s = ai.makeMove(s, c == mine ? ai.getMove(s, c) - 1 : possible.get(rnd.nextInt(possible.size())), c);
                if (ai.checkBoard(s) != 0) {
                    if (c != mine) losses++;
                    break;
                }
            }
        }
        System.out.println("Losses: " + losses);
        System.out.println("Total moves: " + movesTried);
        System.out.println("Average per game: " + movesTried / 100.0);
        System.out.println("Took " + (System.currentTimeMillis() - t0) + " ms");
    }
}
