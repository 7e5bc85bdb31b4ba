public class Board {
    public static final int X = 1, O = -1, EMPTY = 0;
    public static int counter = 0;

    int[] squares = new int[9];

    public void makeMove(int i, int piece) {
        counter++;
        squares[i] = piece;
    }

    public void undoMove(int i) {
        makeMove(i, EMPTY);
    }

    public boolean isEmpty(int i) {
        return squares[i] == EMPTY;
    }

    private int three(int a, int b, int c) {
        return (squares[a] + squares[b] + squares[c]) / 3;
    }

    public int winner() {
        return Integer.signum(three(0, 1, 2) + three(3, 4, 5) + three(6, 7, 8) + three(0, 3, 6)
                + three(1, 4, 7) + three(2, 5, 8) + three(0, 4, 8) + three(2, 4, 6));
    }

    public boolean isDone() {
        int product = 1;
        for (int s : squares) product *= s;
        return product != 0 || winner() != 0;
    }
}
