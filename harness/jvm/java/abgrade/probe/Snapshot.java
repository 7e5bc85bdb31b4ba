package abgrade.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A chooser's receiver, arguments and surroundings as main left them, ready to be put back.
 *
 * <p>Caches and logs go back to how they were before the first choice, so that each choice is
 * measured on its own and a leak cannot fill the heap. Counters are left to run on.
 */
final class Snapshot {
    private record Saved(Field field, Object owner, Object value) {}

    private record Store(Object holder, Object contents) {}

    private static final int MAX_OBJECTS = 200;

    private final Call call;
    private final LoadedProgram program;
    private final List<Saved> variables = new ArrayList<>();
    private final List<Store> stores = new ArrayList<>();

    Snapshot(LoadedProgram program, Call made) {
        this.program = program;
        call = new Call(made.method, made.receiver, made.arguments.clone());
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        visit(call.receiver, seen);
        for (Object argument : call.arguments) visit(argument, seen);
        save(program.statics, null, seen);
    }

    private void visit(Object value, Set<Object> seen) {
        if (Values.isObject(value) && seen.size() < MAX_OBJECTS && seen.add(value)) {
            save(Values.fields(value), value, seen);
        }
    }

    private void save(List<Field> fields, Object owner, Set<Object> seen) {
        for (Field field : fields) {
            if (program.counters.contains(field)) continue;
            Object value = Values.get(field, owner);
            if (!Modifier.isFinal(field.getModifiers())) {
                variables.add(new Saved(field, owner, value));
            }
            boolean isStore = program.stores.contains(field);
            if (isStore && !program.cleanStores.containsKey(field)) {
                program.cleanStores.put(field, copy(value));
            }
            // A short list is part of the position, as the moves so far are.
            boolean isShort = value instanceof Collection<?> items && items.size() <= 9;
            if (isStore) {
                stores.add(
                        new Store(value, isShort ? copy(value) : program.cleanStores.get(field)));
            }
            visit(value, seen);
        }
    }

    /** Its whole numbers, each by its place among the arguments or by its field. */
    Map<Object, Integer> numbers() {
        Map<Object, Integer> numbers = new LinkedHashMap<>();
        for (int i = 0; i < call.arguments.length; i++) {
            if (call.arguments[i] instanceof Integer number) numbers.put(i, number);
        }
        for (Saved saved : variables) {
            if (saved.value() instanceof Integer number) numbers.putIfAbsent(saved.field(), number);
        }
        return numbers;
    }

    /** As `restore`, with each number that has a slope moved along it by so many marks. */
    Call restore(Map<Object, Integer> slopes, int marks) {
        Call restored = restore();
        if (marks == 0 || slopes.isEmpty()) return restored;
        for (int i = 0; i < restored.arguments.length; i++) {
            if (slopes.containsKey(i) && restored.arguments[i] instanceof Integer number) {
                restored.arguments[i] = number + slopes.get(i) * marks;
            }
        }
        for (Saved saved : variables) {
            Integer slope = slopes.get(saved.field());
            if (slope != null && saved.value() instanceof Integer number) {
                Values.set(saved.field(), saved.owner(), number + slope * marks);
            }
        }
        return restored;
    }

    /** Puts everything back, and returns the call. */
    Call restore() {
        for (Saved saved : variables) Values.set(saved.field(), saved.owner(), saved.value());
        for (Store store : stores) refill(store.holder(), store.contents());
        for (Object argument : call.arguments) {
            if (argument instanceof Map<?, ?> cache) cache.clear();
        }
        return new Call(call.method, call.receiver, call.arguments.clone());
    }

    private static Object copy(Object value) {
        if (value instanceof Map<?, ?> map) return new LinkedHashMap<>(map);
        if (value instanceof Collection<?> items) return new ArrayList<>(items);
        if (value == null || !value.getClass().isArray()) return null;
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        if (copy instanceof Object[] rows && isNested(value)) {
            for (int i = 0; i < length; i++) rows[i] = copy(rows[i]);
        }
        return copy;
    }

    @SuppressWarnings("unchecked")
    private static void refill(Object store, Object clean) {
        if (store instanceof Map<?, ?> map) {
            map.clear();
            if (clean != null) ((Map<Object, Object>) map).putAll((Map<?, ?>) clean);
        } else if (store instanceof List<?> list && clean instanceof List<?> items
                && list.size() == items.size()) {
            Collections.copy((List<Object>) list, items); // it may be of fixed size
        } else if (store instanceof Collection<?> items) {
            items.clear();
            if (clean != null) ((Collection<Object>) items).addAll((Collection<?>) clean);
        } else if (store instanceof StringBuilder text && text.length() != 9) {
            text.setLength(0);
        } else if (store != null && clean != null
                && Array.getLength(store) == Array.getLength(clean)) {
            if (!isNested(store)) System.arraycopy(clean, 0, store, 0, Array.getLength(store));
            for (int i = 0; isNested(store) && i < Array.getLength(store); i++) {
                refill(Array.get(store, i), Array.get(clean, i));
            }
        }
    }

    private static boolean isNested(Object array) {
        return array.getClass().getComponentType().isArray();
    }
}
