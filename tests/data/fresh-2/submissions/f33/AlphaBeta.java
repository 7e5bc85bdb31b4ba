import java.util.*;

// Perpetua Hargreaves-Oni
public class AlphaBeta {
    enum Piece { X, O }

    /** keeps alpha and beta together so there aren't so many parameters */
    static class Window {
        int alpha, beta;

        Window(int alpha, int beta) {
            this.alpha = alpha;
            this.beta = beta;
        }

        boolean closed() { return alpha >= beta; }
    }

    static class Game {
        static int moveCount = 0;
        static final int[][] ROWS = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}}; // start, step
        Piece[] cells = new Piece[9];
        Piece turn = Piece.X;

        void pass() { turn = turn == Piece.X ? Piece.O : Piece.X; }

        void makeMove(int i) { cells[i] = turn; pass(); moveCount++; }

        void takeBack(int i) { cells[i] = null; pass(); }

        List<Integer> moves() {
            List<Integer> list = new ArrayList<>();
            for (int i = 0; i < 9; i++) if (cells[i] == null) list.add(i);
            return list;
        }

        int score() {
            for (int[] r : ROWS) {
                Piece p = cells[r[0]];
                if (p != null && p == cells[r[0] + r[1]] && p == cells[r[0] + 2 * r[1]]) return p == Piece.X ? 1 : -1;
            }
            return 0;
        }

        boolean over() { return score() != 0 || moves().isEmpty(); }
    }

    static int search(Game g, int depth, Window w, boolean prune) {
        if (depth == 0 || g.over()) return g.score();
        boolean max = g.turn == Piece.X;
        int best = max ? -2 : 2;
        for (int i : g.moves()) {
            g.makeMove(i);
            int s = search(g, depth - 1, w, prune);
            g.takeBack(i);
            best = max ? Math.max(best, s) : Math.min(best, s);
            if (max) w.alpha = Math.max(w.alpha, best);
            else w.beta = Math.min(w.beta, best);
            if (prune && w.closed()) break;
        }
        return best;
    }

    static int bestMove(Game g, int depth, boolean prune) {
        int sign = g.turn == Piece.X ? 1 : -1, best = -2, move = -1;
        for (int i : g.moves()) {
            g.makeMove(i);
            int s = sign * search(g, depth, new Window(-2, 2), prune);
            g.takeBack(i);
            if (s > best) {
                best = s;
                move = i;
            }
        }
        return move;
    }

    public static void main(String[] args) {
        int depth = args.length == 0 ? 7 : Integer.parseInt(args[0]);
        Random random = new Random();
        for (boolean prune : List.of(false, true)) {
            int offset = Game.moveCount;
            for (int game = 0; game < 100; game++) {
                Game g = new Game();
                Piece ai = Piece.values()[game % 2];
                while (!g.over()) {
                    List<Integer> ms = g.moves();
                    g.makeMove(g.turn == ai ? bestMove(g, depth, prune) : ms.get(random.nextInt(ms.size())));
                }
            }
            System.out.println((prune ? "Alpha-beta" : "Minimax") + " total: " + (Game.moveCount - offset));
        }
    }
}
