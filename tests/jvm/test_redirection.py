"""The copy's stand-ins for parallel work, pauses and exits."""

import zipfile

import pytest

from harness.jvm.classfile import read_class
from harness.jvm.jars import own_jar
from harness.jvm.policy import Use, restricted_use
from tests.diagnosis.edits import TOTAL, codes, edited, report_on

pytestmark = pytest.mark.oldest_jdk

MAIN = "public static void main(String[] args) {"
IMPORTS = """import java.util.*; import java.util.concurrent.TimeUnit; import java.util.function.*;
import java.util.stream.*;
"""


def solution(first="", last=TOTAL):
    main = f"public static void main(String[] args) throws Exception {{ {first}"
    return IMPORTS + edited((MAIN, main), (TOTAL, last))


def test_parallel_work_is_done_on_one_thread(toolchain):
    first = """
        class Moves extends ArrayList<Integer> {}
        Function<List<Integer>, Stream<Integer>> streamer = List::parallelStream;
        for (var stream : List.of(new Moves().parallelStream(), streamer.apply(new Moves()),
                Stream.of(1).parallel(), IntStream.range(0, 9).parallel(),
                StreamSupport.stream(new Moves().spliterator(), true))) {
            if (stream.isParallel()) throw new Error("parallel");
        }
        int[] all = new int[4];
        Arrays.parallelSetAll(all, i -> 4 - i);
        Arrays.parallelSort(all);
        Arrays.parallelPrefix(all, Integer::sum);
        if (!Arrays.equals(all, new int[] {1, 3, 6, 10})) throw new Error(Arrays.toString(all));
    """
    assert codes(report_on(toolchain, solution(first))) == []


@pytest.mark.thorough
@pytest.mark.parametrize(
    "ending", ["Runtime.getRuntime().exit(0);", "IntConsumer end = System::exit; end.accept(0);"]
)
def test_an_exit_ends_only_main(toolchain, ending):
    assert codes(report_on(toolchain, solution(last=f"{TOTAL} {ending} throw new Error();"))) == []


def test_pauses_take_no_time_but_move_the_clock(toolchain):
    pauses = ["TimeUnit.SECONDS.sleep(1);", "Thread.sleep(1000);", "Thread.sleep(1000, 1);"]
    if toolchain.jdk.version >= 19:
        pauses.append("Thread.sleep(java.time.Duration.ofSeconds(1));")
    first = f"""
        long start = System.currentTimeMillis();
        {" ".join(pauses)}
        if ((System.currentTimeMillis() - start) / 1000 != {len(pauses)}) throw new Error();
    """
    assert codes(report_on(toolchain, solution(first))) == []


def test_the_stand_ins_use_no_real_file(toolchain):
    """The guard trusts them, so they are held to its list here."""
    with zipfile.ZipFile(own_jar(toolchain.jdk, "probe")) as jar:
        files = [read_class(jar.read(name)) for name in jar.namelist() if "/standins/" in name]
    references = {member for file in files for member in file.references}
    restricted = {(m.owner, m.name) for m in references if restricted_use(m) is Use.FILES}
    assert restricted == {("java.io.File", "<init>"), ("java.nio.file.Path", "of")}  # only names
