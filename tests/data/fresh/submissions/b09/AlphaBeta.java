import java.io.IOException;
import java.io.PrintWriter;

public class AlphaBeta extends MiniMaxPlayer {

    private int search(String board, int depth, boolean myTurn, char me, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) {
            return scoreFor(board, me);
        }
        int best = myTurn ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int i : getPossibleMoves(board)) {
            String next = makeMove(board, i, myTurn ? me : other(me));
            int v = search(next, depth - 1, !myTurn, me, alpha, beta);
            if (myTurn) {
                best = Math.max(best, v);
                alpha = Math.max(alpha, v);
            } else {
                best = Math.min(best, v);
                beta = Math.min(beta, v);
            }
            if (!(alpha < beta)) {
                break;
            }
        }
        return best;
    }

    @Override
    public int getMove(String board, char player) {
        int move = -1;
        int best = Integer.MIN_VALUE;
        for (int i : getPossibleMoves(board)) {
            int v = search(makeMove(board, i, player), lookAhead, false, player, Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (v > best) {
                best = v;
                move = i;
            }
        }
        return move + 1;
    }

    public static void main(String[] args) throws IOException {
        int[] depths = {9, 8, 7, 6, 5};
        MiniMaxPlayer[] players = {new MiniMaxPlayer(), new AlphaBeta()};
        try (PrintWriter csv = new PrintWriter("data.csv")) {
            csv.println("player,depth,moves");
            for (MiniMaxPlayer p : players) {
                for (int d : depths) {
                    p.setLookAhead(d);
                    int start = count;
                    playHundred(p);
                    String name = p instanceof AlphaBeta ? "alphabeta" : "minimax";
                    csv.println(name + "," + d + "," + (count - start));
                    System.out.println(name + " depth " + d + " -> " + (count - start) + " moves");
                }
            }
        }
    }
}
