package abgrade.probe;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The student's program, freshly loaded, with the members that the plan names. */
final class LoadedProgram {
    /**
     * What the source showed. `roles` has a letter for each method: c for a chooser, m for a mover,
     * s for a search. `searches` has the number of the search that each belongs to, or -1.
     * `variables` is how many of main's are noted. Fields are "Class.name", but for the bare
     * names of those that a choice only adds to, and of those that tell no two calls apart.
     * `bounds` has a bit for each parameter of each method, which is set for alpha and beta.
     */
    record Plan(String roles, int[] searches, int switches, int variables, List<String> counters,
            List<String> stores, List<String> results, Set<String> tallies,
            Set<String> irrelevant, int[] bounds) {}

    static final class Loader extends ClassLoader {
        private final Map<String, byte[]> code;

        Loader(Map<String, byte[]> code) {
            super("student", Hooks.class.getClassLoader());
            this.code = code;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = code.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static final String MARKER = "$abgrade";

    final Plan plan;
    final List<Field> statics = new ArrayList<>(); // but for those of enums
    final List<Field> allStatics = new ArrayList<>();
    final List<Field> counters;
    final List<Field> stores;
    Boards boards;
    final Map<Field, Object> cleanStores = new HashMap<>();
    private final List<Field> results;
    private final List<Class<?>> classes = new ArrayList<>();
    private final Map<Integer, Method> methods = new HashMap<>();
    private Repeats repeats;
    private List<Object> repeatsSetting;

    LoadedProgram(Map<String, byte[]> code, Plan plan) throws ReflectiveOperationException {
        this.plan = plan;
        Loader loader = new Loader(code);
        for (String name : code.keySet()) classes.add(loader.loadClass(name));
        for (Class<?> type : classes) {
            List<Field> declared = Values.declared(type, true);
            allStatics.addAll(declared);
            if (!type.isEnum()) statics.addAll(declared);
            for (Method inner : type.getDeclaredMethods()) {
                int marker = inner.getName().indexOf(MARKER);
                if (marker < 0 || inner.isSynthetic()) continue;
                Method outer = type.getDeclaredMethod(
                        inner.getName().substring(0, marker), inner.getParameterTypes());
                outer.setAccessible(true);
                methods.put(Integer.valueOf(inner.getName().substring(marker + MARKER.length())),
                        outer);
            }
        }
        counters = fields(plan.counters());
        stores = fields(plan.stores());
        results = fields(plan.results());
        boards = new GridBoards(statics);
    }

    /** What is known of its calls, with the edit and the switches that are now in force. */
    Repeats repeats() {
        List<Object> setting = List.of(Hooks.edit, Arrays.asList(Hooks.forced.clone()));
        if (!setting.equals(repeatsSetting)) repeats = new Repeats(this);
        repeatsSetting = setting;
        return repeats;
    }

    Method method(int id) {
        return methods.get(id);
    }

    char role(int method) {
        return plan.roles().charAt(method);
    }

    /** Returns what main threw, or null. */
    Throwable runMain(int id, String[] args) {
        Method main = method(id);
        try {
            Object owner = Modifier.isStatic(main.getModifiers())
                    ? null
                    : construct(main.getDeclaringClass(), 1);
            main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
            return null;
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    /** The class of that simple name, or else the one that declares the method. */
    Class<?> receiverClass(String name, Method method) {
        for (Class<?> type : classes) {
            if (type.getSimpleName().equals(name)
                    && method.getDeclaringClass().isAssignableFrom(type))
                return type;
        }
        return method.getDeclaringClass();
    }

    private List<Field> fields(List<String> names) {
        List<Field> found = new ArrayList<>();
        for (String qualified : names) {
            String[] parts = qualified.split("\\.");
            Field match = null;
            for (Class<?> type : classes) {
                for (Field field : type.getDeclaredFields()) {
                    boolean better = match == null || type.getSimpleName().equals(parts[0]);
                    if (field.getName().equals(parts[1]) && better) match = field;
                }
            }
            match.setAccessible(true);
            found.add(match);
        }
        return found;
    }

    long[] counts(Object receiver) {
        long[] counts = new long[counters.size()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = Values.count(read(counters.get(i), receiver));
        }
        return counts;
    }

    /** The numbers in which a chooser may have given its move: its result's, then its fields'. */
    List<Double> answer(Object result, Object receiver) {
        List<Double> numbers = Values.numbers(result);
        for (Field field : results) numbers.addAll(Values.numbers(read(field, receiver)));
        return numbers;
    }

    private static Object read(Field field, Object receiver) {
        Class<?> owner = field.getDeclaringClass();
        if (Modifier.isStatic(field.getModifiers()) || owner.isInstance(receiver)) {
            return Values.get(field, receiver);
        }
        for (Field part : receiver == null ? List.<Field>of() : Values.fields(receiver)) {
            Object value = Values.get(part, receiver);
            if (owner.isInstance(value)) return Values.get(field, value);
        }
        return null;
    }

    /**
     * An object made with plain values. Depths and switches are overridden where they are used.
     */
    Object construct(Class<?> wanted, int levels) throws ReflectiveOperationException {
        if (wanted == java.util.Random.class) return new SeededRandom();
        if (wanted == boolean.class || wanted == char.class || wanted == String.class
                || wanted.isEnum()) {
            return Values.parse("x", wanted);
        }
        if (wanted.isPrimitive()) return 9;
        Constructor<?> simplest = null;
        for (Class<?> type : classes) {
            boolean usable =
                    wanted.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers());
            if (!usable || levels == 0
                    || type != wanted && !Modifier.isAbstract(wanted.getModifiers()))
                continue;
            for (Constructor<?> one : type.getDeclaredConstructors()) {
                if (simplest == null || one.getParameterCount() < simplest.getParameterCount()) {
                    simplest = one;
                }
            }
        }
        if (simplest == null) return null;
        Object[] arguments = new Object[simplest.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = construct(simplest.getParameterTypes()[i], levels - 1);
        }
        simplest.setAccessible(true);
        return simplest.newInstance(arguments);
    }
}
