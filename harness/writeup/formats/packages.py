"""Opens the zip that a Word file or a workbook is, and follows the links between its parts."""

import io
import posixpath
from xml.etree import ElementTree
from zipfile import ZipFile

from harness.errors import InputError

_LARGEST_UNPACKED = 200_000_000
# "Strict Open XML" is the usual format under other names, which the libraries do not know.
_STRICT = b"http://purl.oclc.org/ooxml/"
_USUAL = b"http://schemas.openxmlformats.org/"
_AREAS = (b"spreadsheetml", b"wordprocessingml", b"drawingml", b"officeDocument")


def open_package(data: bytes) -> ZipFile:
    """Raises InputError if it would unpack to too much."""
    package = ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in package.infolist()) > _LARGEST_UNPACKED:
        raise InputError(f"unpacks to more than {_LARGEST_UNPACKED // 10**6} MB")
    return package


def in_usual_format(data: bytes) -> bytes:
    """The file as it is, or converted if it was saved as Strict Open XML."""
    package = open_package(data)
    if "_rels/.rels" not in package.namelist() or _STRICT not in package.read("_rels/.rels"):
        return data
    converted = io.BytesIO()
    with ZipFile(converted, "w") as copy:
        for name in package.namelist():
            part = package.read(name)
            if name.endswith((".xml", ".rels")):
                for area in _AREAS:
                    part = part.replace(_STRICT + area, _USUAL + area + b"/2006")
            copy.writestr(name, part)
    return converted.getvalue()


def links_of(package: ZipFile, part: str) -> dict[str, str]:
    """The parts that one part refers to, by their ids. Links out of the file are left out."""
    folder, name = posixpath.split(part)
    listing, names = f"{folder}/_rels/{name}.rels", set(package.namelist())
    links = ElementTree.fromstring(package.read(listing)) if listing in names else ()
    targets = {
        link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
        for link in links
    }
    return {id: path.lstrip("/") for id, path in targets.items() if path.lstrip("/") in names}
