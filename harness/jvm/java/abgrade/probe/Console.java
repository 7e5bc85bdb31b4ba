package abgrade.probe;

import abgrade.probe.standins.Disk;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;

/** The student's standard streams: output is kept or dropped, and input is asked of the grader. */
final class Console {
    private static final int MAX_BYTES = 8 << 20;
    private static final int PROMPT_BYTES = 400;

    /** Told what was printed last; gives a line to type, or null for the end of input. */
    static UnaryOperator<String> typist = prompt -> null;
    static boolean choosing;
    static Stop flood; // where the output passed its limit
    static long writes; // to the screen or to a file
    private static long written;
    private static final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private static String lastTaken = "";
    private static boolean lastWasFile;

    private Console() {}

    static void reset() {
        kept.reset();
        lastTaken = "";
        written = 0;
        flood = null;
        choosing = false;
        lastWasFile = false;
        Disk.reset(Console::noteFileOutput);
        PrintStream screen = new Screen();
        System.setOut(screen);
        System.setErr(screen);
        System.setIn(new Keyboard());
    }

    /** From now on, what a chooser prints costs nothing. */
    static void mute() {
        choosing = true;
        flood = new Stop("flood");
    }

    /** What has been printed outside choices since the last call, or null. */
    static String take() {
        if (kept.size() == 0) return null;
        lastTaken = kept.toString(StandardCharsets.UTF_8);
        kept.reset();
        return lastTaken;
    }

    /** Text that the program wrote to a file. A total there counts as one that was printed. */
    static void noteFileOutput(byte[] bytes, int offset, int length) {
        writes++;
        if (!choosing && kept.size() < MAX_BYTES) keep(bytes, offset, length, true);
    }

    /** A number in a file must not run into one on the screen. */
    private static void keep(byte[] bytes, int offset, int length, boolean isFile) {
        if (isFile != lastWasFile) kept.write('\n');
        lastWasFile = isFile;
        kept.write(bytes, offset, length);
    }

    private static boolean isMuted() {
        return choosing && flood != null;
    }

    /** A flood from the search is muted so that main can finish. One from main itself ends it. */
    private static final class Sink extends OutputStream {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            if (isMuted()) return;
            writes++;
            if (!choosing) keep(bytes, offset, length, false);
            written += length;
            if (written <= MAX_BYTES) return;
            if (flood == null) flood = new Stop("flood");
            if (!choosing) throw flood;
            written = 0;
        }
    }

    private static final class Screen extends PrintStream {
        Screen() {
            super(new Sink(), false, StandardCharsets.UTF_8);
        }

        @Override
        public void print(String text) {
            if (!isMuted()) super.print(text);
        }

        @Override
        public void println(String text) {
            if (!isMuted()) super.println(text);
        }

        @Override
        public void println(Object value) {
            if (!isMuted()) super.println(value);
        }

        @Override
        public void println() {
            if (!isMuted()) super.println();
        }

        @Override
        public PrintStream format(String format, Object... arguments) {
            return isMuted() ? this : super.format(format, arguments);
        }
    }

    /** Hands over one line at a time, so that each answer can suit its prompt. */
    private static final class Keyboard extends InputStream {
        private byte[] line = {};
        private int position;

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            if (position == line.length) {
                String shown = kept.size() == 0 ? lastTaken : kept.toString(StandardCharsets.UTF_8);
                String typed =
                        typist.apply(shown.substring(Math.max(0, shown.length() - PROMPT_BYTES)));
                if (typed == null) return -1;
                kept.write('\n'); // as the Enter key would
                line = (typed + "\n").getBytes(StandardCharsets.UTF_8);
                position = 0;
            }
            int count = Math.min(length, line.length - position);
            System.arraycopy(line, position, into, offset, count);
            position += count;
            return count;
        }
    }
}
