public class AlphaBetaPlayer extends SearchPlayer {
    public AlphaBetaPlayer(int depth) {
        super(depth);
    }

    @Override
    protected int rate(char[] b, char next) {
        return search(b, depth, next, -2, 2);
    }

    private int search(char[] b, int d, char who, int alpha, int beta) {
        if (d == 0 || Game.over(b)) return Game.score(b);
        int best = who == 'x' ? -2 : 2;
        for (int i = 0; i < b.length && alpha < beta; i++) {
            if (b[i] == '.') {
                Game.makeMove(b, i, who);
                int v = search(b, d - 1, Game.flip(who), alpha, beta);
                b[i] = '.';
                if (who == 'x') {
                    best = Math.max(best, v);
                    alpha = Math.max(alpha, best);
                } else {
                    best = Math.min(best, v);
                    beta = Math.min(beta, best);
                }
            }
        }
        return best;
    }
}
