public abstract class SearchPlayer implements Player {
    protected int depth;

    public SearchPlayer(int depth) {
        this.depth = depth;
    }

    protected abstract int rate(char[] b, char next);

    public int chooseSquare(char[] b, char who) {
        int sign = who == 'x' ? 1 : -1;
        int square = -1;
        int best = -2;
        for (int i = 0; i < b.length; i++) {
            if (b[i] == '.') {
                Game.makeMove(b, i, who);
                int rating = sign * rate(b, Game.flip(who));
                b[i] = '.';
                if (rating > best) {
                    best = rating;
                    square = i;
                }
            }
        }
        return square;
    }
}
