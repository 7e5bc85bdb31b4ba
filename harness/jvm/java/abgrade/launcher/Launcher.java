package abgrade.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Runs a main class, and halts the JVM when memory runs out or the grader is gone.
 *
 * <p>The arguments are the class and, outside a sandbox, the grader's process id.
 */
public final class Launcher extends Thread {
    private static final int OUT_OF_MEMORY_STATUS = 86; // as in process.py
    private static final int INTERVAL_MILLIS = 200;
    private static final int THRASHING_LOOKS = 5;

    // Made in advance, since there will be no room for them when they are needed.
    private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    private static final byte[] OUT_OF_MEMORY = "OutOfMemoryError\n".getBytes(StandardCharsets.UTF_8);

    private final long grader;

    private Launcher(long grader) {
        this.grader = grader;
        setDaemon(true);
    }

    public static void main(String[] args) throws Exception {
        new Launcher(args.length > 1 ? Long.parseLong(args[1]) : 0).start();
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (OutOfMemoryError error) {
            haltForMemory();
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof OutOfMemoryError) {
                haltForMemory();
            }
            thrown.getCause().printStackTrace(new java.io.PrintStream(STDERR, true));
            Runtime.getRuntime().halt(1);
        }
    }

    /** A slow leak makes the collector thrash for minutes, which would pass for a timeout. */
    @Override
    public void run() {
        WeakReference<Object> uncollected = null;
        int fullAfterCollection = 0;
        while (fullAfterCollection < THRASHING_LOOKS) {
            try {
                Thread.sleep(INTERVAL_MILLIS);
                if (grader != 0 && parent() != grader) {
                    Runtime.getRuntime().halt(1);
                }
                if (!heapIsFull()) {
                    fullAfterCollection = 0;
                } else if (uncollected == null || uncollected.get() == null) {
                    fullAfterCollection++;
                    uncollected = new WeakReference<>(new Object());
                }
            } catch (OutOfMemoryError | InterruptedException error) {
                fullAfterCollection++;
            }
        }
        haltForMemory();
    }

    private static long parent() {
        ProcessHandle parent = ProcessHandle.current().parent().orElse(null);
        return parent == null ? 0 : parent.pid();
    }

    private static boolean heapIsFull() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > 0.9 * runtime.maxMemory();
    }

    private static void haltForMemory() {
        try {
            STDERR.write(OUT_OF_MEMORY);
        } catch (IOException diskFull) {
            // The grader will see a plain exit.
        } finally {
            Runtime.getRuntime().halt(OUT_OF_MEMORY_STATUS);
        }
    }
}
