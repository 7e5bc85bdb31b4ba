package abgrade.probe;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Spares a search the calls that it has already made. The same large subtrees come up under every
 * position, at every depth and in every one of main's games.
 *
 * <p>A call is recalled only if the program's whole {@link State} is as it was before, and its
 * {@link Effects} are then made again. That this is enough is checked on each program: some of the
 * calls that could be recalled are really made, and compared.
 */
final class Repeats implements Hooks.Watcher {
    private static final int LARGE_STEPS = 700; // the calls within a smaller one are just made
    private static final int MAX_LEVELS = 12;
    private static final int CHECKED = 32; // this many repeats first, and then one in this many
    private static final int MAX_KNOWN = 40_000;
    private static final int STEPS_PER_LOOK = 100; // what looking a call up costs, roughly
    private static final long MAX_WASTED_STEPS = 2_000_000;

    static boolean enabled;
    static boolean misrecalled; // a check failed after other calls had been recalled

    /** A call in progress. `start` is null unless it is really being made, and can be kept. */
    private record Open(long stepsBefore, boolean[] watched, Effects.Start start) {}

    long sparedSteps; // by all the calls that were recalled

    private final LoadedProgram program;
    private final boolean[] searches;
    private final boolean[] nothing;
    private final Map<List<Object>, Effects> known = new HashMap<>();
    // The steps of recent calls, by the marks on the board that is asked about and by level.
    private final long[][] sizes = new long[10][MAX_LEVELS + 1];
    private final Deque<Open> open = new ArrayDeque<>();
    private long looks;
    private int repeats;
    private boolean hasFailedCheck;

    // The choice in progress.
    private long[] sizeByLevel;
    private long stepsBeforeChoice;

    Repeats(LoadedProgram program) {
        this.program = program;
        nothing = new boolean[Hooks.calls.length];
        searches = new boolean[Hooks.calls.length];
        for (int i = 0; i < searches.length; i++) searches[i] = program.plan.searches()[i] >= 0;
    }

    /** Until the choice ends, every call that the hooks report must be passed to this watcher. */
    void beginChoice(String board) {
        open.clear();
        sizeByLevel = sizes[board == null ? 0 : Boards.marks(board)];
        stepsBeforeChoice = Hooks.steps();
        Hooks.watched = watchedAt(0);
    }

    void endChoice() {
        noteSize(0, stepsBeforeChoice);
        Hooks.watched = nothing;
    }

    boolean isInCall() {
        return !open.isEmpty();
    }

    @Override
    public void enter(int method, Object receiver, Object[] arguments) {
        long stepsBefore = Hooks.steps();
        Effects.Start start = pays() ? recallOrStart(new Call(method, receiver, arguments)) : null;
        open.push(new Open(stepsBefore, Hooks.watched, start));
        Hooks.watched = watchedAt(open.size());
    }

    @Override
    public void leave(Object result, boolean failed) {
        noteSize(open.size(), open.peek().stepsBefore());
        Open call = open.pop();
        Hooks.watched = call.watched();
        if (call.start() != null && !failed) keep(call.start(), result);
    }

    /** Null if the call is recalled, or if its state cannot be read. */
    private Effects.Start recallOrStart(Call call) {
        looks++;
        State state = State.of(program, call);
        if (!state.isWhole) return null;
        Effects effects = lookUp(state);
        if (effects == null || isCheckDue()) return new Effects.Start(program, call, state);
        sparedSteps += effects.makeAgain(state);
        return null;
    }

    private Effects lookUp(State state) {
        Effects effects = known.get(key(state, false));
        if (effects == null && !state.bounds.isEmpty()) effects = known.get(key(state, true));
        return effects != null && effects.suitsDepth() ? effects : null;
    }

    private static List<Object> key(State state, boolean withBounds) {
        if (!withBounds || state.bounds.isEmpty()) return state.values;
        return List.of(state.values, state.bounds);
    }

    private boolean isCheckDue() {
        repeats++;
        return repeats <= CHECKED || repeats % CHECKED == 0;
    }

    private void keep(Effects.Start start, Object result) {
        if (known.size() == MAX_KNOWN) known.clear();
        Effects earlier = lookUp(start.before);
        Effects effects = start.finish(result);
        if (earlier != null && !earlier.sameAs(effects)) {
            hasFailedCheck = true;
            misrecalled |= repeats > CHECKED;
        } else if (earlier == null && effects != null) {
            known.put(key(start.before, effects.readsBounds), effects);
        }
    }

    private boolean pays() {
        long wastedSteps = looks * STEPS_PER_LOOK - sparedSteps;
        return enabled && !hasFailedCheck && wastedSteps < MAX_WASTED_STEPS;
    }

    /** The calls that a call makes are looked up only if calls at its level have been large. */
    private boolean[] watchedAt(int level) {
        boolean isLarge = sizeByLevel[level] == 0 || sizeByLevel[level] >= LARGE_STEPS;
        return pays() && isLarge && level < MAX_LEVELS ? searches : nothing;
    }

    /** The largest of late, since a call on a finished game is small at any level. */
    private void noteSize(int level, long stepsBefore) {
        long fading = sizeByLevel[level] - sizeByLevel[level] / 8;
        sizeByLevel[level] = Math.max(fading, Hooks.steps() - stepsBefore + 1);
    }
}
