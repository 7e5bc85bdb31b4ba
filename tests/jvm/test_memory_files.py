"""A program's files live in memory, so it is graded with no sandbox and touches nothing real."""

import json
from dataclasses import replace

import pytest

from tests.diagnosis.edits import TOTAL, codes, edited, line_of, report_on

MAIN = "public static void main(String[] args) {"
IMPORTS = """import java.io.*; import java.nio.file.*; import java.util.*;
import java.util.function.*; import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.Files.readString; import static java.nio.file.StandardOpenOption.*;
"""
CHECKS = """
    interface Step { void run() throws Exception; }
    interface Opener<T> { T open(String name) throws Exception; }
    static void same(Object found, Object wanted) {
        if (!found.toString().equals(wanted.toString())) throw new Error(found + " for " + wanted);
    }
    static void fails(String exception, Step step) {
        try { step.run(); } catch (Exception e) { same(e.getClass().getSimpleName(), exception);
            return; }
        throw new Error("no " + exception);
    }
"""
NEEDS_REAL_FILES = 'if (args.length > 9) new RandomAccessFile("unused", "r");'


@pytest.fixture
def careful(toolchain):
    """As on macOS and Windows."""
    return replace(toolchain, sandbox=None, files_allowed=False)


def solution(first="", last=TOTAL):
    main = f"{CHECKS} public static void main(String[] args) throws Exception {{ {first}"
    return IMPORTS + edited((MAIN, main), (TOTAL, last))


def assert_is_sound(report):
    assert (report.review, report.faults) == (None, ())
    (total,) = report.printed_totals
    assert total.total == total.moves


def in_folder(folder):
    return f'String dir = {json.dumps(str(folder))}, name = dir + "/results.csv";'


@pytest.mark.thorough
@pytest.mark.parametrize(
    "last",
    [
        "try (var out = new java.io.PrintWriter(name)) { out.println(counter); }",
        """var out = new BufferedWriter(new FileWriter(PRUNE ? name : name + "2", true));
        out.write("5," + counter); out.close();""",
        # Never flushed, and with digits on each side that belong to something else.
        """System.out.print(1); Files.newBufferedWriter(Paths.get(name)).write("" + counter);
        new FileWriter(name + "2").write("2");""",
        """System.out.print(1); new FileWriter(name).append("" + counter); System.out.print(2);""",
    ],
)
def test_a_total_in_a_file_counts_as_printed(careful, tmp_path, last):
    assert_is_sound(report_on(careful, solution(in_folder(tmp_path), last)))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.thorough
def test_any_path_will_do(careful, tmp_path):
    first = r"""
        for (String folder : List.of(dir + "/Users/sam/Desktop", "C:\\No such user\\Desktop",
                System.getProperty("user.home") + File.separator + "No such folder")) {
            new PrintWriter(folder + "/run 12:30.csv").print("a");
            same(readString(Path.of(folder, "run 12:30.csv")), "a");
            File file = new File(folder + "\\out\\results.csv");
            same(file.getParentFile().mkdirs() + file.getName(), "trueresults.csv");
            Files.createDirectories(Paths.get(folder + "\\more\\results.csv").getParent());
            new FileWriter(file).write("b");
            same(new Scanner(new File(file.getAbsolutePath())).next(), "b");
        }
    """
    assert_is_sound(report_on(careful, solution(in_folder(tmp_path) + first)))
    assert list(tmp_path.iterdir()) == []


AS_THE_JDK_DOES = r"""
    File file = new File(name), sub = new File(dir, "a/b");
    Path path = file.toPath(), other = path.resolveSibling("other.txt");
    fails("FileNotFoundException", () -> new FileReader(name));
    fails("FileNotFoundException", () -> new Scanner(file));
    fails("NoSuchFileException", () -> new Scanner(path));
    fails("NoSuchFileException", () -> Files.readAllLines(path));
    fails("NoSuchFileException", () -> Files.writeString(path, "", APPEND));
    same(List.of(file.exists(), file.length(), file.delete()), "[false, 0, false]");
    same(List.of(file.createNewFile(), file.createNewFile(), file.isFile()), "[true, false, true]");
    fails("FileAlreadyExistsException", () -> Files.writeString(path, "", CREATE_NEW));

    try (FileWriter out = new FileWriter(file)) { out.write("old"); }
    try (Writer out = new FileWriter(name, UTF_8)) { out.append('\u00e9').write("1\n"); }
    try (PrintWriter out = new PrintWriter(new FileWriter(name, true))) { out.print("2\n"); }
    try (FileOutputStream out = new FileOutputStream(file, true)) { out.write('3'); }
    same(Files.readAllLines(path) + " " + file.length(), "[\u00e91, 2, 3] 7");
    try (var in = new BufferedReader(new FileReader(file))) { same(in.lines().count(), 3); }
    try (FileInputStream in = new FileInputStream(name)) { same(in.readAllBytes().length, 7); }
    try (Scanner in = new Scanner(path, "UTF-8")) { same(in.next() + in.nextInt(), "\u00e912"); }

    try (var out = new PrintStream(file, "UTF-8")) { out.print("stream"); }
    same(readString(path), "stream");
    try (var out = new Formatter(name)) { out.format("%,d", 1234); }
    Files.writeString(path, "9", WRITE);
    Files.write(path, List.of("!"), CREATE, APPEND);
    try (var lines = Files.lines(path)) { same(lines.toList(), "[9,234!]"); }
    fails("UnsupportedEncodingException", () -> new PrintWriter(name + "2", "none"));
    FileWriter closed = new FileWriter(name);
    closed.close();
    fails("IOException", () -> closed.write("late"));

    Opener<PrintWriter> byName = PrintWriter::new;
    Opener<FileWriter> writer = FileWriter::new;
    Function<String, Path> named = Path::of;
    BooleanSupplier isThere = file::exists;
    writer.open(name).close();
    try (var out = byName.open(name)) { out.print("reference"); }
    same(readString(named.apply(name).toRealPath()) + isThere.getAsBoolean(), "referencetrue");
    same(List.of(file, sub).stream().filter(File::exists).count(), 1);
    class Log extends FileWriter { Log() throws IOException { super(name, true); } }
    try (Log log = new Log()) { log.write("s"); }

    // Branches among a constructor's arguments, within another's, after both kinds of switch.
    for (int i = 0; i < 2000; i += 1000) {
        switch (i) { case 1: case 2: case 3: same(i, "no"); }
        try (var in = new Scanner(new File(i > 0 ? dir : dir + "/.", switch (i) {
            case 0, 1000 -> new String(i > 0 ? "results.csv" : "./results.csv");
            default -> "none";
        }))) { same(in.next(), "references"); }
    }

    same(List.of(sub.mkdirs(), sub.mkdirs(), Files.isDirectory(sub.toPath())),
        "[true, false, true]");
    fails("FileNotFoundException", () -> new FileWriter(sub));
    fails("DirectoryNotEmptyException", () -> Files.delete(sub.toPath().getParent()));
    Files.copy(path, other);
    fails("FileAlreadyExistsException", () -> Files.move(path, other));
    Files.move(path, other, StandardCopyOption.REPLACE_EXISTING);
    same(other.toFile().renameTo(new File(sub, "kept")) + " " + Files.exists(path), "true false");
    same(Arrays.toString(sub.list()) + sub.listFiles()[0].length(), "[kept]10");
    same(File.createTempFile("run", ".csv", sub).delete(), true);
"""


@pytest.mark.oldest_jdk
def test_files_in_memory_behave_as_real_ones_do(careful, tmp_path):
    first = in_folder(tmp_path) + AS_THE_JDK_DOES
    assert_is_sound(report_on(careful, solution(first)))
    assert list(tmp_path.iterdir()) == []

    # The same checks pass on real files, which all are once a single use has no stand-in.
    trusting = replace(careful, files_allowed=True)
    assert_is_sound(report_on(trusting, solution(first + NEEDS_REAL_FILES)))
    assert (tmp_path / "a" / "b" / "kept").read_text() == "references"


@pytest.mark.thorough
def test_lines_keep_their_numbers(careful):
    crash = "new Scanner(new File((String) null));"
    text = solution(last=f'new PrintWriter(PRUNE ? "a" : "b").println(counter);\n{crash}\n')
    (fault,) = report_on(careful, text).faults
    assert line_of(text, crash) in fault.lines


def test_a_use_with_no_stand_in_is_refused_by_name(careful):
    report = report_on(careful, solution('new File("a").exists();' + NEEDS_REAL_FILES))
    assert "files (java.io.RandomAccessFile)" in report.review and "--no-sandbox" in report.review


@pytest.mark.thorough
def test_a_real_file_is_not_seen_even_where_files_are_allowed(careful, tmp_path):
    (tmp_path / "results.csv").write_text("the teacher's")
    first = 'fails("FileNotFoundException", () -> new FileReader(name)); new File(name).delete();'
    trusting = replace(careful, files_allowed=True)
    assert_is_sound(report_on(trusting, solution(in_folder(tmp_path) + first)))
    assert (tmp_path / "results.csv").read_text() == "the teacher's"


@pytest.mark.thorough
def test_files_are_gone_when_the_program_is_loaded_again(careful, tmp_path):
    # Without an argument main fails, and so it is started a second time.
    first = "same(new File(name).createNewFile(), true); Integer.parseInt(args[0]);"
    assert_is_sound(report_on(careful, solution(in_folder(tmp_path) + first)))


@pytest.mark.thorough
def test_the_space_is_limited(careful, tmp_path):
    first = """
        byte[] megabyte = "-".repeat(1 << 20).getBytes();
        OutputStream out = new FileOutputStream(name);
        for (int i = 0; i < 15; i++) out.write(megabyte);
        fails("IOException", () -> out.write(megabyte));
        fails("IOException", () -> {
            for (int i = 0; i < 9999; i++) new File(name + i).createNewFile();
        });
        Files.write(Path.of(name), megabyte);
    """
    assert_is_sound(report_on(careful, solution(last=TOTAL + in_folder(tmp_path) + first)))


@pytest.mark.thorough
def test_a_students_own_classes_are_left_alone(careful):
    own = """
        class File { File(String name) {} boolean exists() { return true; } }
        class Path { static String of(String name) { return name + "!"; } }
        class FileWriter { public String toString() { return "mine"; } }
    """
    first = 'same(new File("a").exists() + Path.of("b") + new FileWriter(), "trueb!mine");'
    assert codes(report_on(careful, solution(first) + own)) == []
