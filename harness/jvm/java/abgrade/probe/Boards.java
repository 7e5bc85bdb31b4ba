package abgrade.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds the board among a call's values, and learns the program's marks from the boards it sees.
 *
 * <p>A board is spelled with '.' for an empty cell, and 'a' and 'b' in the order first seen.
 */
final class Boards {
    private static final String LETTERS = ".abc";
    private static final int LEVELS = 3;

    private final List<Object> marks = new ArrayList<>();
    private final List<Field> statics = new ArrayList<>();

    Boards(List<Field> allStatics) {
        for (Field field : allStatics) {
            boolean isConstant =
                    Modifier.isFinal(field.getModifiers()) && field.getType() == String.class;
            if (!isConstant) statics.add(field);
        }
    }

    /** Arguments come first, then the receiver, then static fields. */
    Board find(Object receiver, Object[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            int index = i;
            Board board = within(arguments[i], value -> arguments[index] = value, LEVELS);
            if (board != null) return board;
        }
        Board board = within(receiver, null, LEVELS);
        return board != null ? board : among(statics, null, LEVELS);
    }

    Board within(Object value, Consumer<Object> replace, int levels) {
        if (Values.isObject(value)) {
            return levels == 0 ? null : among(Values.fields(value), value, levels - 1);
        }
        Board board = Board.of(value, replace);
        return board != null && fits(board.cells()) ? board : null;
    }

    private Board among(List<Field> fields, Object owner, int levels) {
        Board found = null;
        int foundRank = -1;
        for (Field field : fields) {
            Object value = Values.get(field, owner);
            Board board = within(value, replaced -> Values.set(field, owner, replaced), levels);
            if (board == null) continue;
            // An array of nine scores looks like a board too, and so does a parent's board.
            int rank = (Values.isObject(value) ? 0 : 4)
                    + (board.cells()[0] instanceof Number ? 0 : 2)
                    + (field.getName().toLowerCase().contains("board") ? 1 : 0);
            if (rank > foundRank) {
                found = board;
                foundRank = rank;
            }
        }
        return found;
    }

    private boolean fits(Object[] cells) {
        List<Object> seen = new ArrayList<>(marks);
        for (Object cell : cells) {
            if (cell != null && !isMark(cell)) return false;
            if (!seen.contains(cell)) seen.add(cell);
        }
        Object empty = seen.get(0);
        boolean sameType =
                empty == null || cells[0] == null || empty.getClass() == cells[0].getClass();
        return seen.size() <= LETTERS.length() && sameType;
    }

    private static boolean isMark(Object cell) {
        return cell instanceof Character || cell instanceof String || cell instanceof Number
                || cell instanceof Enum || cell instanceof Boolean;
    }

    String spell(Board board) {
        if (board == null) return null;
        List<Object> cells = Arrays.asList(board.cells());
        if (marks.isEmpty()) { // the first board is from the start of a game
            Object first = cells.get(0);
            marks.add(Collections.frequency(cells, first) > 4 ? first : cells.get(8));
        }
        char[] letters = new char[9];
        for (int i = 0; i < 9; i++) {
            if (!marks.contains(cells.get(i))) marks.add(cells.get(i));
            letters[i] = LETTERS.charAt(marks.indexOf(cells.get(i)));
        }
        return new String(letters);
    }

    Object[] cells(String spelled) {
        Object[] cells = new Object[9];
        for (int i = 0; i < 9; i++) cells[i] = marks.get(LETTERS.indexOf(spelled.charAt(i)));
        return cells;
    }

    /** The other player's mark, if this value is a mark; otherwise the value itself. */
    Object opposite(Object value) {
        if (marks.size() < 3 || value == null || value instanceof Number) return value;
        for (int i = 1; i <= 2; i++) {
            if (value.equals(marks.get(i))) return marks.get(3 - i);
        }
        return value;
    }
}
