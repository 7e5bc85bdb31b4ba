import java.util.*;

public class Board {
    public enum Mark { X, O }

    private static int movesMade = 0;
    private final Mark[] cells;
    private final Mark turn;
    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    public Board() {
        this(new Mark[9], Mark.X);
    }

    private Board(Mark[] cells, Mark turn) {
        this.cells = cells;
        this.turn = turn;
    }

    public static int getMovesMade() {
        return movesMade;
    }

    public boolean xToMove() {
        return turn == Mark.X;
    }

    public Board makeMove(int square) {
        movesMade++;
        Mark[] copy = Arrays.copyOf(cells, 9);
        copy[square] = turn;
        return new Board(copy, xToMove() ? Mark.O : Mark.X);
    }

    public List<Integer> openSquares() {
        List<Integer> open = new ArrayList<>();
        for (int i = 0; i < 9; i++)
            if (cells[i] == null) open.add(i);
        return open;
    }

    public int value() {
        for (int[] l : LINES) {
            Mark m = cells[l[0]];
            if (m != null && m == cells[l[1]] && m == cells[l[2]]) return m == Mark.X ? 1 : -1;
        }
        return 0;
    }

    public boolean isOver() {
        return value() != 0 || openSquares().isEmpty();
    }
}
