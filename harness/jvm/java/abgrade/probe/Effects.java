package abgrade.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;

/** All that one call of a search did, kept so that it can be done again without the call. */
final class Effects {
    /** How things stood when a call began. */
    static final class Start {
        final State before;
        private final LoadedProgram program;
        private final Call call;
        private final long[] calls = Hooks.calls.clone();
        private final long[] tallies;
        private final long outsideEvents = outsideEvents();
        private final long depthReads = Hooks.depthReads;
        private final long boundReads = Hooks.boundReads;

        Start(LoadedProgram program, Call call, State before) {
            this.program = program;
            this.call = call;
            this.before = before;
            tallies = before.readTallies();
        }

        /** Null if the call did anything that cannot be done again by setting fields. */
        Effects finish(Object result) {
            if (outsideEvents() != outsideEvents) return null;
            State after = State.of(program, call);
            Map<Integer, Object> stored = after.changesSince(before);
            if (stored == null || !canHandOutAgain(result) || after.holds(result)) return null;
            return new Effects(this, stored, fresh(result));
        }
    }

    private final Object result;
    private final Object answer;
    private final long[] calls;
    private final long[] added; // to each tally
    private final Map<Integer, Object> stored; // each new value, by its place in the state
    private final Object[] switchValues = Hooks.switchValues.clone();
    private final int seenDepth = Hooks.seenDepth;
    private final int forcedDepth = Hooks.forcedDepth;
    private final boolean readsDepth;
    final boolean readsBounds;

    private Effects(Start start, Map<Integer, Object> stored, Object result) {
        this.result = result;
        this.stored = stored;
        answer = State.ofResult(start.program, result);
        calls = differences(Hooks.calls, start.calls);
        added = differences(start.before.readTallies(), start.tallies);
        readsDepth = Hooks.depthReads != start.depthReads;
        readsBounds = Hooks.boundReads != start.boundReads;
    }

    /** False if the call read the depth setting, and the probe has since changed that. */
    boolean suitsDepth() {
        return !readsDepth || forcedDepth == Hooks.forcedDepth;
    }

    boolean sameAs(Effects other) {
        return other != null && Objects.equals(answer, other.answer) && stored.equals(other.stored)
                && Arrays.equals(calls, other.calls) && Arrays.equals(added, other.added)
                && readsBounds == other.readsBounds;
    }

    /** Does it all again, has the hooks give its result, and returns how many steps it took. */
    long makeAgain(State state) {
        long steps = 0;
        for (int i = 0; i < calls.length; i++) {
            Hooks.calls[i] += calls[i];
            steps += calls[i];
        }
        state.addToTallies(added);
        state.store(stored);
        System.arraycopy(switchValues, 0, Hooks.switchValues, 0, switchValues.length);
        Hooks.seenDepth = seenDepth;
        if (readsDepth) Hooks.depthReads++;
        if (readsBounds) Hooks.boundReads++;
        Hooks.atRoot = false;
        Hooks.checkSteps();
        Hooks.recalled = true;
        Hooks.recalledResult = fresh(result);
        return steps;
    }

    /** The caller may change what it is given, so that must be unchangeable or easy to copy. */
    private static boolean canHandOutAgain(Object result) {
        if (State.isPlain(result) || result instanceof int[]) return true;
        if (!State.isAllStudents(result)) return false;
        for (Field field : State.fieldsOf(result)) {
            boolean isFinal = Modifier.isFinal(field.getModifiers());
            if (!isFinal || !State.isPlain(Values.get(field, result))) return false;
        }
        return true;
    }

    private static Object fresh(Object result) {
        return result instanceof int[] numbers ? numbers.clone() : result;
    }

    private static long[] differences(long[] after, long[] before) {
        long[] differences = new long[after.length];
        for (int i = 0; i < after.length; i++) differences[i] = after[i] - before[i];
        return differences;
    }

    /** A number that grows with all that a program does outside its own fields. */
    private static long outsideEvents() {
        return SeededRandom.draws + Hooks.clock + Hooks.sleptMillis + Console.writes;
    }
}
