import java.util.*;

public class Board {
    static int movesMade = 0;

    // good squares first so the cutoffs come sooner
    private static final int[] ORDER = {4, 0, 2, 6, 8, 1, 3, 5, 7};
    private final Mark[] cells = new Mark[9];
    private final Deque<Integer> history = new ArrayDeque<>();

    public Board() { Arrays.fill(cells, Mark.EMPTY); }

    public void makeMove(int square, Mark m) {
        movesMade++;
        cells[square] = m;
        history.push(square);
    }

    public void undo() { cells[history.pop()] = Mark.EMPTY; }

    public List<Integer> open() {
        List<Integer> out = new ArrayList<>();
        for (int s : ORDER) if (cells[s] == Mark.EMPTY) out.add(s);
        return out;
    }

    private boolean line(int start, int step) {
        return cells[start] != Mark.EMPTY && cells[start] == cells[start + step] && cells[start] == cells[start + 2 * step];
    }

    public Mark winner() {
        for (int i = 0; i < 3; i++) {
            if (line(3 * i, 1)) return cells[3 * i];
            if (line(i, 3)) return cells[i];
        }
        return line(0, 4) || line(2, 2) ? cells[4] : Mark.EMPTY;
    }

    public boolean finished() { return history.size() == 9 || winner() != Mark.EMPTY; }
}
