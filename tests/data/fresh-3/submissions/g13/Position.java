import java.util.List;
import java.util.stream.IntStream;

enum Mark {
    X, O;
    Mark other() { return this == X ? O : X; }
}

record Position(Mark[] cells, Mark turn) {
    static int movesMade = 0;

    static Position start() { return new Position(new Mark[9], Mark.X); }

    Position play(int i) {
        movesMade++;
        Mark[] copy = cells.clone();
        copy[i] = turn;
        return new Position(copy, turn.other());
    }

    List<Integer> open() {
        return IntStream.range(0, 9).filter(i -> cells[i] == null).boxed().toList();
    }

    Mark winner() {
        int[][] centreAndStep = {{1, 1}, {4, 1}, {7, 1}, {3, 3}, {4, 3}, {5, 3}, {4, 2}, {4, 4}};
        for (int[] p : centreAndStep) {
            Mark m = cells[p[0]];
            if (m != null && cells[p[0] - p[1]] == m && cells[p[0] + p[1]] == m) return m;
        }
        return null;
    }

    boolean finished() { return winner() != null || open().isEmpty(); }
}
