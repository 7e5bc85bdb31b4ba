package abgrade.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Asks a chooser about many positions, with the depth and switches overridden. */
final class PositionRun implements Hooks.Watcher {
    private static final int MAX_TRACED_CALLS = 30_000;
    private static final long MAX_STEPS = 60_000_000; // minimax takes 4 million for every position
    // The places in a traced call, which is an array to keep the reply short.
    private static final int BOARD = 2, AFTER = 4, RESULT = 5, INNER = 6;

    private record Open(Object[] traced, Call call) {}

    private final LoadedProgram program;
    private final EntryPoint entry;
    private final boolean locating;
    private final Repeats repeats; // null where every call is to be traced
    private final Deque<Open> open = new ArrayDeque<>();
    private final long[] ran = new long[Hooks.calls.length];
    private Object[] trace;
    private int tracedCalls;
    private long steps;

    /** Mode "count" only counts, "trace" records every call, and "locate" adds each one's line. */
    PositionRun(LoadedProgram program, EntryPoint entry, String mode) {
        this.program = program;
        this.entry = entry;
        this.locating = mode.equals("locate");
        repeats = mode.equals("count") ? program.repeats() : null;
        Hooks.watcher = repeats == null ? this : repeats;
        Hooks.watched = new boolean[Hooks.calls.length];
        Console.mute();
    }

    /** `counted` are the methods whose calls are moves. It stops at the first failure. */
    Json ask(String[] boards, int[] counted) {
        long[] moves = new long[boards.length];
        long[] answers = new long[boards.length];
        long[][] counts = new long[program.counters.size()][boards.length];
        Map<List<Object>, Integer> distinct = new LinkedHashMap<>();
        List<Object> traces = new ArrayList<>();
        long drawsBefore = SeededRandom.draws;
        Throwable thrown = null;
        int done = 0;
        Arrays.fill(Hooks.switchValues, null);
        try {
            for (; done < boards.length; done++) {
                Call call = entry.prepare(boards[done]);
                long[] before = program.counts(call.receiver);
                Object result = choose(call, boards[done]);
                long[] after = program.counts(call.receiver);
                for (int i = 0; i < counts.length; i++) counts[i][done] = after[i] - before[i];
                for (int method : counted) moves[done] += Hooks.calls[method];
                List<Object> answer = Arrays.asList(program.answer(result, call.receiver),
                        marked(boards[done], result, call));
                distinct.putIfAbsent(answer, distinct.size());
                answers[done] = distinct.get(answer);
                if (trace != null) traces.add(tracedCalls > MAX_TRACED_CALLS ? null : trace);
            }
        } catch (Throwable any) {
            thrown = any;
            if (trace != null && tracedCalls <= MAX_TRACED_CALLS) traces.add(trace);
        }
        return new Json()
                .with("done", done)
                .with("moves", moves)
                .with("counts", counts)
                .with("answers", answers)
                .with("distinct", List.copyOf(distinct.keySet()))
                .with("traces", traces)
                .with("switches", Values.spellAll(Hooks.switchValues))
                .with("calls", ran)
                .with("random", SeededRandom.draws > drawsBefore)
                .with("failure", Failure.describe(thrown));
    }

    private Object choose(Call call, String board) throws ReflectiveOperationException {
        Arrays.fill(Hooks.calls, 0);
        Hooks.stepLimit = (Hooks.screening ? MAX_STEPS / 200 : MAX_STEPS) - steps;
        Hooks.atRoot = true;
        open.clear();
        trace = null;
        tracedCalls = 0;
        if (repeats != null) repeats.beginChoice(board);
        else Arrays.fill(Hooks.watched, true);
        try {
            return entry.chooser.invoke(call.receiver, call.arguments);
        } finally {
            if (repeats != null) repeats.endChoice();
            else Arrays.fill(Hooks.watched, false);
            for (int i = 0; i < ran.length; i++) ran[i] += Hooks.calls[i];
            steps += Hooks.steps();
        }
    }

    /** The one square that the chooser itself has marked, or -1. */
    private int marked(String board, Object result, Call call) {
        String after = program.boards.left(call, result, board);
        if (after == null || Boards.marks(after) != Boards.marks(board) + 1) return -1;
        for (int i = 0; i < 9; i++) {
            if (after.charAt(i) != board.charAt(i)) return i;
        }
        return -1;
    }

    @Override
    @SuppressWarnings("unchecked")
    public void enter(int method, Object receiver, Object[] arguments) {
        if (++tracedCalls > MAX_TRACED_CALLS || open.size() > 60) {
            tracedCalls = Math.max(tracedCalls, MAX_TRACED_CALLS + 1);
            Arrays.fill(Hooks.watched, false); // this trace is too large to keep
            open.push(new Open(null, null));
            return;
        }
        Object[] numbers = new Object[arguments.length];
        for (int i = 0; i < numbers.length; i++) numbers[i] = Values.number(arguments[i]);
        Call call = new Call(method, receiver, arguments);
        String around = open.isEmpty() ? null : (String) open.peek().traced()[BOARD];
        String board = program.boards.given(call, around);
        List<?> frames = locating ? Failure.caller() : List.of();
        Object[] traced = {method, frames, board, numbers, null, List.of(), new ArrayList<>()};
        if (open.isEmpty()) trace = traced;
        else ((List<Object>) open.peek().traced()[INNER]).add(traced);
        open.push(new Open(traced, call));
    }

    @Override
    public void leave(Object result, boolean failed) {
        Open top = open.poll();
        if (top == null || top.call() == null || failed) return;
        if (program.role(top.call().method) == 'm') {
            top.traced()[AFTER] =
                    program.boards.left(top.call(), result, (String) top.traced()[BOARD]);
        } else {
            top.traced()[RESULT] = Values.numbers(result);
        }
    }
}
