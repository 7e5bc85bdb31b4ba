"""Small classes of fictional students, as folders and as zips."""

import io
import warnings
import zipfile

from harness.intake import find_class

PDF = b"%PDF-1.7 a write-up"


def java(author="", name="AlphaBeta"):
    """A program that differs for each author."""
    return (
        f"public class {name} {{\n  // {author}\n  public static void main(String[] a) {{}}\n}}\n"
    )


def zipped(files):
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive,
        warnings.catch_warnings(action="ignore"),  # some tests repeat a name
    ):
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return buffer.getvalue()


def written(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def filled_in(paths):
    """Different content for each path."""
    return {p: java(p) if ".java" in p.lower() else PDF + p.encode() for p in paths}


def opened(path, **options):
    return {each.student.id: each.open() for each in find_class(path, **options).hand_ins}


def work(submission):
    return sorted(file.path for file in (*submission.java, *submission.documents))
