package abgrade.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Describes a call's values in Java's own words, so that the call can be written out again. */
final class CallText {
    private static final int LEVELS = 3;
    private static final String PLAIN_TEXT = "[ -~&&[^'\"\\\\]]{0,40}"; // needs no escapes

    private Grid board;

    private CallText(Grid board) {
        this.board = board;
    }

    /** The values come in the order in which a board is looked for among them. */
    static Json describe(Call call, Grid board, List<Field> statics) {
        CallText text = new CallText(board);
        List<Json> arguments = new ArrayList<>();
        for (Object argument : call.arguments) arguments.add(text.value(argument, LEVELS));
        return new Json()
                .with("arguments", arguments)
                .with("receiver", text.value(call.receiver, LEVELS))
                .with("statics", text.fields(statics, null, LEVELS));
    }

    private Json value(Object value, int levels) {
        Json json = new Json().with("type", value == null ? null : name(value.getClass()));
        if (board != null && value == board.holder()) {
            if (value instanceof String) board = null; // an equal constant is the same object
            return json.with("board", shape(value));
        }
        if (Values.isObject(value) && levels > 0) {
            return json.with("fields", fields(Values.fields(value), value, levels - 1));
        }
        return json.with("literal", literal(value));
    }

    private Json fields(List<Field> fields, Object owner, int levels) {
        Json json = new Json();
        for (Field field : fields) {
            json.with(field.getDeclaringClass().getSimpleName() + "." + field.getName(),
                    value(Values.get(field, owner), levels));
        }
        return json;
    }

    private static String shape(Object holder) {
        if (holder instanceof CharSequence) return "text";
        if (holder instanceof List<?> list) {
            return list.size() == 9 && !Values.isObject(list.get(0)) ? "list" : "other";
        }
        if (!(holder instanceof Object[] items)) return "array";
        if (items.length == 9) return Values.isObject(items[0]) ? "other" : "array";
        boolean holdsObjects = items[0] instanceof Object[] row
                && Arrays.stream(row).anyMatch(Values::isObject);
        return items[0].getClass().isArray() && !holdsObjects ? "rows" : "other";
    }

    /** Null for a value that has no literal. */
    static String literal(Object value) {
        if (value instanceof Enum<?> constant) {
            String type = name(constant.getDeclaringClass());
            return type == null ? null : type + "." + constant.name();
        }
        if (value instanceof Character c) {
            if (c == 0) return "'\\0'";
            return c.toString().matches(PLAIN_TEXT) ? "'" + c + "'" : null;
        }
        if (value instanceof String text) return text.matches(PLAIN_TEXT) ? '"' + text + '"' : null;
        if (value instanceof Integer n && (n == Integer.MIN_VALUE || n == Integer.MAX_VALUE)) {
            return n < 0 ? "Integer.MIN_VALUE" : "Integer.MAX_VALUE";
        }
        if (value instanceof Double n && n.isInfinite()) {
            return n < 0 ? "Double.NEGATIVE_INFINITY" : "Double.POSITIVE_INFINITY";
        }
        if (value instanceof Long) return value + "L";
        if (value instanceof Byte) return "(byte) " + value;
        boolean isPlain = value == null || value instanceof Integer || value instanceof Boolean
                || value instanceof Double n && !n.isNaN();
        return isPlain ? String.valueOf(value) : null;
    }

    /** Without its package. Null for a class that main could not name or make. */
    private static String name(Class<?> type) {
        String name = type.getCanonicalName();
        if (name == null || type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            return null;
        }
        String prefix = type.getPackageName() + ".";
        return name.startsWith(prefix) ? name.substring(prefix.length()) : name;
    }
}
