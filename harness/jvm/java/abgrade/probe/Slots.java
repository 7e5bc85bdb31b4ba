package abgrade.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** The whole numbers within a call's reach, in a fixed order. A bitboard is one or two of them. */
final class Slots {
    private static final int LEVELS = 3;

    private final List<Object> values = new ArrayList<>();
    private final List<Consumer<Object>> setters = new ArrayList<>();

    /** `result` is null before the call. */
    Slots(Call call, Object result, List<Field> statics) {
        add(result, null, LEVELS);
        for (int i = 0; i < call.arguments.length; i++) {
            int index = i;
            add(call.arguments[i], value -> call.arguments[index] = value, LEVELS);
        }
        add(call.receiver, value -> call.receiver = value, LEVELS);
        for (Field field : statics) {
            boolean isConstant =
                    Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
            if (!isConstant) add(Values.get(field, null), Values.setter(field, null, null), 2);
        }
    }

    private void add(Object value, Consumer<Object> replace, int levels) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short
                || value instanceof BitSet) {
            values.add(value);
            setters.add(replace);
        } else if (levels > 0 && Values.isObject(value)) {
            for (Field field : Values.fields(value)) {
                add(Values.get(field, value), Values.setter(field, value, replace), levels - 1);
            }
        } else if (levels > 0 && value != null && value.getClass().isArray()) {
            int length = Array.getLength(value);
            for (int i = 0; i < length && length <= 3; i++) {
                int index = i;
                add(Array.get(value, i), item -> Array.set(value, index, item), levels - 1);
            }
        }
    }

    long[] numbers() {
        long[] numbers = new long[values.size()];
        for (int i = 0; i < numbers.length; i++) {
            if (values.get(i) instanceof BitSet bits) {
                numbers[i] = bits.isEmpty() ? 0 : bits.toLongArray()[0];
            } else {
                numbers[i] = ((Number) values.get(i)).longValue();
            }
        }
        return numbers;
    }

    void set(int slot, long number) {
        Object old = values.get(slot);
        Consumer<Object> setter = setters.get(slot);
        if (old instanceof BitSet) setter.accept(BitSet.valueOf(new long[] {number}));
        else if (old instanceof Short) setter.accept((short) number);
        else if (old instanceof Integer) setter.accept((int) number);
        else setter.accept(number);
    }
}
