import zipfile
from zlib import crc32

import pytest

from harness.source.expressions import ExpressionParser
from harness.source.syntax import SourceFile, TooDeepError
from harness.source.tokens import ParseError, tokenize


def expression(text):
    file = SourceFile("A.java", f"class A {{ Object f = {text}; }}")
    return next(file.root.walk("Declarator"))["value"]


def shape(node):
    parts = " ".join(map(shape, node.children))
    return f"({node.name or node.kind} {parts})" if parts else node.name


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("(-x)", "(- x)"),
        ("(i++)", "(++ i)"),
        ("-(int) x", "(- (Cast int x))"),
        ("(a.b().c())", "(c (b a))"),
        ("!(a && b)", "(! (&& a b))"),
        ("(depth) - 1", "(- depth 1)"),
        ("a - b - c * d", "(- (- a b) (* c d))"),
        ("a >> 2 > b", "(> (>> a 2) b)"),
        ("a < b ? c : d", "(Ternary (< a b) c d)"),
        ("int[]::new", "(new int)"),
    ],
)
def test_nothing_in_an_expression_is_lost(text, tree):
    assert shape(expression(text)) == tree


def test_spans_hold_after_escapes_and_text_blocks():
    node = expression('"\\u0041\\s" + """\n  a " b\n  """ + (x - 1) * 2')
    assert [(one.text, one.line) for one in node.walk("Binary")][-2:] == [
        ("(x - 1) * 2", 3),
        ("x - 1", 3),
    ]


@pytest.mark.parametrize(
    ("source", "kind", "jdk"),
    [
        ("class A { record R() {} }", "Class", 8),
        ("class A { record R(int a) { R { check(a); } } }", "Constructor", 8),
        ("sealed interface S permits A {} non-sealed class A implements S {}", "Interface", 8),
        (
            "class A { int f = switch (k) { case 1, 2 -> 3; default -> { yield 4; } }; }",
            "Yield",
            8,
        ),
        ("class A { void f() { try (in) { g(); } } }", "Try", 8),
        ("class A { boolean b = o instanceof String s && s.isEmpty(); }", "Parameter", 8),
        (
            "class A { void f() { switch (o) { case P(var x) when x > 0 -> g(); } } }",
            "RecordPattern",
            21,
        ),
        ("class A { void f() { for (var _ : all) g(); } }", "For", 22),
        ("import module java.base; class A {}", "Class", 25),
        ("\ufeffint n; void main() { IO.println(n); }", "Method", 25),
    ],
)
def test_newer_syntax_and_the_jdk_that_it_needs(source, kind, jdk):
    file = SourceFile("A.java", source)
    assert any(file.root.walk(kind))
    assert file.needs_jdk == jdk


def test_a_file_of_comments_is_empty():
    assert SourceFile("A.java", "// to do\n").root.children == []


def test_an_empty_nested_record_is_no_method():
    assert not any(SourceFile("A.java", "class A { record R() {} }").root.walk("Method"))


@pytest.mark.parametrize(
    "source", ["class A {\n int a = 1\n}", "class A {\n\n void f() {", "\n\nclass A { # }"]
)
def test_an_error_names_its_line(source):
    with pytest.raises(ParseError, match=r"line 3: \w"):
        SourceFile("A.java", source)


def test_a_file_that_is_cut_short_or_mistyped_anywhere_is_only_a_parse_error():
    text = """package a; import b.*; record R<T>(int a) implements S { R { } } enum E { A(1) }
    class A { int[] a = {1}; void f() throws X { for (var x : y) g((int) -a[1], b -> c);
    try (var r = f()) { } catch (A | B e) { } switch (o) { case P(var x) -> new A<>() { }; } } }"""
    refused = 0
    for token in tokenize(text):
        before, after = text[: token.start], text[token.end :]
        for broken in (before, before + after, f"{before} int {after}", f"{before}({after}"):
            try:
                SourceFile("A.java", broken)
            except ParseError:
                refused += 1
    assert refused > 3 * len(tokenize(text))


@pytest.mark.parametrize("error", [TypeError, AttributeError])
def test_a_bug_in_the_parser_is_not_blamed_on_the_file(error, monkeypatch):
    def fail(*_):
        raise error

    monkeypatch.setattr(ExpressionParser, "parse_binary", fail)
    with pytest.raises(error):
        expression("1")


def test_absurd_nesting_is_an_error_and_not_a_crash():
    with pytest.raises(ParseError):
        expression("(" * 5000 + "1" + ")" * 5000)


def test_a_long_chain_is_read_and_a_very_long_one_is_refused():
    assert len(list(expression("1" + " + 1" * 490).walk("Binary"))) == 490
    with pytest.raises(TooDeepError, match="line 3: nested too deeply"):
        expression("\n\n1" + " + 1" * 510)


def longest_sum(text):
    """The most plus signs in one statement."""
    marks = "".join(token.value for token in tokenize(text) if token.value in ("+", ";"))
    return max(map(len, marks.split(";")))


@pytest.mark.thorough
def test_the_jdks_own_sources_parse(toolchain25):
    archive = toolchain25.jdk.home / "lib" / "src.zip"
    if not zipfile.is_zipfile(archive):
        pytest.skip("this JDK came without its sources")
    failed, refused = {}, []
    with zipfile.ZipFile(archive) as sources:
        names = [name for name in sources.namelist() if name.endswith(".java")]
        # A module declaration is not a program.
        names = [name for name in names if not name.endswith("/module-info.java")]
        # Chosen by name, so that every build of the JDK gives nearly the same sample.
        for name in sorted(names, key=lambda name: crc32(name.encode()))[:1000]:
            text = sources.read(name).decode()
            try:
                SourceFile(name, text)
            except ParseError as error:
                if isinstance(error, TooDeepError) and longest_sum(text) > 490:
                    refused.append(name)  # a generated table
                else:
                    failed[name] = str(error)
    print(f"{len(failed)} failed, and {len(refused)} are too deep: {refused}")
    assert not failed
