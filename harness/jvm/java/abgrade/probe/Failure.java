package abgrade.probe;

import java.lang.reflect.InvocationTargetException;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** How and where the student's code stopped. */
final class Failure {
    private static final int MAX_FRAMES = 8;
    private static final int MAX_MESSAGE = 200;
    private static final StackWalker WALKER = StackWalker.getInstance(Set.of(), 5);

    private Failure() {}

    static Json describe(Throwable thrown) {
        if (thrown == null) return null;
        while (thrown.getCause() != null
                && (thrown instanceof InvocationTargetException
                        || thrown instanceof ExceptionInInitializerError)) {
            thrown = thrown.getCause();
        }
        String name = thrown.getClass().getSimpleName();
        String message = thrown.getMessage() == null ? "" : thrown.getMessage();
        String kind = thrown instanceof Stop ? message : "exception";
        if (thrown instanceof OutOfMemoryError) kind = "memory";
        return new Json()
                .with("kind", kind)
                .with("name", name)
                .with("message", message.substring(0, Math.min(message.length(), MAX_MESSAGE)))
                .with("frames", frames(thrown));
    }

    /** Where the method that has just reported its entry was called from. */
    static List<List<Object>> caller() {
        return WALKER.walk(stack -> {
            Iterator<StackWalker.StackFrame> frames = stack.iterator();
            while (frames.next().getClassName().startsWith("abgrade.")) continue;
            if (!frames.hasNext()) return List.of();
            StackWalker.StackFrame frame = frames.next();
            return List.of(List.of(frame.getClassName(), frame.getLineNumber()));
        });
    }

    /** The student's lines on the stack, innermost first, without the methods that only report. */
    private static List<List<Object>> frames(Throwable thrown) {
        Set<List<Object>> frames = new LinkedHashSet<>();
        boolean reports = false;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frames.size() == MAX_FRAMES) break;
            if (!reports && "student".equals(frame.getClassLoaderName())) {
                frames.add(List.of(frame.getClassName(), frame.getLineNumber()));
            }
            boolean isHook = frame.getClassName().equals(Hooks.class.getName())
                    && List.of("step", "enter", "leave").contains(frame.getMethodName());
            reports = isHook || frame.getMethodName().matches("[^$]*\\$abgrade\\d+");
        }
        return List.copyOf(frames);
    }
}
