import java.util.Random;

// Kasimir Dunleavy
public class AlphaBeta {
    record Choice(int square, int score) {}

    static final int DEPTH = 9;
    static final boolean PRUNING = true;

    static Choice search(Grid g, int depth, char mark, int alpha, int beta, boolean prune) {
        if (g.ended() || depth == 0) return new Choice(-1, g.value());
        Choice best = null;
        for (int i = 0; i < 9; i++) {
            if (!g.isOpen(i)) continue;
            int s = search(g.makeMove(i, mark), depth - 1, mark == 'x' ? 'o' : 'x', alpha, beta, prune).score();
            if (best == null || (mark == 'x' ? s > best.score() : s < best.score())) best = new Choice(i, s);
            if (mark == 'x') alpha = Math.max(alpha, s);
            else beta = Math.min(beta, s);
            if (prune && alpha >= beta) break;
        }
        return best;
    }

    public static void main(String[] args) {
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            Grid g = new Grid(".........".toCharArray());
            char ai = game % 2 == 0 ? 'x' : 'o';
            for (char mark = 'x'; !g.ended(); mark = mark == 'x' ? 'o' : 'x') {
                int i = mark == ai ? search(g, DEPTH, mark, -2, 2, PRUNING).square() : rand.nextInt(9);
                while (!g.isOpen(i)) i = rand.nextInt(9);
                g = g.makeMove(i, mark);
            }
        }
        System.out.println("Moves: " + Grid.placed);
    }
}
