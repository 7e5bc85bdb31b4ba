package abgrade.probe;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Where main has got to: the loops that it is in, and the values that it has set. */
public final class MainState {
    private static final int MAX_VALUES = 40;

    private static final List<Integer> loops = new ArrayList<>();
    private static final List<Set<String>> held = new ArrayList<>();
    private static String[] values;
    private static int loopsBegun;

    private MainState() {}

    static void reset(int variables) {
        loops.clear();
        held.clear();
        for (int i = 0; i < variables; i++) held.add(new LinkedHashSet<>());
        values = new String[variables];
        loopsBegun = 0;
    }

    /** Each run of a loop gets a number of its own. */
    public static void beginLoop() {
        loops.add(++loopsBegun);
    }

    public static void endLoop() {
        loops.remove(loops.size() - 1);
    }

    public static void note(int variable, Object value) {
        values[variable] = Values.spell(value);
        Set<String> all = held.get(variable);
        if (values[variable] != null && all.size() < MAX_VALUES) all.add(values[variable]);
    }

    static List<Integer> openLoops() {
        return List.copyOf(loops.subList(0, Math.min(loops.size(), MAX_VALUES)));
    }

    static String[] current() {
        return values.clone();
    }

    static List<Object[]> everHeld() {
        return held.stream().map(Set::toArray).toList();
    }
}
