package abgrade.probe;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object in the probe's replies. It holds only the JDK's own types, never a student's. */
final class Json {
    private final Map<String, Object> members = new LinkedHashMap<>();

    Json with(String name, Object value) {
        members.put(name, value);
        return this;
    }

    static StringBuilder write(StringBuilder out, Object value) {
        if (value instanceof String text) return quote(out, text);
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
        if (value instanceof Json object) {
            out.append('{');
            for (Map.Entry<String, Object> member : object.members.entrySet()) {
                write(write(out, member.getKey()).append(':'), member.getValue()).append(',');
            }
            return close(out, '}');
        }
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
