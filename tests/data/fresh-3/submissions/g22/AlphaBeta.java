import java.util.*;

public class AlphaBeta {
    static final String MODE = "alphabeta"; // or "minimax"
    static final int SEARCH_DEPTH = 6;
    static int explored = 0;
    static Random luck = new Random();

    static <T> T anyOf(List<T> items) { return items.get(luck.nextInt(items.size())); }

    public List<Integer> getPossibleMoves(String s) {
        List<Integer> holes = new ArrayList<>();
        for (int k = 0; k < 9; k++) if (s.startsWith(".", k)) holes.add(k);
        return holes;
    }

    public String makeMove(String board, int i, char player) {
        explored++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    char checkBoard(String s) {
        for (String l : List.of("123", "456", "789", "147", "258", "369", "159", "357")) {
            char c = s.charAt(l.charAt(0) - '1');
            if (c != '.' && s.charAt(l.charAt(1) - '1') == c && s.charAt(l.charAt(2) - '1') == c) return c;
        }
        return s.contains(".") ? '.' : '=';
    }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        // adding depth makes it finish people off instead of stalling
        switch (checkBoard(board)) {
            case 'x': return 10 + depth;
            case 'o': return -10 - depth;
            case '=': return 0;
        }
        if (depth == 0) return 0;
        int best = player == 'x' ? -500 : 500;
        for (int k : getPossibleMoves(board)) {
            String child = makeMove(board, k, player);
            if (player == 'x') alpha = Math.max(alpha, best = Math.max(best, minimax(child, depth - 1, 'o', alpha, beta)));
            else beta = Math.min(beta, best = Math.min(best, minimax(child, depth - 1, 'x', alpha, beta)));
            if (MODE.equals("alphabeta") && alpha >= beta) break;
        }
        return best;
    }

    public int getMove(String board, char player) {
        TreeMap<Integer, List<Integer>> byScore = new TreeMap<>();
        for (int k : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, k, player), SEARCH_DEPTH, player == 'x' ? 'o' : 'x', -500, 500);
            byScore.computeIfAbsent(s, z -> new ArrayList<>()).add(k + 1);
        }
        return anyOf((player == 'x' ? byScore.lastEntry() : byScore.firstEntry()).getValue());
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        int won = 0, tied = 0;
        for (int g = 0; g < 100; g++) {
            String s = ".........";
            char us = g % 2 == 0 ? 'x' : 'o';
            for (char p = 'x'; ai.checkBoard(s) == '.'; p = (char) ('x' + 'o' - p))
                s = ai.makeMove(s, p == us ? ai.getMove(s, p) - 1 : anyOf(ai.getPossibleMoves(s)), p);
            if (ai.checkBoard(s) == us) won++;
            if (ai.checkBoard(s) == '=') tied++;
        }
        System.out.println("won " + won + ", tied " + tied + ", lost " + (100 - won - tied));
        System.out.println(MODE + " explored " + explored + " moves");
    }
}
