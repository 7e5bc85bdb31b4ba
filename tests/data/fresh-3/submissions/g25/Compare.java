import java.util.*;

class Field {
    static long pushes;
    private final byte[] at = new byte[9];
    private final Deque<Integer> history = new ArrayDeque<>();

    int mover() { return history.size() % 2 == 0 ? 1 : -1; }
    void push(int i) { pushes++; at[i] = (byte) mover(); history.push(i); }
    void pop() { at[history.pop()] = 0; }

    int[] legal() {
        int[] out = new int[9 - history.size()];
        for (int i = 0, k = 0; i < 9; i++) if (at[i] == 0) out[k++] = i;
        return out;
    }

    /** Only the last square played can have completed a line. */
    boolean justWon() {
        if (history.isEmpty()) return false;
        int i = history.peek(), r = i / 3 * 3, c = i % 3, goal = 3 * at[i];
        return at[r] + at[r + 1] + at[r + 2] == goal || at[c] + at[c + 3] + at[c + 6] == goal
            || at[0] + at[4] + at[8] == goal || at[2] + at[4] + at[6] == goal;
    }

    boolean filled() { return history.size() == 9; }
}

abstract class Engine {
    abstract int evaluate(Field f, int depth);

    int best(Field f, int depth) {
        int square = -1, score = -2;
        for (int i : f.legal()) {
            f.push(i);
            int s = -evaluate(f, depth);
            f.pop();
            if (s > score) { score = s; square = i; }
        }
        return square;
    }
}

class Minimax extends Engine {
    @Override int evaluate(Field f, int depth) {
        if (f.justWon()) return -1;
        if (f.filled() || depth == 0) return 0;
        int score = -2;
        for (int i : f.legal()) {
            f.push(i);
            score = Math.max(score, -evaluate(f, depth - 1));
            f.pop();
        }
        return score;
    }
}

class AlphaBeta extends Engine {
    @Override int evaluate(Field f, int depth) { return window(f, depth, -2, 2); }

    private int window(Field f, int depth, int lo, int hi) {
        if (f.justWon()) return -1;
        if (f.filled() || depth == 0) return 0;
        for (int i : f.legal()) {
            f.push(i);
            int s = -window(f, depth - 1, -hi, -lo);
            f.pop();
            if (s >= hi) return hi;
            if (s > lo) lo = s;
        }
        return lo;
    }
}

public class Compare {
    public static void main(String[] args) {
        final int depth = 6;
        Random random = new Random(2024);
        for (Engine e : List.of(new Minimax(), new AlphaBeta())) {
            long mark = Field.pushes;
            int defeats = 0;
            for (int g = 0; g < 100; g++) {
                Field f = new Field();
                int side = 1 - 2 * (g % 2);
                while (!f.justWon() && !f.filled()) {
                    int[] legal = f.legal();
                    f.push(f.mover() == side ? e.best(f, depth) : legal[random.nextInt(legal.length)]);
                }
                if (f.justWon() && f.mover() == side) defeats++;
            }
            System.out.println((e instanceof Minimax ? "Minimax" : "AlphaBeta") + " -> " + (Field.pushes - mark) + " moves, " + defeats + " defeats");
        }
    }
}
