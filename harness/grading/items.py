"""The rubric items in force: the defaults, then the rubric file's, then the teacher's edits.

Marks hold only the keys of the ticked items, so changing an item rescores everyone who has it.
"""

import secrets
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.grading.output import OutputFolder
from harness.grading.records import RubricItem
from harness.grading.rubric import Rubric, default_rubric
from harness.grading.stored import read_record, write_record


@dataclass(frozen=True)
class _ItemsFile:
    items: tuple[RubricItem, ...] = ()


def items_of(rubric: Rubric, edited: tuple[RubricItem, ...] = ()) -> dict[str, RubricItem]:
    """The items by key, in the order to offer them. An item that is changed keeps its place."""
    return {item.key: item for item in (*default_rubric().items, *rubric.items, *edited)}


def read_items(folder: OutputFolder, rubric: Rubric) -> dict[str, RubricItem]:
    """As `items_of`, with the edits that this folder holds. Raises Damaged."""
    return items_of(rubric, _edited(folder))


def new_item(part: str, words: str, cost: float, worth: float) -> RubricItem:
    """An item for `save_item`, under a key that no other has. `worth` is its part's."""
    return RubricItem(f"{part}/{secrets.token_hex(4)}", part, words, cost, worth)


def save_item(folder: OutputFolder, item: RubricItem) -> None:
    """Add an item, or replace the one with its key. A damaged file raises, and is left alone."""
    if not item.words.strip():
        raise InputError("An item needs words, since they go on the sheet.")
    if not 0 <= item.cost <= item.out_of:
        raise InputError(f"An item here can cost from 0 to {item.out_of:g} points.")
    with folder.lock("marks"):
        items = {one.key: one for one in (*_edited(folder), item)}
        write_record(items_path(folder), _ItemsFile(tuple(items.values())))


def items_path(folder: OutputFolder) -> Path:
    """The file of the items that the teacher added or changed on the review page."""
    return folder.marks / "rubric" / "items.json"


def _edited(folder: OutputFolder) -> tuple[RubricItem, ...]:
    return (read_record(items_path(folder), _ItemsFile) or _ItemsFile()).items
