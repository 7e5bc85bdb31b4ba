public class Grid {
    private static int placed = 0;
    private final char[] spots;

    public Grid(char[] spots) { this.spots = spots; }

    public boolean isOpen(int i) { return spots[i] == '.'; }

    public Grid makeMove(int i, char mark) {
        placed++;
        char[] next = spots.clone();
        next[i] = mark;
        return new Grid(next);
    }

    private boolean same(int a, int b, int c) {
        return spots[a] != '.' && spots[a] == spots[b] && spots[b] == spots[c];
    }

    public int value() {
        char w = '.';
        if (same(0, 1, 2) || same(0, 3, 6)) w = spots[0];
        if (same(3, 4, 5) || same(1, 4, 7) || same(0, 4, 8) || same(2, 4, 6)) w = spots[4];
        if (same(6, 7, 8) || same(2, 5, 8)) w = spots[8];
        return w == 'x' ? 1 : w == 'o' ? -1 : 0;
    }

    public boolean ended() { return value() != 0 || new String(spots).indexOf('.') == -1; }
}
