package abgrade.probe;

import java.lang.reflect.Array;
import java.util.List;
import java.util.function.Consumer;

/** Nine cells in a string, a list, or an array of one or two dimensions. */
record Board(Object holder, Object[] cells, Consumer<Object> replaceHolder) {
    /** The board that this value is, or null. */
    static Board of(Object value, Consumer<Object> replace) {
        Object[] cells = new Object[9];
        if (value instanceof String || value instanceof StringBuilder) {
            CharSequence text = (CharSequence) value;
            if (text.length() != 9) return null;
            for (int i = 0; i < 9; i++) cells[i] = text.charAt(i);
        } else if (length(value) == 9) {
            for (int i = 0; i < 9; i++) cells[i] = item(value, i);
        } else if (length(value) == 3) {
            for (int i = 0; i < 9; i++) {
                Object row = item(value, i / 3);
                if (length(row) != 3) return null;
                cells[i] = item(row, i % 3);
            }
        } else {
            return null;
        }
        return new Board(value, cells, replace);
    }

    void write(Object[] marks) {
        if (holder instanceof CharSequence) {
            char[] text = new char[9];
            for (int i = 0; i < 9; i++) text[i] = (Character) marks[i];
            if (holder instanceof StringBuilder builder) builder.replace(0, 9, new String(text));
            else replaceHolder.accept(new String(text));
        } else {
            boolean flat = length(holder) == 9;
            for (int i = 0; i < 9; i++) {
                put(flat ? holder : item(holder, i / 3), flat ? i : i % 3, marks[i]);
            }
        }
    }

    private static int length(Object value) {
        if (value instanceof List<?> list) return list.size();
        return value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    private static Object item(Object sequence, int index) {
        return sequence instanceof List<?> list ? list.get(index) : Array.get(sequence, index);
    }

    @SuppressWarnings("unchecked")
    private static void put(Object sequence, int index, Object value) {
        if (sequence instanceof List) ((List<Object>) sequence).set(index, value);
        else Array.set(sequence, index, value);
    }
}
