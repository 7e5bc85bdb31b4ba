package abgrade.probe;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Spares main the searches that it has already made: it asks for the same first move in every game.
 *
 * <p>A choice is recalled only after it has really been made twice from the same state, with the
 * same answer and the same effects, and without a random draw, a look at the clock or any output.
 */
final class Repeats {
    private static final long FEWEST_STEPS = 1_000; // a smaller search is quicker made again

    /** `stored` has the new value of each field that was set, by its place in the state. */
    private record Effects(List<Object> answer, List<Long> calls, List<Long> added,
            Map<Integer, Object> stored, List<Object> switches, int depth) {}

    private static final class Known {
        Effects effects; // null once they have been seen to vary
        Object result;
        int times;
    }

    private final LoadedProgram program;
    private final Map<List<Object>, Known> choices = new HashMap<>();

    // The choice in progress.
    private Call call;
    private State before;
    private long[] callsBefore;
    private long[] talliesBefore;
    private long outsideBefore;
    private boolean isRecalled;

    Repeats(LoadedProgram program) {
        this.program = program;
    }

    /** At the start of a choice. If it is known, its effects are made and the hooks are told. */
    void begin(Call call) {
        this.call = call;
        before = State.of(program, call);
        Known known = before.isWhole ? choices.get(before.values) : null;
        isRecalled = known != null && known.effects != null && known.times > 1
                // main may have changed the object that it was given last time
                && State.ofResult(program, known.result).values.equals(known.effects.answer());
        if (isRecalled) {
            apply(known.effects);
            Hooks.recalled = true;
            Hooks.recalledResult = known.result;
        } else {
            callsBefore = Hooks.calls.clone();
            talliesBefore = tallies();
            outsideBefore = outsideEvents();
        }
    }

    /** At the end of a choice that did not fail. */
    void end(Object result) {
        if (isRecalled || !before.isWhole) return;
        if (Hooks.steps() - Arrays.stream(callsBefore).sum() < FEWEST_STEPS) return;
        Known known = choices.computeIfAbsent(before.values, key -> new Known());
        Effects effects = effects(result);
        known.effects = known.times++ == 0 || Objects.equals(known.effects, effects) ? effects : null;
        known.result = result;
    }

    /** Null if the choice did anything that cannot be done again by setting fields. */
    private Effects effects(Object result) {
        State after = State.of(program, call);
        State answer = State.ofResult(program, result);
        if (!after.isWhole || !answer.isWhole || outsideEvents() != outsideBefore
                || after.values.size() != before.values.size()
                || !sameSlots(after.tallies, before.tallies) || after.holds(result)) {
            return null;
        }
        Map<Integer, Object> stored = new TreeMap<>();
        for (int i = 0; i < after.values.size(); i++) {
            if (Objects.equals(after.values.get(i), before.values.get(i))) continue;
            State.Slot was = before.slots.get(i), is = after.slots.get(i);
            if (was == null || is == null || !sameSlots(List.of(was), List.of(is))) return null;
            stored.put(i, after.values.get(i));
        }
        return new Effects(answer.values, differences(Hooks.calls, callsBefore),
                differences(tallies(), talliesBefore), stored,
                Arrays.asList(Hooks.switchValues.clone()), Hooks.seenDepth);
    }

    private void apply(Effects effects) {
        for (int i = 0; i < Hooks.calls.length; i++) Hooks.calls[i] += effects.calls().get(i);
        long[] tallies = tallies();
        for (int i = 0; i < tallies.length; i++) {
            State.Slot slot = before.tallies.get(i);
            Number sum = tallies[i] + effects.added().get(i);
            if (slot.field().getType() == int.class) sum = sum.intValue();
            Values.set(slot.field(), slot.owner(), sum);
        }
        effects.stored().forEach((place, value) -> {
            State.Slot slot = before.slots.get(place);
            Values.set(slot.field(), slot.owner(), value);
        });
        effects.switches().toArray(Hooks.switchValues);
        Hooks.seenDepth = effects.depth();
        Hooks.atRoot = false;
    }

    private long[] tallies() {
        long[] values = new long[before.tallies.size()];
        for (int i = 0; i < values.length; i++) {
            State.Slot slot = before.tallies.get(i);
            values[i] = Values.count(Values.get(slot.field(), slot.owner()));
        }
        return values;
    }

    /** By identity, since a student's `equals` must not be run. */
    private static boolean sameSlots(List<State.Slot> some, List<State.Slot> others) {
        if (some.size() != others.size()) return false;
        for (int i = 0; i < some.size(); i++) {
            State.Slot one = some.get(i), other = others.get(i);
            if (one.owner() != other.owner() || !one.field().equals(other.field())) return false;
        }
        return true;
    }

    private static List<Long> differences(long[] after, long[] before) {
        Long[] differences = new Long[after.length];
        for (int i = 0; i < after.length; i++) differences[i] = after[i] - before[i];
        return List.of(differences);
    }

    /** A number that grows with all that a program does outside its own fields. */
    private static long outsideEvents() {
        return SeededRandom.draws + Hooks.clock + Hooks.sleptMillis + Console.writes;
    }
}
