package abgrade.probe;

import java.util.Arrays;
import java.util.List;

/** An object in the probe's replies, kept as text. It takes no value of a student's own type. */
final class Json {
    private final StringBuilder members = new StringBuilder();

    Json with(String name, Object value) {
        write(members.append('"').append(name).append("\":"), value).append(',');
        return this;
    }

    static StringBuilder write(StringBuilder out, Object value) {
        if (value instanceof String text) return quote(out, text);
        if (value instanceof Integer number) return out.append(number.intValue());
        if (value instanceof Double number && number == number.longValue()) {
            return out.append(number.longValue());
        }
        if (value instanceof long[] numbers) {
            out.append('[');
            for (long number : numbers) out.append(number).append(',');
            return close(out, ']');
        }
        if (value instanceof Object[] items) return write(out, Arrays.asList(items));
        if (value instanceof List<?> items) {
            out.append('[');
            for (Object item : items) write(out, item).append(',');
            return close(out, ']');
        }
        if (value instanceof Json object) return close(out.append('{').append(object.members), '}');
        return out.append(value);
    }

    private static StringBuilder close(StringBuilder out, char bracket) {
        if (out.charAt(out.length() - 1) == ',') out.setLength(out.length() - 1);
        return out.append(bracket);
    }

    private static StringBuilder quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') out.append("\\n");
            else if (c == '"' || c == '\\') out.append('\\').append(c);
            else out.append(c < ' ' ? ' ' : Character.isSurrogate(c) ? '?' : c);
        }
        return out.append('"');
    }
}
