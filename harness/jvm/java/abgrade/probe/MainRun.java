package abgrade.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Runs main with nothing overridden, and records each choice, each move played and the output. */
final class MainRun implements Hooks.Watcher {
    static final long STEPS_PER_CHOICE = 40_000_000; // twenty times the unpruned tree's
    private static final long MAX_STEPS = 1_300_000_000; // over five runs of the whole table
    private static final int MAX_EVENTS = 150_000;
    private static final int MAX_REPEATS = 120; // of the same board, one after another

    private long maxSteps = Hooks.screening ? MAX_STEPS / 100 : MAX_STEPS;
    private final int maxEvents = Hooks.screening ? Hooks.mainEvents : MAX_EVENTS;
    private final long stepsPerChoice = Hooks.screening ? STEPS_PER_CHOICE / 20 : STEPS_PER_CHOICE;
    private final LoadedProgram program;
    private final Repeats known;
    private final List<EntryPoint> entries;
    private final Map<List<Object>, Integer> entryNumbers = new HashMap<>();
    private final List<Json> events = new ArrayList<>();
    private final boolean[] outside;
    private final boolean[] inside;
    private final TreeSet<Integer> movers = new TreeSet<>(); // those seen to add a mark
    private boolean spoilt; // by an illegal move, so the marks no longer say whose turn it is
    private int repeats;
    private String lastAsked;
    private String lastSeen;

    // The call that main has made. The calls within it are only passed on to `known`.
    private Call call;
    private String board;
    private Snapshot snapshot;
    private long[] callsBefore;
    private long[] countsBefore;
    private long drawsBefore;
    private long sparedBefore;

    MainRun(LoadedProgram program, List<EntryPoint> entries) {
        this.program = program;
        this.entries = entries;
        known = program.repeats();
        inside = new boolean[Hooks.calls.length];
        outside = new boolean[Hooks.calls.length];
        for (int i = 0; i < outside.length; i++) outside[i] = program.role(i) != '-';
    }

    Json run(int main, String[] args) {
        Hooks.watcher = this;
        Hooks.watched = outside;
        Hooks.stepLimit = maxSteps;
        if (Hooks.screening) Hooks.forcedDepth = Hooks.mainDepth;
        Throwable thrown = program.runMain(main, args);
        notePrinted();
        if (snapshot != null) snapshot.restore(); // empties a store that has filled the heap
        return new Json()
                .with("events", events)
                .with("values", MainState.everHeld())
                .with("failure", Failure.describe(thrown))
                .with("flood", Failure.describe(Console.flood))
                .with("in_choice", Console.choosing)
                .with("spins", Hooks.spins)
                .with("slept", Hooks.sleptMillis / 1000);
    }

    private void notePrinted() {
        String text = Console.take();
        if (text != null) {
            events.add(new Json()
                            .with("type", "Printed")
                            .with("text", text)
                            .with("counts", program.counts(call == null ? null : call.receiver)));
        }
    }

    @Override
    public void enter(int method, Object receiver, Object[] arguments) {
        if (known.isInCall()) {
            known.enter(method, receiver, arguments);
            return;
        }
        notePrinted();
        if (events.size() > maxEvents || Hooks.steps() > maxSteps) throw new Stop("endless");
        call = new Call(method, receiver, arguments);
        boolean chooses = program.role(method) == 'c';
        board = program.boards.given(call, chooses ? null : lastSeen);
        if (board != null) lastSeen = board;
        countsBefore = program.counts(receiver);
        if (chooses) beginChoice();
        else Hooks.watched = inside;
    }

    private void beginChoice() {
        repeats = board != null && board.equals(lastAsked) ? repeats + 1 : 0;
        if (repeats > MAX_REPEATS && !Hooks.patient) throw new Stop("stuck");
        lastAsked = board;
        spoilt &= !Boards.EMPTY.equals(board);
        snapshot = new Snapshot(program, call);
        callsBefore = Hooks.calls.clone();
        callsBefore[call.method]--;
        drawsBefore = SeededRandom.draws;
        Hooks.stepLimit = Hooks.steps() + stepsPerChoice;
        Hooks.atRoot = true;
        Hooks.seenDepth = Hooks.NO_DEPTH;
        Arrays.fill(Hooks.switchValues, null);
        Console.choosing = true;
        sparedBefore = known.sparedSteps;
        known.beginChoice(board);
        known.enter(call.method, call.receiver, call.arguments);
    }

    @Override
    public void leave(Object result, boolean failed) {
        if (known.isInCall()) {
            known.leave(result, failed);
            if (known.isInCall()) return;
            known.endChoice();
        }
        Hooks.watched = outside;
        Json event = switch (program.role(call.method)) {
            case 'c' -> endChoice(result, failed);
            case 'm' -> endMove(result, failed);
            default -> new Json().with("type", "Searched");
        };
        events.add(event.with("board", board)
                        .with("counts_before", countsBefore)
                        .with("counts", program.counts(call.receiver)));
    }

    private Json endMove(Object result, boolean failed) {
        String after = failed ? null : program.boards.left(call, result, board);
        if (board != null && after != null) {
            int added = Boards.marks(after) - Boards.marks(board);
            if (added > 0) movers.add(call.method);
            spoilt = Boards.marks(board) > 0
                    && (spoilt || added == 0 && movers.contains(call.method));
            lastSeen = after;
        }
        return new Json()
                .with("type", "Played")
                .with("mover", call.method)
                .with("after", after)
                .with("failed", failed);
    }

    private Json endChoice(Object result, boolean failed) {
        if (Hooks.screening) maxSteps += known.sparedSteps - sparedBefore; // they cost nothing
        Console.choosing = failed;
        Hooks.stepLimit = maxSteps + stepsPerChoice;
        long[] calls = Hooks.calls.clone();
        for (int i = 0; i < calls.length; i++) calls[i] -= callsBefore[i];
        return new Json()
                .with("type", "Chose")
                .with("entry", board == null ? null : keepCall(calls))
                .with("failed", failed)
                .with("numbers", program.answer(result, call.receiver))
                .with("calls", calls)
                .with("switches", Values.spellAll(Hooks.switchValues))
                .with("depth", Hooks.seenDepth == Hooks.NO_DEPTH ? null : Hooks.seenDepth)
                .with("random", SeededRandom.draws > drawsBefore)
                .with("loops", MainState.openLoops())
                .with("variables", MainState.current());
    }

    /** Saves the call under an entry point for each way of searching, and gives its number. */
    private int keepCall(long[] calls) {
        TreeSet<Integer> searches = new TreeSet<>();
        for (int i = 0; i < calls.length; i++) {
            if (calls[i] > 0) searches.add(program.plan.searches()[i]);
        }
        List<Object> key = new ArrayList<>(List.of(call.method, searches, kind(call.receiver)));
        for (Object argument : call.arguments) key.add(kind(argument));
        boolean isNew = entryNumbers.putIfAbsent(key, entries.size()) == null;
        if (isNew) entries.add(new EntryPoint(program, call.method));
        int number = entryNumbers.get(key);
        if (isNew || !spoilt) entries.get(number).keep(board, snapshot);
        return number;
    }

    /** A class or a lambda of the student's, or a null, may be how the algorithm is chosen. */
    private Object kind(Object value) {
        if (!Values.isObject(value)) return value == null;
        // A board may be one of several records, which is no way of searching.
        Call alone = new Call(call.method, null, new Object[] {value});
        boolean isBoard = value instanceof Record && program.boards.given(alone, null) != null;
        return isBoard ? false : value.getClass();
    }
}
