package abgrade.probe;

/**
 * What an instrumented program calls. These run millions of times, so the usual case is kept short.
 *
 * <p>Limits are counted in steps, not seconds, so that a busy machine gives the same result.
 */
public final class Hooks {
    /** Told about the methods that it has asked to watch. */
    interface Watcher {
        void enter(int method, Object receiver, Object[] arguments);

        void leave(Object result, boolean failed);
    }

    static final int NO_DEPTH = Integer.MIN_VALUE;
    private static final int STEPS_PER_CHECK = 1 << 16;
    private static final int MAX_NESTING = 60; // a whole game takes ten levels
    private static final int MAX_SPINS = 20_000_000;
    private static final long MAX_LIVE_BYTES = 256L << 20;
    private static final long SUSPECT_BYTES = 330L << 20;

    public static int edit; // the one that is switched on, in a copy that holds many
    static boolean screening; // edits are being tried, and most of them are wrong
    static int mainEvents, mainDepth; // the limits on a run of main, while screening
    public static int nesting; // of the calls in progress; counted only in a copy with edits
    private static int maxSpins = MAX_SPINS;

    public static boolean recalled; // the call just begun need not be made again
    static Object recalledResult;

    static long[] calls;
    static boolean[] watched;
    static Watcher watcher;
    static long stepLimit;
    static int spins;
    static long clock; // goes on each time that it is read
    static long sleptMillis; // no time is really spent
    static boolean patient; // the program is known to finish, however long it seems to idle
    static boolean atRoot;
    static int forcedDepth;
    static int seenDepth;
    static long depthReads;
    static long boundReads;
    static String[] forced;
    static Object[] switchValues; // each switch's value in this choice, once it has been read

    private static int untilCheck;

    private Hooks() {}

    static void reset(int methods, int switches) {
        calls = new long[methods];
        watched = new boolean[methods];
        forced = new String[switches];
        switchValues = new Object[switches];
        forcedDepth = NO_DEPTH;
        untilCheck = STEPS_PER_CHECK;
        spins = 0;
        nesting = 0;
        recalled = false;
        atRoot = false;
        clock = 0;
        sleptMillis = 0;
    }

    /** For a new program, which has no edits until `tryEdit` says so. */
    static void forgetEdits() {
        edit = 0;
        screening = false;
        maxSpins = MAX_SPINS;
    }

    static void tryEdit(int number) {
        edit = number;
        screening = true;
        maxSpins = MAX_SPINS / 1000;
        spins = 0;
    }

    static long steps() {
        long total = 0;
        for (long count : calls) total += count;
        return total;
    }

    /** Counts a call, and says whether to report it. */
    public static boolean step(int method) {
        calls[method]++;
        spins = 0;
        if (--untilCheck < 0) checkLimits();
        return watched[method];
    }

    static void checkSteps() {
        if (steps() > stepLimit) throw new Stop("runaway");
    }

    private static void checkLimits() {
        checkSteps();
        if (usedBytes() > SUSPECT_BYTES) {
            System.gc();
            if (usedBytes() > MAX_LIVE_BYTES) throw new Stop("memory");
        }
        untilCheck = STEPS_PER_CHECK;
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Ends an endless recursion long before the stack is full, which is slow to unwind. */
    public static void descend() {
        if (++nesting > MAX_NESTING) throw new Stop("runaway");
    }

    /** Once round a loop that might never end. */
    public static void spin() {
        if (++spins > maxSpins && !patient) throw new Stop("spin");
    }

    public static void enter(int method, Object receiver, Object[] arguments) {
        watcher.enter(method, receiver, arguments);
    }

    public static void leave(Object result) {
        watcher.leave(result, false);
    }

    /** Ends a call that is recalled, and gives its result. */
    @SuppressWarnings("unchecked")
    public static <T> T recall() {
        recalled = false;
        watcher.leave(recalledResult, false);
        return (T) recalledResult;
    }

    public static void fail() {
        watcher.leave(null, true);
    }

    /** True for the first chooser entered in a choice. */
    public static boolean isRoot() {
        boolean was = atRoot;
        atRoot = false;
        return was;
    }

    /** A use of the depth, to which the program has already added `offset`. */
    public static int depth(int offset, int value) {
        depthReads++;
        if (seenDepth == NO_DEPTH) seenDepth = value - offset;
        return forcedDepth == NO_DEPTH ? value : forcedDepth + offset;
    }

    /** A read of alpha or beta that can change what the search does. */
    public static int bound(int value) {
        boundReads++;
        return value;
    }

    public static double bound(double value) {
        boundReads++;
        return value;
    }

    public static boolean setting(int number, boolean value) {
        if (switchValues[number] == null) settle(number, value);
        return forced[number] == null ? value : (Boolean) switchValues[number];
    }

    public static int setting(int number, int value) {
        return setting(number, Integer.valueOf(value));
    }

    public static char setting(int number, char value) {
        return setting(number, Character.valueOf(value));
    }

    @SuppressWarnings("unchecked")
    public static <T> T setting(int number, T value) {
        if (switchValues[number] == null) settle(number, value);
        return forced[number] == null ? value : (T) switchValues[number];
    }

    private static void settle(int number, Object value) {
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass()
                : value == null                           ? String.class
                                                          : value.getClass();
        switchValues[number] = forced[number] == null ? value : Values.parse(forced[number], type);
    }

    public static void exit(int status) {
        throw new Stop("exit");
    }

    public static void sleep(long millis) throws InterruptedException {
        sleptMillis += Math.min(millis, Integer.MAX_VALUE);
    }

    /** A clock that runs with the work done, and so shows the same in every run. */
    public static long nanos() {
        clock += 1_000;
        return clock + sleptMillis * 1_000_000 + steps() * 40;
    }

    public static long millis() {
        return 1_700_000_000_000L + nanos() / 1_000_000;
    }
}
