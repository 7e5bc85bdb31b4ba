class Board {
    static long placed = 0;
    final int[] sq = new int[9];
    int side = 1, filled = 0;

    void place(int i) {
        placed++;
        sq[i] = side;
        side = -side;
        filled++;
    }

    void undo(int i) {
        sq[i] = 0;
        side = -side;
        filled--;
    }

    private boolean same(int start, int step) {
        return Math.abs(sq[start] + sq[start + step] + sq[start + 2 * step]) == 3;
    }

    int winner() {
        for (int k = 0; k < 3; k++) {
            if (same(3 * k, 1)) return sq[3 * k];
            if (same(k, 3)) return sq[k];
        }
        return same(0, 4) || same(2, 2) ? sq[4] : 0;
    }

    boolean over() { return filled == 9 || winner() != 0; }
}
