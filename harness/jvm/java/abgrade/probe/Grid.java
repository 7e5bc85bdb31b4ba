package abgrade.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A board of nine cells in a string, a list or an array, flat or in three rows. */
record Grid(Object holder, Object[] cells, Consumer<Object> replaceHolder) {
    /** The grid that this value is, or null. */
    static Grid of(Object value, Consumer<Object> replace) {
        int length = length(value);
        if (length != 9 && (length != 3 || value instanceof CharSequence)) return null;
        Object[] cells = new Object[9];
        for (int i = 0; i < 9; i++) {
            Object row = length == 9 ? value : item(value, i / 3);
            if (length(row) != length) return null;
            Object cell = item(row, i % length);
            Field mark = markField(cell);
            cells[i] = mark == null ? cell : Values.get(mark, cell);
        }
        return new Grid(value, cells, replace);
    }

    void write(Object[] marks) {
        Object[] items = marks;
        if (length(holder) == 3) {
            items = new Object[3];
            for (int row = 0; row < 3; row++) {
                items[row] =
                        filled(item(holder, row), Arrays.copyOfRange(marks, 3 * row, 3 * row + 3));
            }
        }
        Object written = filled(holder, items);
        if (written != holder) replaceHolder.accept(written);
    }

    /** The sequence with these items in it, or a new one if it cannot be changed. */
    @SuppressWarnings("unchecked")
    private static Object filled(Object sequence, Object[] items) {
        if (sequence instanceof CharSequence) {
            StringBuilder text = sequence instanceof StringBuilder own ? own : new StringBuilder();
            text.setLength(0);
            for (Object item : items) text.append(item);
            return text == sequence ? text : text.toString();
        }
        try {
            for (int i = 0; i < items.length; i++) {
                Object old = item(sequence, i);
                Field mark = markField(old);
                if (mark != null) Values.set(mark, old, items[i]);
                else if (sequence instanceof List) ((List<Object>) sequence).set(i, items[i]);
                else Array.set(sequence, i, items[i]);
            }
            return sequence;
        } catch (UnsupportedOperationException immutable) {
            return new ArrayList<>(Arrays.asList(items));
        }
    }

    /** Where a cell is an object whose mark changes, the field that holds the mark. */
    private static Field markField(Object cell) {
        if (cell instanceof Character || !Values.isObject(cell)) return null;
        Field found = null;
        for (Field field : Values.fields(cell)) {
            if (Modifier.isFinal(field.getModifiers())) continue;
            // A number may be only the cell's row or column.
            if (found == null || found.getType() == int.class) found = field;
        }
        return found;
    }

    private static int length(Object value) {
        if (value instanceof String text) return text.length();
        if (value instanceof StringBuilder text) return text.length();
        if (value != null && value.getClass().isArray()) return Array.getLength(value);
        return value instanceof List<?> list ? list.size() : -1;
    }

    private static Object item(Object sequence, int index) {
        if (sequence instanceof String text) return text.charAt(index);
        if (sequence instanceof char[] letters) return letters[index];
        if (sequence instanceof Object[] items) return items[index];
        if (sequence instanceof StringBuilder text) return text.charAt(index);
        return sequence instanceof List<?> list ? list.get(index) : Array.get(sequence, index);
    }
}
