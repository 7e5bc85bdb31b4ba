"""Finding a hand-in's files again, without listing the whole class for each student."""

from contextlib import suppress
from pathlib import Path

from harness.errors import InputError
from harness.intake.files.tree import FileNode, Route, root_at
from harness.intake.files.walk import peek


class FolderCache:
    """Remembers each folder that lies above a hand-in. One serves a whole class."""

    def __init__(self) -> None:
        self._folders: dict[tuple[Path, Route], dict[str, FileNode]] = {}

    def __reduce__(self) -> tuple[type["FolderCache"], tuple[()]]:
        return FolderCache, ()  # it holds open zips, so another process starts afresh

    def node(self, root: Path, route: Route) -> FileNode:
        """The file or folder at `route` under `root`. If it is gone, a node that says so."""
        found = self._find(root, route)
        if found and _has_changed(found, root.joinpath(*route)):
            self._folders.clear()
            found = self._find(root, route)
        return found or FileNode(
            root.name, problem="was moved or changed during the run", route=route
        )

    def _find(self, root: Path, route: Route) -> FileNode | None:
        if not route:
            with suppress(InputError):
                return root_at(root)
            return None
        above = (root, route[:-1])
        if above not in self._folders:
            parent = self._find(*above)
            self._folders[above] = {child.name: child for child in peek(parent)} if parent else {}
        return self._folders[above].get(route[-1])


def _has_changed(node: FileNode, path: Path) -> bool:
    """A file is read up to its listed size, so one that has grown since would be cut short."""
    with suppress(OSError, ValueError):
        return not node.problem and path.is_file() and path.stat().st_size != node.size
    return False
