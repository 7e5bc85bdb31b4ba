"""The guard refuses what could reach outside, and nothing that an honest pupil writes.

These programs are compiled and never run.
"""

from dataclasses import replace
from pathlib import Path

import pytest

from harness.intake import decode_text
from harness.jvm import REFUSED
from harness.jvm.policy import Use

IMPORTS = """
import java.io.*; import java.nio.file.*; import java.util.*; import java.util.stream.*;
import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.function.*;
"""
CLASS = Path(__file__).parents[1] / "data" / "class" / "submissions"


def program(statements="", declarations=""):
    return f"{IMPORTS} class A {{ void f() throws Throwable {{ {statements} }} {declarations} }}"


def refusal(toolchain, source, *, files_allowed=False):
    """Of the original, or else of the copy."""
    compilation = toolchain.compile({"A.java": source})
    assert compilation.errors == ()
    toolchain = replace(toolchain, files_allowed=files_allowed)
    return toolchain.refusal(compilation.classes) or copy_refusal(toolchain, source)


def copy_refusal(toolchain, source):
    errors = toolchain.compile({"A.java": source}, with_probe=True).errors
    assert [error.code for error in errors] in ([], [REFUSED])
    return errors[0].message if errors else None


FORBIDDEN = {
    Use.NETWORK: [
        "new java.net.Socket();",
        "java.nio.channels.DatagramChannel.open();",
        "java.net.http.HttpClient.newHttpClient();",
        "java.net.InetAddress.getLoopbackAddress();",
        'new File("a").toURI().toURL().openStream();',
    ],
    Use.PROCESSES: [
        "new ProcessBuilder().start();",
        "Runtime.getRuntime().exec(new String[0]);",
        "ProcessHandle.current();",
    ],
    Use.THREADS: [
        "new Thread(() -> {}).start();",
        "Consumer<Thread> start = Thread::start;",
        "new Thread() {};",
        "Executors.newCachedThreadPool();",
        "CompletableFuture.runAsync(() -> {});",
        "new Timer();",
        "new ConcurrentHashMap<String, String>().forEach(1, (k, v) -> {});",
        "java.lang.ref.Cleaner.create();",
        "new Object() { protected void finalize() {} };",
    ],
    Use.PARALLEL: [
        "StreamSupport.intStream(Spliterators.emptyIntSpliterator(), true);",
    ],
    Use.REFLECTION: [
        'Class.forName("A");',
        "getClass().getDeclaredFields();",
        "getClass().getClassLoader();",
        "new ClassLoader() {};",
        "java.lang.invoke.MethodHandles.lookup();",
        "StackWalker.getInstance();",
        "ServiceLoader.load(Runnable.class);",
        'ResourceBundle.getBundle("A");',
        'AtomicIntegerFieldUpdater.newUpdater(A.class, "n");',
        'new java.beans.Expression(this, "f", null);',
    ],
    Use.SERIALISATION: ["new ObjectInputStream(System.in);"],
    Use.NATIVE: [
        'System.loadLibrary("a");',
        "class N { native void g(); }",
        "sun.misc.Unsafe.getUnsafe();",
    ],
    Use.JVM: [
        "System.getenv();",
        "System.setOut(null);",
        "System.setErr(null);",
        "System.setIn(null);",
        'System.setProperty("a", "b");',
        "System.getProperties();",
        "System.inheritedChannel();",
        "new FileOutputStream(FileDescriptor.out);",
        "Runtime.getRuntime().halt(0);",
        "Runtime.getRuntime().addShutdownHook(null);",
        "java.lang.management.ManagementFactory.getRuntimeMXBean();",
    ],
    Use.WINDOWS: ['javax.swing.JOptionPane.showInputDialog("Depth?");'],
    Use.RESERVED: [
        'String abgrade = "abgrade"; System.out.println(abgrade);',
        "class abgrade {}",
        "class B { int abgrade; }",
        "class B { void makeMove$abgrade() {} }",
    ],
    Use.UNLISTED: ["javax.tools.ToolProvider.getSystemJavaCompiler();"],
}


@pytest.mark.oldest_jdk
@pytest.mark.parametrize(
    ("use", "statements"), [(use, each) for use, all_ in FORBIDDEN.items() for each in all_]
)
def test_refuses_and_names_the_use(toolchain, use, statements):
    assert f"uses {use.value} (" in refusal(toolchain, program(statements), files_allowed=True)


@pytest.mark.parametrize(
    "declarations",
    [
        "class L extends ConcurrentHashMap<A, A> {} class M extends L { { forEachKey(1, null); } }",
        "class L extends ConcurrentHashMap<A, A> { void forEachKey() { forEachKey(1, null); } }",
        """interface P { void forEach(long n, BiConsumer<? super A, ? super A> action); }
        class M extends ConcurrentHashMap<A, A> implements P {}""",
    ],
)
def test_follows_inherited_methods(toolchain, declarations):
    assert "uses threads" in refusal(toolchain, program(declarations=declarations))


def test_refuses_the_probes_package(toolchain):
    assert "abgrade.probe.A" in refusal(toolchain, "package abgrade.probe; class A {}")


def test_refuses_dead_code_that_the_instrumented_copy_revives(toolchain):
    assert refusal(toolchain, program("if (false) new ProcessBuilder();")) is None
    hook = "new abgrade.probe.SeededRandom().nextBoolean()"
    harmless = toolchain.compile({"A": program(f"if ({hook}) f();")}, with_probe=True)
    assert "A" in harmless.classes
    revived = toolchain.compile(
        {"A": program(f"if ({hook}) new ProcessBuilder();")}, with_probe=True
    )
    assert [error.code for error in revived.errors] == [REFUSED] and not revived.classes


def test_a_class_cannot_pose_as_one_of_the_jdks(toolchain):
    assert toolchain.compile({"Unsafe.java": "package sun.misc; public class Unsafe {}"}).errors


@pytest.mark.parametrize(
    "statements",
    [
        "abgrade.probe.Probe.main(null);",
        "abgrade.probe.standins.Disk.reset(null);",
    ],
)
def test_the_copy_may_use_only_the_probes_classes_that_are_meant_for_it(toolchain, statements):
    assert Use.RESERVED.value in copy_refusal(toolchain, program(statements))


@pytest.mark.parametrize(
    "statements",
    [
        'new RandomAccessFile("results.csv", "rw");',
        'new File("a").setReadOnly();',
        'new File("a").toURI();',
        "Predicate<File> hidden = File::isHidden;",
        'Files.walk(Path.of("a"));',
        'Path.of("a").toUri();',
        # A subclass's constructor and inherited methods are the JDK's own.
        'new PrintWriter("results.csv") {};',
        'new PrintStream(new File("results.csv")) {};',
        'new File("a") {};',
        "interface D { boolean delete(); } abstract class F extends File implements D {"
        ' F() { super("a"); } }',
        "abstract class P implements Path { Object g() throws Exception { return toRealPath(); } }",
        # javac keeps the unfinished object in a variable here.
        'new PrintWriter(switch (1) { default -> { try { yield "a"; } finally { f(); } } });',
    ],
)
def test_real_files_need_a_sandbox_or_the_teachers_word(toolchain, statements):
    assert "--no-sandbox" in refusal(toolchain, program(statements))
    assert refusal(toolchain, program(statements), files_allowed=True) is None


HONEST = """
    long big = 1L << 40; double half = 0.5 * big;
    System.out.printf("%,d checked with abgrade%n", System.nanoTime() + System.currentTimeMillis());
    System.err.println(System.getProperty("line.separator") + System.lineSeparator());
    try { Thread.sleep(1); TimeUnit.SECONDS.sleep(1); }
    catch (InterruptedException e) { Thread.currentThread().interrupt(); e.printStackTrace(); }
    try (Scanner in = new Scanner(System.in)) { in.nextInt(); }
    catch (InputMismatchException e) { e.getStackTrace()[0].getLineNumber(); }
    try { new BufferedReader(new InputStreamReader(System.in, "UTF-8")).readLine(); }
    catch (IOException e) {
        java.util.logging.Logger.getLogger(A.class.getName())
            .log(java.util.logging.Level.SEVERE, e.getMessage(), e);
    }
    System.console().readLine();
    new PrintWriter(System.out, true).println(new Formatter().format("%d", 1));
    new Random(1).ints(3).sum(); new java.security.SecureRandom().nextInt(9);
    ThreadLocalRandom.current().nextInt(9); new SplittableRandom().nextInt();
    java.util.random.RandomGenerator.getDefault().nextInt(); Collections.shuffle(List.of());
    IntStream.range(0, 9).boxed().collect(Collectors.groupingBy(i -> i % 3)).entrySet()
        .stream().max(Map.Entry.comparingByKey()).map(Map.Entry::getValue).orElseThrow();
    Comparator<String> order = (Comparator<String> & Serializable) (a, b) -> a.length();
    record Move(int square, int score) {} new Move(1, 2).toString();
    enum Mode { PLAIN, PRUNED }
    switch (Mode.valueOf("PLAIN")) { case PLAIN -> EnumSet.allOf(Mode.class); default -> {} }
    switch ("x") { case "x": break; }
    new AtomicLong().incrementAndGet(); new LongAdder().sum();
    new ConcurrentHashMap<String, Long>().forEach((k, v) -> {});
    new ConcurrentHashMap<String, Long>().keySet().size();
    java.text.NumberFormat.getInstance(Locale.US).format(java.math.BigInteger.ONE);
    java.time.Duration.between(java.time.Instant.now(), java.time.Instant.now()).toMillis();
    new java.awt.Point(1, 2).getX(); new int[9].clone(); new String[0][0].clone();
    assert getClass().getSimpleName().isEmpty() : Character.UnicodeBlock.of('x');
    Runtime.getRuntime().totalMemory(); Runtime.getRuntime().freeMemory(); System.gc();
    interface Saving { default void save(File file, Path path) {} }
    class Table implements Saving { { save(new File("a"), Path.of("b")); } }
    interface Strategy { boolean parallel(); void start(); }
    class Cache extends LinkedHashMap<String, Integer> { int parallelLines() { return size(); } }
    class Bad extends IllegalStateException implements Strategy, Comparable<Bad> {
        public boolean parallel() { return getMessage() == null; }
        public void start() { new Cache().parallelLines(); }
        public int compareTo(Bad other) { return hashCode(); }
    }
    System.exit(0);
"""


@pytest.mark.oldest_jdk
def test_allows_what_pupils_write(toolchain):
    assert refusal(toolchain, program(HONEST)) is None


def test_allows_todays_java(toolchain25):
    source = """
        import module java.base;
        sealed interface Result permits Win, Mode {}
        record Win(int square) implements Result {}
        enum Mode implements Result { PLAIN, PRUNED }
        void main() {
            Result result = new Win(Integer.parseInt(IO.readln("Square? ")));
            IO.println(switch (result) {
                case Win(int square) when square > 4 -> 1;
                case Win _ -> 2;
                case Mode.PLAIN -> 3;
                case Mode.PRUNED -> 4;
            });
            IO.println(switch (Mode.PLAIN) { case PLAIN -> 1; case Mode other -> 2; });
        }
    """
    assert refusal(toolchain25, source) is None


def test_allows_the_sample_class(toolchain25):
    checked = 0
    for folder in sorted(CLASS.iterdir()):
        sources = {str(file): decode_text(file.read_bytes()) for file in folder.rglob("*.java")}
        classes = toolchain25.compile(sources).classes
        assert toolchain25.refusal(classes) is None, folder.name
        checked += bool(classes)
    assert checked >= 40
