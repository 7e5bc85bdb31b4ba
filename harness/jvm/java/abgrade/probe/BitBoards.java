package abgrade.probe;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Boards that are packed into numbers, as harness.diagnosis.measuring.bitboards has worked out. */
final class BitBoards implements Boards {
    /**
     * The two slots that hold the board, which may be one. `b` is -1 in a method that sees only one
     * player's marks.
     */
    record Layout(int a, int b) {}

    private final List<Field> statics;
    private final long[] weights; // what a mark adds: by slot, then by player, then by square
    private final long mask; // the bits of the first slot that hold marks
    private final Map<Integer, Layout> given = new HashMap<>();
    private final Map<Integer, Layout> left = new HashMap<>();
    private final Map<List<Long>, String> spellings = new HashMap<>();

    /** Each layout is "method:a:b:a:b", for the board given and the board left. */
    BitBoards(List<Field> statics, long[] weights, long mask, List<String> layouts) {
        this.statics = statics;
        this.weights = weights;
        this.mask = mask;
        for (String layout : layouts) {
            int[] n = Arrays.stream(layout.split(":")).mapToInt(Integer::parseInt).toArray();
            given.put(n[0], new Layout(n[1], n[2]));
            if (n[3] >= 0) left.put(n[0], new Layout(n[3], n[4]));
        }
        spellAll("");
    }

    private void spellAll(String start) {
        if (start.length() < 9) {
            for (char letter : ".ab".toCharArray()) spellAll(start + letter);
            return;
        }
        spellings.put(List.of(sum(start, 0), sum(start, 1)), start);
    }

    private long sum(String board, int slot) {
        long sum = 0;
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) != '.') sum += weights[18 * slot + 9 * (board.charAt(i) - 'a') + i];
        }
        return sum;
    }

    @Override
    public String given(Call call, String before) {
        Layout layout = given.get(call.method);
        String board = read(layout, call, null);
        if (board == null || layout.b() >= 0) return turnedLike(before, board);
        if (before != null && letterOf(board, before) != '.') return before;
        return board.equals(EMPTY) ? EMPTY : null;
    }

    @Override
    public String left(Call call, Object result, String before) {
        Layout layout = left.get(call.method);
        String board = read(layout, call, result);
        if (board == null || layout.b() >= 0) return turnedLike(before, board);
        if (before == null) return null;
        char letter = letterOf(board, before);
        char[] whole = before.toCharArray();
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) != '.') whole[i] = letter;
        }
        return new String(whole);
    }

    private String read(Layout layout, Call call, Object result) {
        long[] numbers = layout == null ? null : new Slots(call, result, statics).numbers();
        if (numbers == null || Math.max(layout.a(), layout.b()) >= numbers.length) return null;
        long second = layout.b() < 0 || layout.b() == layout.a() ? 0 : numbers[layout.b()];
        return spellings.get(List.of(numbers[layout.a()] & mask, second));
    }

    /** Whose marks on the whole board are these, or all but one of these; '.' if nobody's. */
    private static char letterOf(String half, String whole) {
        char found = '.';
        int fewestAdded = 2;
        for (char letter : new char[] {'a', 'b'}) {
            int added = 0;
            for (int i = 0; i < 9; i++) {
                boolean inHalf = half.charAt(i) != '.', inWhole = whole.charAt(i) == letter;
                if (inHalf != inWhole) added += inHalf ? 1 : 9;
            }
            if (added < fewestAdded) {
                found = letter;
                fewestAdded = added;
            }
        }
        return found;
    }

    /** Negamax passes the two players' marks in the opposite order at each level. */
    private static String turnedLike(String before, String board) {
        if (before == null || board == null) return board;
        int agreement = 0;
        for (int i = 0; i < 9; i++) {
            if (before.charAt(i) != '.' && board.charAt(i) != '.') {
                agreement += before.charAt(i) == board.charAt(i) ? 1 : -1;
            }
        }
        return agreement >= 0 ? board : board.replace('a', 'c').replace('b', 'a').replace('c', 'b');
    }

    @Override
    public void write(Call call, String board) {
        Layout layout = given.get(call.method);
        Slots slots = new Slots(call, null, statics);
        slots.set(layout.a(), slots.numbers()[layout.a()] & ~mask | sum(board, 0));
        // Found afresh, since changing a record replaces it.
        if (layout.a() != layout.b()) new Slots(call, null, statics).set(layout.b(), sum(board, 1));
    }
}
