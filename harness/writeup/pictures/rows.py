"""Puts a picture's text into rows, even if the page lay askew or the camera was held aslant."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product
from math import cos, sin
from statistics import fmean, median

from harness.writeup.pictures.records import TextBox

_SAME_ROW = 0.45  # of a box's height
_SLOPES = [step / 100 for step in sorted(range(-4, 5), key=abs)]
_FANS = [step / 50 for step in sorted(range(-6, 7), key=abs)]
_WORTH_IT = 1.1
_NEAR = 25  # heights across; boxes further apart than this say little about the slope


def levelled(boxes: Sequence[TextBox]) -> list[TextBox]:
    """The boxes in the same order, moved so that each row is level."""
    if not boxes:
        return []
    angle = median([box.angle for box in boxes if box.width > 2.5 * box.height] or [0])
    x, y = fmean(box.x for box in boxes), fmean(box.y for box in boxes)
    turned = [
        replace(
            box,
            x=(box.x - x) * cos(angle) + (box.y - y) * sin(angle),
            y=(box.y - y) * cos(angle) - (box.x - x) * sin(angle),
        )
        for box in boxes
    ]
    return _without_perspective(turned)


def _without_perspective(boxes: Sequence[TextBox]) -> list[TextBox]:
    """In a photo the rows fan out. Tries each slope and fan, for the one that lines up most."""
    height = median(box.height for box in boxes)
    reach = max(max(abs(box.y) for box in boxes), 5 * height)
    neighbours = [
        (one.y - other.y, one.x - other.x, (one.x * one.y - other.x * other.y) / reach)
        for one, other in combinations(boxes, 2)
        if abs(one.y - other.y) < 2 * height and abs(one.x - other.x) < _NEAR * height
        if not overlap_across(one, other)
    ]

    def alignment(slope: float, fan: float) -> float:
        drops = (abs(down - slope * across - fan * both) for down, across, both in neighbours)
        return sum(max(1 - drop / (0.3 * height), 0) for drop in drops)

    slope, fan = max(product(_SLOPES, _FANS), key=lambda pair: alignment(*pair))
    if alignment(slope, fan) < _WORTH_IT * alignment(0, 0) + 2:  # a few may line up by chance
        return list(boxes)
    return [replace(box, y=box.y - box.x * (slope + fan * box.y / reach)) for box in boxes]


def is_level(one: TextBox, other: TextBox) -> bool:
    """Whether two boxes are in one row."""
    return abs(one.y - other.y) < _SAME_ROW * max(one.height, other.height)


def overlap_across(one: TextBox, other: TextBox) -> bool:
    """Whether two boxes are in one column."""
    return one.left < other.right and other.left < one.right


def in_rows(boxes: Sequence[TextBox]) -> list[list[TextBox]]:
    """The rows from top to bottom, each from left to right."""
    rows: list[list[TextBox]] = []
    for box in sorted(boxes, key=lambda box: box.y):
        if not (rows and is_level(box, rows[-1][len(rows[-1]) // 2])):
            rows.append([])
        rows[-1].append(box)
    return [sorted(row, key=lambda box: box.x) for row in rows]
