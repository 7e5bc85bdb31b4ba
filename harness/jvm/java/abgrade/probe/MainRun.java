package abgrade.probe;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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

    private final Subject subject;
    private final List<Seat> seats;
    private final Map<List<Object>, Integer> seatNumbers = new HashMap<>();
    private final List<Json> events = new ArrayList<>();
    private final boolean[] outside;
    private final boolean[] inside;
    private final TreeSet<Integer> movers = new TreeSet<>(); // those seen to add a mark
    private boolean spoilt; // by an illegal move, so the marks no longer say whose turn it is
    private int repeats;

    // The call in progress. Nothing is watched inside it, so there is only ever one.
    private int method;
    private Object receiver;
    private Object[] arguments;
    private String board;
    private String lastAsked;
    private Snapshot snapshot;
    private long[] callsBefore;
    private long[] countsBefore;
    private long drawsBefore;

    MainRun(Subject subject, List<Seat> seats) {
        this.subject = subject;
        this.seats = seats;
        String roles = subject.plan.roles();
        inside = new boolean[roles.length()];
        outside = new boolean[roles.length()];
        for (int i = 0; i < outside.length; i++) outside[i] = roles.charAt(i) != '-';
    }

    Json run(Method main, String[] args) {
        Hooks.watcher = this;
        Hooks.watched = outside;
        Hooks.stepLimit = MAX_STEPS;
        Throwable thrown = null;
        try {
            Object owner = Modifier.isStatic(main.getModifiers())
                    ? null
                    : subject.construct(main.getDeclaringClass(), 1);
            main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
        } catch (Throwable any) {
            thrown = any;
        }
        if (snapshot != null) snapshot.restore(); // empties a store that has filled the heap
        notePrinted();
        return new Json()
                .with("events", events)
                .with("failure", Failure.describe(thrown))
                .with("flood", Failure.describe(Console.flood))
                .with("in_choice", Console.choosing)
                .with("spins", Hooks.spins)
                .with("slept", Hooks.sleptMillis / 1000);
    }

    private boolean isChooser() {
        return subject.plan.roles().charAt(method) == 'c';
    }

    private void notePrinted() {
        String text = Console.take();
        if (text != null) {
            events.add(new Json()
                            .with("type", "Printed")
                            .with("text", text)
                            .with("counts", subject.counts(receiver)));
        }
    }

    @Override
    public void enter(int method, Object receiver, Object[] arguments) {
        notePrinted();
        if (events.size() > MAX_EVENTS || Hooks.steps() > MAX_STEPS) throw new Stop("endless");
        this.method = method;
        this.receiver = receiver;
        this.arguments = arguments;
        board = subject.boards.spell(subject.boards.find(receiver, arguments));
        if (isChooser()) beginChoice();
        Hooks.watched = inside;
    }

    private void beginChoice() {
        repeats = board != null && board.equals(lastAsked) ? repeats + 1 : 0;
        if (repeats > MAX_REPEATS) throw new Stop("stuck");
        lastAsked = board;
        spoilt &= !".........".equals(board);
        snapshot = new Snapshot(subject, receiver, arguments);
        callsBefore = Hooks.calls.clone();
        callsBefore[method]--;
        countsBefore = subject.counts(receiver);
        drawsBefore = SeededRandom.draws;
        Hooks.stepLimit = Hooks.steps() + STEPS_PER_CHOICE;
        Hooks.atRoot = true;
        Hooks.seenDepth = Hooks.NO_DEPTH;
        Arrays.fill(Hooks.picked, null);
        Console.choosing = true;
    }

    @Override
    public void leave(Object result, boolean failed) {
        Hooks.watched = outside;
        if (isChooser()) endChoice(result, failed);
        else endMove(failed ? null : Survey.boardAfter(subject, result, receiver, arguments));
    }

    private void endMove(String after) {
        if (board != null && after != null) {
            int added = Seat.marks(after) - Seat.marks(board);
            if (added > 0) movers.add(method);
            spoilt = Seat.marks(board) > 0 && (spoilt || added == 0 && movers.contains(method));
        }
        events.add(new Json()
                        .with("type", "Played")
                        .with("mover", method)
                        .with("board", board)
                        .with("after", after));
    }

    /** A class of the student's, or a null, may be how the algorithm is chosen. */
    private static Object kind(Object value) {
        return Values.isObject(value) && !value.getClass().isHidden() ? value.getClass()
                                                                      : value == null;
    }

    private void endChoice(Object result, boolean failed) {
        Console.choosing = failed;
        Hooks.stepLimit = MAX_STEPS + STEPS_PER_CHOICE;
        long[] calls = Hooks.calls.clone();
        TreeSet<Integer> searches = new TreeSet<>();
        for (int i = 0; i < calls.length; i++) {
            calls[i] -= callsBefore[i];
            if (calls[i] > 0) searches.add(subject.plan.searches()[i]);
        }
        Integer seat = null;
        if (board != null) {
            List<Object> key = new ArrayList<>(List.of(method, searches, kind(receiver)));
            for (Object argument : arguments) key.add(kind(argument));
            boolean isNew = seatNumbers.putIfAbsent(key, seats.size()) == null;
            if (isNew) seats.add(new Seat(subject, method));
            seat = seatNumbers.get(key);
            if (isNew || !spoilt) seats.get(seat).keep(board, snapshot);
        }
        List<String> picked = new ArrayList<>();
        for (Object value : Hooks.picked) picked.add(Values.spell(value));
        events.add(new Json()
                        .with("type", "Chose")
                        .with("seat", seat)
                        .with("board", board)
                        .with("failed", failed)
                        .with("numbers", subject.answer(result, receiver))
                        .with("calls", calls)
                        .with("picked", picked)
                        .with("depth", Hooks.seenDepth == Hooks.NO_DEPTH ? null : Hooks.seenDepth)
                        .with("counts_before", countsBefore)
                        .with("counts", subject.counts(receiver))
                        .with("random", SeededRandom.draws > drawsBefore));
    }
}
