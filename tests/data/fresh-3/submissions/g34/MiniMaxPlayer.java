import java.util.ArrayList;

public class MiniMaxPlayer {
    public static int calls = 0;
    public int depth;
    public boolean alphaBeta;

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> legal = new ArrayList<>();
        int idx = -1;
        while ((idx = s.indexOf('.', idx + 1)) != -1) legal.add(idx);
        return legal;
    }

    public String makeMove(String board, int i, char player) {
        calls++;
        return board.substring(0, i) + player + board.substring(i + 1, 9);
    }

    public char checkBoard(String s) {
        int[] trio = {0,1,2,3,4,5,6,7,8,0,3,6,1,4,7,2,5,8,0,4,8,2,4,6};
        for (int k = 0; k < 8; k++) {
            char first = s.charAt(trio[3 * k]);
            if (first == '.') continue;
            if (first == s.charAt(trio[3 * k + 1]) && first == s.charAt(trio[3 * k + 2])) return first;
        }
        return s.contains(".") ? ' ' : 't';
    }

    private int minimax(String board, int d, char player, int alpha, int beta) {
        char who = checkBoard(board);
        if (who == 'x') return 100;
        else if (who == 'o') return -100;
        else if (who == 't' || d == 0) return 0;

        int bestSoFar = player == 'x' ? -101 : 101;
        for (Integer idx : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, idx, player), d - 1, player == 'x' ? 'o' : 'x', alpha, beta);
            if (player == 'x') {
                bestSoFar = Math.max(bestSoFar, s);
                if (alphaBeta) alpha = Math.max(alpha, s);
            } else {
                bestSoFar = Math.min(bestSoFar, s);
                if (alphaBeta) beta = Math.min(beta, s);
            }
            if (alphaBeta && alpha >= beta) break;
        }
        return bestSoFar;
    }

    public int getMove(String board, char player) {
        int alpha = -101, beta = 101, chosen = -1;
        for (Integer idx : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, idx, player), depth, player == 'x' ? 'o' : 'x', alpha, beta);
            if (player == 'x' && s > alpha) { alpha = s; chosen = idx; }
            if (player == 'o' && s < beta) { beta = s; chosen = idx; }
        }
        return chosen + 1;
    }
}
