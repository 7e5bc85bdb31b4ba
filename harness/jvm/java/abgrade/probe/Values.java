package abgrade.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Looks into the student's values, whatever their types. */
final class Values {
    private static final int MAX_NUMBERS = 12;
    private static final double HUGE = 1e18; // stands for infinity, which JSON lacks

    private static final ClassValue<List<Field>> INSTANCE_FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> one = type; one != null && isStudents(one); one = one.getSuperclass()) {
                fields.addAll(declared(one, false));
            }
            return fields;
        }
    };

    private Values() {}

    static boolean isStudents(Class<?> type) {
        return type.getClassLoader() instanceof LoadedProgram.Loader && !type.isArray();
    }

    /** Whether it is an object of the student's own making, with fields to look into. */
    static boolean isObject(Object value) {
        return value != null && isStudents(value.getClass()) && !(value instanceof Enum);
    }

    static List<Field> fields(Object object) {
        return INSTANCE_FIELDS.get(object.getClass());
    }

    static List<Field> declared(Class<?> type, boolean statics) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == statics && !field.isSynthetic()) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError uninitialised) {
            return null;
        }
    }

    static void set(Field field, Object owner, Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException | LinkageError isFinal) {
            // Left as it is. Replaying main's own choices shows whether that matters.
        }
    }

    /** Sets a field. A record cannot change, so a copy is given to `replaceOwner`. */
    static Consumer<Object> setter(Field field, Object owner, Consumer<Object> replaceOwner) {
        if (owner instanceof Record) return value -> replaceOwner.accept(with(owner, field, value));
        return value -> set(field, owner, value);
    }

    private static Object with(Object record, Field changed, Object value) {
        RecordComponent[] components = record.getClass().getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] parts = new Object[components.length];
        for (int i = 0; i < parts.length; i++) {
            types[i] = components[i].getType();
            for (Field field : fields(record)) {
                if (!field.getName().equals(components[i].getName())) continue;
                parts[i] = field.equals(changed) ? value : get(field, record);
            }
        }
        try {
            Constructor<?> canonical = record.getClass().getDeclaredConstructor(types);
            canonical.setAccessible(true);
            return canonical.newInstance(parts);
        } catch (ReflectiveOperationException refused) {
            throw new IllegalStateException();
        }
    }

    /** Whether two values hold the same, as two `new Empty()` do. It runs no student code. */
    static boolean alike(Object one, Object other, int levels) {
        if (one == other) return true;
        if (one instanceof Character letter) return letter.equals(other); // the usual mark
        if (one == null || other == null || one.getClass() != other.getClass()) return false;
        if (one instanceof Optional<?> optional) {
            return alike(optional.orElse(null), ((Optional<?>) other).orElse(null), levels);
        }
        if (!isObject(one)) return one.equals(other);
        for (Field field : fields(one)) {
            if (levels == 0 || !alike(get(field, one), get(field, other), levels - 1)) return false;
        }
        return true;
    }

    static Double number(Object value) {
        if (!(value instanceof Number number) || isStudents(value.getClass())) return null;
        double plain = number.doubleValue();
        return Double.isNaN(plain) ? 0 : Math.max(-HUGE, Math.min(HUGE, plain));
    }

    /** The numbers in a result: a move, a score, or both in an array or an object. */
    static List<Double> numbers(Object value) {
        List<Double> found = new ArrayList<>(2);
        collect(value, found, 3);
        return found;
    }

    private static void collect(Object value, List<Double> found, int levels) {
        if (value == null || levels == 0 || found.size() >= MAX_NUMBERS) return;
        if (isObject(value)) {
            for (Field field : fields(value)) {
                Object part = get(field, value);
                if (part == null && field.getType() == Integer.class) part = -1;
                collect(part, found, levels - 1);
            }
        } else if (value instanceof Number) {
            found.add(number(value));
        } else if (value.getClass().isArray() && !(value instanceof char[])) {
            for (int i = 0; i < Array.getLength(value); i++) {
                collect(Array.get(value, i), found, levels - 1);
            }
        } else if (value instanceof List<?> items) {
            for (Object item : items) collect(item, found, levels - 1);
        } else if (value instanceof Map.Entry<?, ?> pair) {
            collect(new Object[] {pair.getKey(), pair.getValue()}, found, levels);
        } else if (value instanceof Optional<?> optional) {
            collect(optional.orElse(null), found, levels);
        } else if (value instanceof OptionalInt optional) {
            collect(optional.orElse(-1), found, levels);
        } else if (value.getClass().getName().equals("java.awt.Point")) {
            found.addAll(List.of(
                    (double) ((java.awt.Point) value).x, (double) ((java.awt.Point) value).y));
        } else if (value instanceof String text && text.length() < 9) {
            for (char c : text.toCharArray()) {
                if (Character.isDigit(c)) found.add((double) (c - '0'));
            }
        }
    }

    /** A counter's value, be it a number, an atomic or an array. */
    static long count(Object value) {
        if (value instanceof Number number) return number.longValue();
        long sum = 0;
        if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) sum += count(Array.get(value, i));
        }
        return sum;
    }

    static Object parse(String text, Class<?> type) {
        if (type == boolean.class || type == Boolean.class) return Boolean.valueOf(text);
        if (type == char.class || type == Character.class) return text.charAt(0);
        if (type == char[].class) return text.toCharArray();
        if (type == Double.class) return Double.valueOf(text);
        if (type.isPrimitive() || type == Integer.class) return Integer.valueOf(text);
        if (!type.isEnum()) return text;
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(text)) return constant;
        }
        return type.getEnumConstants()[0];
    }

    static List<String> spellAll(Object[] values) {
        List<String> spelled = new ArrayList<>();
        for (Object value : values) spelled.add(spell(value));
        return spelled;
    }

    /** A switch's value, spelled as `parse` reads it. */
    static String spell(Object value) {
        if (value instanceof Enum<?> constant) return constant.name();
        return value == null || isObject(value) ? null : value.toString();
    }
}
