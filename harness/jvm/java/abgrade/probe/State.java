package abgrade.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** All that a choice can depend on, laid out as a list of plain values. It runs no student code. */
final class State {
    record Slot(Field field, Object owner) {}

    private static final int MAX_VALUES = 600;

    final List<Object> values = new ArrayList<>();
    final List<Slot> slots = new ArrayList<>(); // by value: the field that holds it, or null
    final List<Slot> tallies = new ArrayList<>(); // left out, since a choice only adds to them
    boolean isWhole = true; // false if it is too large, or holds something that cannot be read

    private final LoadedProgram.Plan plan;
    private final Map<Object, Integer> seen = new IdentityHashMap<>();

    private State(LoadedProgram program) {
        plan = program.plan;
    }

    static State of(LoadedProgram program, Call call) {
        State state = new State(program);
        state.add(call.method, null);
        state.visit(call.receiver, null);
        for (Object argument : call.arguments) state.visit(argument, null);
        state.visitFields(program.statics, null);
        return state;
    }

    static State ofResult(LoadedProgram program, Object result) {
        State state = new State(program);
        state.visit(result, null);
        return state;
    }

    /** Whether a value never changes, and equals any other that means the same. */
    private static boolean isPlain(Object value) {
        return value == null || value instanceof String || value instanceof Boolean
                || value instanceof Character || value instanceof Integer || value instanceof Long
                || value instanceof Double || value instanceof Float || value instanceof Byte
                || value instanceof Short || value instanceof Enum;
    }

    /** Whether an object is part of this state, so that no other can stand in for it. */
    boolean holds(Object value) {
        return !isPlain(value) && seen.containsKey(value);
    }

    private void add(Object value, Slot slot) {
        values.add(value);
        slots.add(slot);
        isWhole &= values.size() < MAX_VALUES;
    }

    private void visit(Object value, Slot slot) {
        if (!isWhole) return;
        if (isPlain(value)) {
            add(value, slot);
            if (value instanceof Enum && seen.putIfAbsent(value, 0) == null) {
                visitFields(Values.fields(value), value);
            }
        } else if (seen.putIfAbsent(value, values.size()) != null) {
            add(List.of(seen.get(value)), null);
        } else {
            add(value.getClass(), null);
            visitInside(value);
            add(List.of(), null); // the end of this object
        }
    }

    private void visitInside(Object value) {
        Class<?> type = value.getClass();
        if (Values.isObject(value)) {
            while (Values.isStudents(type)) type = type.getSuperclass();
            isWhole &= type == Object.class || type == Record.class;
            visitFields(Values.fields(value), value);
        } else if (type.isArray()) {
            for (int i = 0; isWhole && i < Array.getLength(value); i++) {
                visit(Array.get(value, i), null);
            }
        } else if (value instanceof Collection<?> items && items.size() < MAX_VALUES) {
            for (Object item : items) visit(item, null);
        } else if (value instanceof Map<?, ?> map && map.size() < MAX_VALUES) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                visit(entry.getKey(), null);
                visit(entry.getValue(), null);
            }
        } else if (value instanceof StringBuilder text) {
            add(text.toString(), null);
        } else {
            isWhole &= value instanceof Random; // a choice that draws from it is never recalled
        }
    }

    private void visitFields(List<Field> fields, Object owner) {
        for (Field field : fields) {
            Slot slot = new Slot(field, owner);
            boolean isWholeNumber = field.getType() == int.class || field.getType() == long.class;
            if (isWholeNumber && plan.tallies().contains(field.getName())) {
                tallies.add(slot);
            } else if (!plan.mainsOwn().contains(field.getName())) {
                visit(Values.get(field, owner), slot);
            }
        }
    }
}
