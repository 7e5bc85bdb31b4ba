public class MinimaxPlayer extends SearchPlayer {
    public MinimaxPlayer(int depth) {
        super(depth);
    }

    @Override
    protected int rate(char[] b, char next) {
        return search(b, depth, next);
    }

    private int search(char[] b, int d, char who) {
        if (d == 0 || Game.over(b)) return Game.score(b);
        int best = who == 'x' ? -2 : 2;
        for (int i = 0; i < b.length; i++) {
            if (b[i] == '.') {
                Game.makeMove(b, i, who);
                int v = search(b, d - 1, Game.flip(who));
                b[i] = '.';
                best = who == 'x' ? Math.max(best, v) : Math.min(best, v);
            }
        }
        return best;
    }
}
