import java.util.ArrayList;
import java.util.Random;

// Wilhelmina Tuckerman-Sato
public class AlphaBeta {
    int counter = 0;
    static int depth = 9;

    enum Result { X, O, DRAW, NOT_OVER }

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                open.add(i);
            }
        }
        return open;
    }

    public String makeMove(String board, int i, char player) {
        counter++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private boolean has(String b, char p, int i, int j, int k) {
        return b.charAt(i) == p && b.charAt(j) == p && b.charAt(k) == p;
    }

    private boolean wins(String b, char p) {
        return has(b, p, 0, 1, 2)
            || has(b, p, 3, 4, 5)
            || has(b, p, 6, 7, 8)
            || has(b, p, 0, 3, 6)
            || has(b, p, 1, 4, 7)
            || has(b, p, 2, 5, 7)
            || has(b, p, 0, 4, 8)
            || has(b, p, 2, 4, 6);
    }

    private Result checkBoard(String b) {
        if (wins(b, 'x')) return Result.X;
        if (wins(b, 'o')) return Result.O;
        if (b.contains(".")) return Result.NOT_OVER;
        return Result.DRAW;
    }

    private int minimax(String board, int left, char player, int alpha, int beta) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        if (r == Result.DRAW || left == 0) return 0;
        int best = player == 'x' ? -30 : 30;
        for (int spot : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, spot, player), left - 1, player == 'x' ? 'o' : 'x', alpha, beta);
            if (player == 'x' && s > best) best = s;
            if (player == 'o' && s < best) best = s;
            if (player == 'x' && best > alpha) alpha = best;
            if (player == 'o' && best < beta) beta = best;
            if (alpha >= beta) break; // take this line out for normal minimax
        }
        return best;
    }

    public int getMove(String board, char player) {
        int best = player == 'x' ? -30 : 30, bestSpot = 0;
        for (int spot : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, spot, player), depth, player == 'x' ? 'o' : 'x', -30, 30);
            if (player == 'x' ? s > best : s < best) {
                best = s;
                bestSpot = spot;
            }
        }
        return bestSpot + 1;
    }

    public static void main(String[] args) {
        Random rand = new Random();
        AlphaBeta ai = null;
        int ties = 0;
        for (int game = 0; game < 100; game++) {
            ai = new AlphaBeta();
            String board = ".........";
            char turn = 'x', me = game % 2 == 0 ? 'x' : 'o';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> spots = ai.getPossibleMoves(board);
                board = ai.makeMove(board, turn == me ? ai.getMove(board, turn) - 1 : spots.get(rand.nextInt(spots.size())), turn);
                turn = turn == 'x' ? 'o' : 'x';
            }
            if (ai.checkBoard(board) == Result.DRAW) ties++;
        }
        System.out.println("Ties: " + ties);
        System.out.println("Total moves: " + ai.counter);
    }
}
