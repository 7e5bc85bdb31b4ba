package abgrade.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.CharBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** All that a call can depend on, laid out as a list of plain values. It runs no student code. */
final class State {
    /** Where a value is kept: in a field, or with no field, as all of an array's contents. */
    private record Slot(Field field, Object owner) {
        /** By identity, since a student's `equals` must not be run. */
        boolean is(Slot other) {
            return other != null && owner == other.owner && field == other.field;
        }

        void set(Object value) {
            if (field != null) Values.set(field, owner, value);
            else if (value instanceof IntBuffer numbers) numbers.get(0, (int[]) owner);
            else ((CharBuffer) value).get(0, (char[]) owner);
        }
    }

    private static final int MAX_VALUES = 600;
    private static final Object END = new Object(); // of an object's values

    // With those that javac adds, such as an inner object's link to its outer one.
    private static final ClassValue<Field[]> FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> one = type; Values.isStudents(one); one = one.getSuperclass()) {
                for (Field field : one.getDeclaredFields()) {
                    field.setAccessible(true);
                    if (!Modifier.isStatic(field.getModifiers())) fields.add(field);
                }
            }
            return fields.toArray(new Field[0]);
        }
    };

    final List<Object> values = new ArrayList<>(16);
    final List<Object> bounds = new ArrayList<>(2); // alpha and beta, which may not matter
    boolean isWhole = true; // false if it is too large, or holds something that cannot be read

    private final List<Slot> slots = new ArrayList<>(16); // by value; null if it cannot be set
    private final List<Slot> tallies = new ArrayList<>(); // left out, as a choice only adds to them
    private final LoadedProgram.Plan plan;
    private final Map<Object, Integer> seen = new IdentityHashMap<>(4);

    private State(LoadedProgram program) {
        plan = program.plan;
    }

    static State of(LoadedProgram program, Call call) {
        State state = new State(program);
        state.add(call.method, null);
        state.visit(call.receiver, null);
        // A copy with edits does not report its reads of alpha and beta.
        int bounds = Hooks.screening ? 0 : program.plan.bounds()[call.method];
        for (int i = 0; i < call.arguments.length; i++) {
            if (i < Integer.SIZE && (bounds >> i & 1) == 1) state.bounds.add(call.arguments[i]);
            else state.visit(call.arguments[i], null);
        }
        for (Field field : program.allStatics) state.visitField(field, null);
        // These come last, and are never reported as changes: Effects sets them itself.
        state.values.add(Hooks.atRoot);
        state.values.add(Hooks.seenDepth);
        for (Object value : Hooks.switchValues) state.values.add(value);
        return state;
    }

    /** A result as something that equals any other result which means the same. */
    static Object ofResult(LoadedProgram program, Object result) {
        if (isPlain(result) && !(result instanceof Enum)) return result;
        State state = new State(program);
        state.visit(result, null);
        return state.values;
    }

    /** Whether a value never changes, and equals any other that means the same. */
    static boolean isPlain(Object value) {
        return value == null || value instanceof Integer || value instanceof String
                || value instanceof Boolean || value instanceof Character || value instanceof Long
                || value instanceof Double || value instanceof Float || value instanceof Byte
                || value instanceof Short || value instanceof Enum;
    }

    /** Whether it is an object of the student's that inherits no fields from the JDK. */
    static boolean isAllStudents(Object value) {
        Class<?> type = value.getClass();
        while (Values.isStudents(type)) type = type.getSuperclass();
        return Values.isObject(value) && (type == Object.class || type == Record.class);
    }

    static Field[] fieldsOf(Object object) {
        return FIELDS.get(object.getClass());
    }

    /** Whether an object is part of this state, so that no other can stand in for it. */
    boolean holds(Object value) {
        return !isPlain(value) && seen.containsKey(value);
    }

    /** Each value that differs, by its place. Null if setting those would not make this state. */
    Map<Integer, Object> changesSince(State before) {
        if (!isWhole || slots.size() != before.slots.size()) return null;
        if (tallies.size() != before.tallies.size()) return null;
        for (int i = 0; i < tallies.size(); i++) {
            if (!tallies.get(i).is(before.tallies.get(i))) return null;
        }
        for (Map.Entry<Object, Integer> object : seen.entrySet()) {
            if (!object.getValue().equals(before.seen.get(object.getKey()))) return null;
        }
        Map<Integer, Object> changes = new HashMap<>();
        for (int i = 0; i < slots.size(); i++) {
            if (Objects.equals(values.get(i), before.values.get(i))) continue;
            if (slots.get(i) == null || !slots.get(i).is(before.slots.get(i))) return null;
            changes.put(i, values.get(i));
        }
        return changes.isEmpty() ? Map.of() : changes;
    }

    void store(Map<Integer, Object> changes) {
        for (Map.Entry<Integer, Object> change : changes.entrySet()) {
            slots.get(change.getKey()).set(change.getValue());
        }
    }

    long[] readTallies() {
        long[] counts = new long[tallies.size()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = Values.count(Values.get(tallies.get(i).field(), tallies.get(i).owner()));
        }
        return counts;
    }

    void addToTallies(long[] amounts) {
        long[] counts = readTallies();
        for (int i = 0; i < counts.length; i++) {
            Slot slot = tallies.get(i);
            Long sum = counts[i] + amounts[i];
            slot.set(slot.field().getType() == int.class ? (Object) sum.intValue() : sum);
        }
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
            if (value instanceof String text) isWhole &= text.length() < MAX_VALUES;
            if (value instanceof Enum && fieldsOf(value).length > 0 && isNew(value)) {
                visitFields(value);
            }
        } else if (!isNew(value)) {
            add(List.of(seen.get(value)), null);
        } else if (value instanceof int[] numbers && numbers.length < MAX_VALUES) {
            add(IntBuffer.wrap(numbers.clone()), new Slot(null, value));
        } else if (value instanceof char[] letters && letters.length < MAX_VALUES) {
            add(CharBuffer.wrap(letters.clone()), new Slot(null, value));
        } else {
            add(value.getClass(), null);
            visitInside(value);
            add(END, null);
        }
    }

    private boolean isNew(Object object) {
        return seen.putIfAbsent(object, values.size()) == null;
    }

    private void visitInside(Object value) {
        if (Values.isObject(value)) {
            isWhole &= isAllStudents(value);
            visitFields(value);
        } else if (value instanceof Object[] items) {
            for (int i = 0; isWhole && i < items.length; i++) visit(items[i], null);
        } else if (value.getClass().isArray()) {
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
        } else if (value instanceof StringBuilder text && text.length() < MAX_VALUES) {
            add(text.toString(), null);
        } else {
            isWhole &= value instanceof Random; // a call that draws from it is never recalled
        }
    }

    private void visitFields(Object owner) {
        for (Field field : fieldsOf(owner)) visitField(field, owner);
    }

    private void visitField(Field field, Object owner) {
        if (plan.irrelevant().contains(field.getName())) return;
        Slot slot = new Slot(field, owner);
        boolean isWholeNumber = field.getType() == int.class || field.getType() == long.class;
        if (isWholeNumber && plan.tallies().contains(field.getName())) tallies.add(slot);
        else visit(Values.get(field, owner), slot);
    }
}
