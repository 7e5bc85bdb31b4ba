"""The warm compiler, and the cache of abgrade's own Java."""

import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import platformdirs
import psutil
import pytest

from harness.jvm import JvmEnded, compiler, jars


def test_a_file_need_not_be_named_after_its_class(toolchain):
    compilation = toolchain.compile(
        {
            "src/AlphaBeta (1).java": "package hw; public class AlphaBeta { class Café {} }",
            "Zoë\\board.JAVA.txt": "public class Board { hw.AlphaBeta player; }",
            "src/module-info.java": "module homework {}",
            "src/hw/package-info.java": "package hw;",
            "empty.java": "",
        }
    )
    assert compilation.origins == {
        "hw.AlphaBeta": "src/AlphaBeta (1).java",
        "hw.AlphaBeta$Café": "src/AlphaBeta (1).java",
        "Board": "Zoë\\board.JAVA.txt",
    }
    assert all(b"LineNumberTable" in data for data in compilation.classes.values())


def test_files_with_no_class_compile_under_any_name(toolchain25):
    names = ["AlphaBeta (1).java", "2.java", "class.java", "old/Main.java", "Main.java", "😀", ""]
    compilation = toolchain25.compile(dict.fromkeys(names, "void main() {}"))
    assert sorted(compilation.origins.values()) == sorted(names)


def test_errors_name_the_file_line_and_kind(toolchain):
    compilation = toolchain.compile({"A": "class A {}", "b (2).java": "class B {\nint n = é; }"})
    (error,) = compilation.errors
    assert (error.file, error.line) == ("b (2).java", 2)
    assert error.code == "compiler.err.cant.resolve.location"
    assert "cannot find symbol" in error.message and "é" in error.message
    assert compilation.classes == {}


@pytest.mark.parametrize("name", ["Earlier", "abgrade.launcher.Launcher"])
def test_nothing_is_on_the_class_path(toolchain, name):
    assert toolchain.compile({"A": "public class Earlier {}"}).classes
    assert toolchain.compile({"A": f"class A {{ {name} field; }}"}).errors


def test_a_library_is_seen_only_when_asked_for(toolchain):
    sources = {"A": "class A { abgrade.launcher.Launcher field; }"}
    library = jars.own_jar(toolchain.jdk, "launcher")
    assert compiler.warm_compiler(toolchain.jdk).compile(sources, library).classes
    assert toolchain.compile(sources).errors


def test_recovers_from_a_source_that_overwhelms_javac(toolchain):
    with pytest.raises(JvmEnded) as ended:
        toolchain.compile({"A": f"class A {{ int n = {'(' * 200_000}1{')' * 200_000}; }}"})
    assert ended.value.reason == "memory"
    assert "A" in toolchain.compile({"A": "class A {}"}).classes


def test_recovers_from_a_source_that_hangs_javac(toolchain, monkeypatch):
    # javac copies a finally block to each way out, so each level doubles its work.
    nested = "try { f(); } finally { " * 40 + "}" * 40
    with monkeypatch.context() as patch, pytest.raises(JvmEnded) as ended:
        patch.setattr(compiler, "CPU_SECONDS", 0.1)
        toolchain.compile({"A": f"class A {{ void f() {{ {nested} }} }}"})
    assert ended.value.reason == "cpu"
    assert "A" in toolchain.compile({"A": "class A {}"}).classes


def test_a_compiler_killed_while_idle_is_replaced(toolchain):
    before = set(psutil.Process().children())
    own = compiler.Compiler(toolchain.jdk)
    own.compile({})
    (server,) = set(psutil.Process().children()) - before
    server.kill()
    assert "A" in own.compile({"A": "class A {}"}).classes
    own.close()


def test_own_java_is_built_once_however_many_ask(toolchain, tmp_path, monkeypatch):
    builds = []
    build = jars._build
    monkeypatch.setattr(jars, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(jars, "_build", lambda *given: builds.append(build(*given)))
    with ThreadPoolExecutor() as pool:
        (jar,) = set(pool.map(jars.own_jar.__wrapped__, [toolchain.jdk] * 4, ["launcher"] * 4))
    assert len(builds) == 1
    assert zipfile.is_zipfile(jar)


def test_a_javac_that_hangs_is_given_up(toolchain, tmp_path, monkeypatch):
    hanging = replace(toolchain.jdk, home=tmp_path)
    (tmp_path / "bin").mkdir()
    hanging.tool("javac").write_text("#!/bin/sh\nexec /bin/sleep 600\n")
    hanging.tool("javac").chmod(0o755)
    monkeypatch.setattr(jars, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(jars, "WALL_SECONDS", 0.1)
    with pytest.raises(RuntimeError, match="javac did not end"):
        jars.own_jar(hanging, "launcher")


def test_an_unusable_cache_folder_is_done_without(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "file")
    assert jars.cache_folder.__wrapped__().is_dir()
