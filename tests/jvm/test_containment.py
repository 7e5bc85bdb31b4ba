"""Each protection, tried with small programs that do not pass through the guard."""

import os
import pickle
import signal
import socket
import subprocess
import sys
import zipfile
from dataclasses import replace

import psutil
import pytest

from harness import processes
from harness.jvm import JvmEnded, process
from harness.jvm import toolchain as toolchain_module
from harness.jvm.jars import own_jar
from harness.kit.stand_ins import psutil as kits_psutil
from tests.tools import missing

# Does what its first line of input says, then prints "ok" or the exception's name.
SUBJECT = """
import java.io.*; import java.nio.file.*; import java.util.*;
public class Subject {
    static final List<Object> KEPT = new LinkedList<>();
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null; ) {
            String[] words = (line + " ").split(" ", 2);
            try { System.out.println(act(words[0], words[1].strip())); }
            catch (IOException e) { System.out.println("failed"); }
        }
    }
    static Object act(String action, String what) throws Exception {
        switch (action) {
            case "echo": return what;
            case "read": return Files.readString(Path.of(what));
            case "write": Files.writeString(Path.of(what), "written"); return "ok";
            case "exists": return new File(what).exists();
            case "connect": new java.net.Socket("127.0.0.1", Integer.parseInt(what)); return "ok";
            case "environment": return new TreeSet<>(System.getenv().keySet());
            case "folder": return new File("").getAbsolutePath();
            case "ordinary": return String.format("%,.1f %s %d %d", 1234.5, System.console(),
                new java.security.SecureRandom().nextInt(1) + new java.awt.Rectangle().x,
                java.time.ZonedDateTime.now(java.time.ZoneId.of("Europe/Paris")).getNano() * 0);
            case "fill": Files.write(Path.of("big"), new byte[20 << 20]); Thread.sleep(1 << 30);
            case "spin": System.out.println("spinning"); while (true) {}
            case "sleep": Thread.sleep(1 << 30);
            case "hoard": while (true) KEPT.add(new byte[1 << 20]);
            case "thrash": while (true) try { act("hoard", ""); } catch (OutOfMemoryError e) {}
            case "flood": while (true) System.out.print("x".repeat(1 << 16));
            case "complain": while (true) { System.err.print("x".repeat(99999)); Thread.sleep(1); }
            case "child": return new ProcessBuilder("/bin/sleep", "60").start().pid();
            case "exit": System.out.println("bye"); System.exit(0);
            default: throw new IllegalArgumentException(action);
        }
    }
}
"""


@pytest.fixture(scope="module")
def subject_jar(toolchain, tmp_path_factory):
    jar = tmp_path_factory.mktemp("subject") / "subject.jar"
    with zipfile.ZipFile(jar, "w") as archive:
        archive.writestr("Subject.class", toolchain.compile({"S": SUBJECT}).classes["Subject"])
    return jar


@pytest.fixture(autouse=True)
def subject_as_probe(subject_jar, monkeypatch):
    def jar(jdk, package):
        return subject_jar if package == "probe" else own_jar(jdk, package)

    monkeypatch.setattr(toolchain_module, "own_jar", jar)


@pytest.fixture
def sandboxed(toolchain):
    if toolchain.sandbox is None:
        missing(toolchain.why_no_sandbox)
    return toolchain


@pytest.fixture
def bare(toolchain):
    return replace(toolchain, sandbox=None)


@pytest.fixture(params=["sandboxed", "bare"])
def either(request):
    return request.getfixturevalue(request.param)


def ask(toolchain, *lines, cpu_seconds=30):
    with toolchain.start("Subject", cpu_seconds) as jvm:
        for line in lines:
            jvm.send(line)
        return [jvm.receive() for _ in lines]


def ending(toolchain, line, cpu_seconds=30):
    with toolchain.start("Subject", cpu_seconds) as jvm, pytest.raises(JvmEnded) as ended:
        jvm.send(line)
        while True:
            jvm.receive()
    return ended.value.reason


def test_the_channel_carries_long_lines_of_any_text(either):
    text = "é×😀" * 500_000
    assert ask(either, f"echo {text}") == [text]


@pytest.mark.oldest_jdk
def test_ordinary_things_work(either):
    answers = ask(either, "ordinary", "write résults.csv", "read résults.csv")
    assert answers == ["1,234.5 null 0 0", "ok", "written"]


def test_each_run_has_a_scratch_folder_of_its_own(either):
    ask(either, "write results.csv")
    assert ask(either, "exists results.csv") == ["false"]


def test_the_environment_is_clean(either, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_CANARY", "1")
    assert "GRADEBOOK_CANARY" not in ask(either, "environment")[0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_the_channel_cannot_be_reopened(either):
    answers = ask(either, "write /proc/self/fd/1", "write /dev/stdout", "read /proc/self/fd/0")
    assert answers == ["failed"] * 3


def test_the_sandbox_hides_files(sandboxed, bare, tmp_path, subject_jar):
    canary = tmp_path / "canary"
    canary.write_text("marks", encoding="utf-8")
    assert ask(bare, f"read {canary}") == ["marks"]
    attempts = (f"read {canary}", f"write {canary}", f"write {subject_jar}", "write /new")
    assert ask(sandboxed, *attempts) == ["failed"] * 4
    assert ask(sandboxed, "exists /proc/self/mem", "exists /bin/sh") == ["false"] * 2
    assert canary.read_text(encoding="utf-8") == "marks"


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can change user")
def test_root_can_run_programs_as_another_user(bare, tmp_path):
    canary = tmp_path / "canary"
    canary.write_text("marks", encoding="utf-8")
    nobody = replace(bare, user=65534)
    assert ask(nobody, f"write {canary}", "write results.csv") == ["failed", "ok"]


def test_the_compiler_can_make_way_for_a_program(toolchain):
    toolchain.compile({})
    with_compiler = set(psutil.Process().children())
    ask(replace(toolchain, keeps_compiler=False), "echo")
    assert set(psutil.Process().children()) < with_compiler


def test_the_sandbox_has_no_network(sandboxed, bare):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        connect = f"connect {listener.getsockname()[1]}"
        assert ask(sandboxed, connect) == ["failed"]
        with pytest.raises(BlockingIOError):
            listener.accept()
        assert ask(bare, connect) == ["ok"]


def test_the_scratch_folder_cannot_fill_the_disk(sandboxed, bare):
    assert ask(sandboxed, "fill") == ["failed"]
    assert ending(bare, "fill") == "output"


def test_cpu_time_is_limited(either):
    assert ending(either, "spin", cpu_seconds=1) == "cpu"


def test_cpu_time_is_limited_in_the_kit(either, monkeypatch):
    monkeypatch.setattr(processes, "psutil", kits_psutil)
    assert ending(either, "spin", cpu_seconds=1) == "cpu"


def test_wall_time_ends_a_program_that_only_waits(toolchain, monkeypatch):
    monkeypatch.setattr(process, "WALL_GRACE_SECONDS", 0.5)
    monkeypatch.setattr(process, "WALL_PER_CPU_SECOND", 0)
    assert ending(toolchain, "sleep") == "wall"


@pytest.mark.oldest_jdk
@pytest.mark.parametrize(
    ("action", "reason"),
    [("hoard", "memory"), ("thrash", "memory"), ("flood", "output"), ("complain", "output")],
)
def test_memory_and_output_are_limited(toolchain, action, reason):
    assert ending(toolchain, action) == reason


def test_lines_sent_before_an_exit_still_arrive(either):
    with either.start("Subject", 30) as jvm:
        jvm.send("exit")
        assert jvm.receive() == "bye"
        with pytest.raises(JvmEnded) as ended:
            jvm.receive()
        jvm.send("echo too late")
    assert pickle.loads(pickle.dumps(ended.value)).reason == "exit"


def test_our_own_exception_is_kept(toolchain):
    with pytest.raises(JvmEnded, match="IllegalArgumentException: nonsense"):
        ask(toolchain, "nonsense")


def assert_all_end(started):
    """A zombie has ended; whether anything reaps it is up to the machine."""
    for _ in range(300):
        _, started = psutil.wait_procs(started, timeout=0.1)
        try:
            if all(each.status() == psutil.STATUS_ZOMBIE for each in started):
                return
        except psutil.NoSuchProcess:
            continue
    for each in started:
        each.kill()
    pytest.fail(f"left running: {started}")


@pytest.mark.skipif(sys.platform == "win32", reason="needs /bin/sleep")
def test_children_and_the_scratch_folder_go_with_the_jvm(bare):
    with bare.start("Subject", 30) as jvm:
        jvm.send("child")
        child = psutil.Process(int(jvm.receive()))
        jvm.send("folder")
        folder = jvm.receive()
    assert_all_end([child])
    assert ask(bare, f"exists {folder}") == ["false"]


GRADER = """
import pickle, sys
from harness.jvm import toolchain as module
toolchain, jars = pickle.load(sys.stdin.buffer)
module.own_jar = lambda jdk, package: jars[package]
toolchain.compile({})
with toolchain.start("Subject", 600) as jvm:
    jvm.send("spin")
    print(jvm.receive(), flush=True)
    jvm.receive()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_no_jvm_outlives_the_grader(either, subject_jar, how):
    jars = {"probe": subject_jar, "launcher": own_jar(either.jdk, "launcher")}
    # A test run started in the background would pass on an ignored SIGINT.
    code = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler){GRADER}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as grader:
        grader.stdin.write(pickle.dumps((either, jars)))
        grader.stdin.flush()
        assert grader.stdout.readline() == b"spinning\n"
        started = psutil.Process(grader.pid).children(recursive=True)
        assert [each.name() for each in started].count("java") == 2
        grader.send_signal(getattr(signal, how))
    assert_all_end(started)
