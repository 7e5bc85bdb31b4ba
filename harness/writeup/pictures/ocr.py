"""The only caller of RapidOCR. Runs in the worker, and is imported only for a picture."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import atan2, dist, sqrt
from statistics import fmean, median
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from harness.errors import InputError
from harness.writeup.pictures.records import PictureText, TextBox

# Finding the text costs time by the pixel, so it is first tried on a small copy.
_FEWEST_PIXELS, _MOST_PIXELS = 500_000, 2_400_000
_SMALLEST_TEXT, _GOOD_TEXT = 15, 21  # the height of a box, in that copy
_MOST_BOXES = 400
_LEGIBLE, _CLEAR = 0.6, 0.9  # confidence in a box as a whole, and in each of its digits
_UPRIGHT, _SHORTEST_EQUATION = 0.4, 3  # a box's width over its height
_EQUATION = re.compile(r"^(?:y|f\(x\)) ?[=~]|\d ?\*?x(?![a-z]{2})")
_LINE_HEIGHT = 48  # pixels, as the model wants
_INK = 14  # grey levels away from the background

Corners = Any  # an array of four (x, y), clockwise from the top left


def recognise(picture: Image.Image, *, long_only: bool = False) -> PictureText:
    """The text in a picture. `long_only` saves time by leaving out what cannot be an equation."""
    places, turn = _find_text(picture), 0
    if _is_sideways(places):
        picture, turn = picture.rotate(90, expand=True), 90
        places = _find_text(picture)
    if _is_upside_down(picture, places):
        places = [np.roll(picture.size - corners, 2, axis=0) for corners in places]
        picture, turn = picture.rotate(180), turn + 180
    # Anything much taller than it is wide is the name of a chart's upright axis.
    places = [one for one in places if _aspect(one) > _UPRIGHT]
    if len(places) > _MOST_BOXES:
        raise InputError(f"has a picture with more than {_MOST_BOXES} pieces of text")
    return PictureText(tuple(_read_places(picture, places, long_only)), picture.size, turn)


@cache
def load_engine() -> Any:
    """RapidOCR, set up for tables. Raises InputError if it is installed but does not load."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime reports to its makers by default
    try:
        import cv2
        import onnxruntime
        from rapidocr import RapidOCR
    except (ImportError, OSError) as error:
        raise InputError(f"needs text recognition, which does not load ({error})") from error
    onnxruntime.disable_telemetry_events()
    cv2.setNumThreads(1)  # the class run already has a worker for each core
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            # Given their paths, RapidOCR never tries to download its models.
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Det.thresh": 0.2,  # at the usual thresholds, a lone digit is easily missed
            "Det.box_thresh": 0.35,
            "Det.limit_type": "max",
            "Det.limit_side_len": 10_000,
            "Rec.rec_img_shape": [3, _LINE_HEIGHT, _LINE_HEIGHT],  # short text is not padded
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Global.return_word_box": True,
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
        }
    )


def _find_text(picture: Image.Image) -> list[Corners]:
    pixels = picture.width * picture.height
    scale, largest = (min(sqrt(most / pixels), 1) for most in (_FEWEST_PIXELS, _MOST_PIXELS))
    places = _find_at(picture, scale)
    height = median([min(_size(corners)) for corners in places] or [1])
    if height * scale < _SMALLEST_TEXT and scale < largest:
        return _find_at(picture, min(_GOOD_TEXT / height, largest))
    return places


def _find_at(picture: Image.Image, scale: float) -> list[Corners]:
    width, height = (max(round(side * scale / 32), 1) * 32 for side in picture.size)
    small = picture.resize((width, height), Image.Resampling.LANCZOS)
    found = load_engine()(small, use_det=True, use_rec=False)
    stretch = np.array([picture.width / width, picture.height / height])
    return [] if found.boxes is None else [corners * stretch for corners in found.boxes]


def _size(corners: Corners) -> tuple[float, float]:
    return max(dist(corners[0], corners[1]), 1), max(dist(corners[0], corners[3]), 1)


def _aspect(corners: Corners) -> float:
    width, height = _size(corners)
    return width / height


def _is_sideways(places: Sequence[Corners]) -> bool:
    aspects = [_aspect(corners) for corners in places]
    return sum(one < _UPRIGHT for one in aspects) > max(sum(one > 2.5 for one in aspects), 2)


def _is_upside_down(picture: Image.Image, places: Sequence[Corners]) -> bool:
    """Goes by the start of the longest lines, as digits alone read tolerably either way up."""
    strips = [_strip(picture, corners) for corners in sorted(places, key=_aspect)[-2:]]
    starts = [one.crop((0, 0, min(one.width, 6 * one.height), one.height)) for one in strips]
    upright = _confidence(starts)
    return upright < _CLEAR and _confidence([one.rotate(180) for one in starts]) > upright + 0.1


def _strip(picture: Image.Image, corners: Corners) -> Image.Image:
    """A box of the picture, level and as high as the model wants."""
    width, height = _size(corners)
    anticlockwise = tuple(corners[[0, 3, 2, 1]].ravel())
    strip = picture.transform(
        (round(width), round(height)), Image.Transform.QUAD, anticlockwise, Image.Resampling.BICUBIC
    )
    return strip.resize((max(round(_LINE_HEIGHT * width / height), 8), _LINE_HEIGHT))


def _read_places(picture: Image.Image, places: list[Corners], long_only: bool) -> Iterator[TextBox]:
    """The longest first, so that an equation can take in its pieces before they are read alone."""
    waiting = sorted(places, key=_aspect)
    while waiting and not (long_only and _aspect(waiting[-1]) < _SHORTEST_EQUATION):
        corners = waiting.pop()
        box = _read_box(picture, corners)
        if box and _EQUATION.search(box.text):
            whole = corners
            while pieces := [one for one in waiting if _adjoins(whole, one)]:
                waiting = [one for one in waiting if not _adjoins(whole, one)]
                whole = _around(whole, pieces)
            boxes = [box if whole is corners else _read_box(picture, whole)]
        else:
            cells = list(_cells(picture, corners))
            boxes = [box] if len(cells) == 1 else [_read_box(picture, cell) for cell in cells]
        yield from filter(None, boxes)


def _adjoins(line: Corners, piece: Corners) -> bool:
    """Whether a piece, such as an exponent, touches either end of a line."""
    height = _size(line)[1]
    gap = min(abs(piece[0][0] - line[1][0]), abs(piece[1][0] - line[0][0]))
    near_end = line[[1, 2] if piece[0][0] > line[0][0] else [0, 3]].mean(axis=0)
    return bool(gap < 0.7 * height and -0.6 < (piece[:, 1].mean() - near_end[1]) / height < 0.3)


def _around(line: Corners, pieces: Sequence[Corners]) -> Corners:
    """The box that holds a line and its pieces, at the line's own slope."""
    along = (line[1] - line[0]) / _size(line)[0]
    axes = np.array([along, [-along[1], along[0]]])
    points = np.concatenate([line, *pieces]) @ axes.T
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]]) @ axes


def _cells(picture: Image.Image, corners: Corners) -> Iterator[Corners]:
    """Cuts a box that runs over several cells, at each ruled line or wide gap."""
    grey = np.asarray(ImageOps.grayscale(_strip(picture, corners)), dtype=float)
    ink = np.abs(grey - np.median(grey)) > _INK
    is_rule = ink.mean(axis=0) > 0.95
    is_text = ink[_LINE_HEIGHT // 4 : -_LINE_HEIGHT // 4].any(axis=0) & ~is_rule
    cuts = [
        (before + after) / 2 / len(is_text)
        for before, after in pairwise(np.flatnonzero(is_text))
        if after - before > _LINE_HEIGHT or (after - before > 8 and is_rule[before:after].any())
        if before > _LINE_HEIGHT / 3 and after < len(is_text) - _LINE_HEIGHT / 3
    ]
    top, bottom = corners[1] - corners[0], corners[2] - corners[3]
    for start, end in pairwise([0, *cuts, 1]):
        upper = [corners[0] + top * share for share in (start, end)]
        yield np.array([*upper, *(corners[3] + bottom * share for share in (end, start))])


def _read(strip: Image.Image) -> tuple[str, list[float]]:
    """The text, and the confidence in each of its characters."""
    result = load_engine().recognize_txt([np.asarray(strip)[:, :, ::-1]])
    return result.txts[0], result.word_results[0].confs or [0]


def _confidence(strips: Sequence[Image.Image]) -> float:
    return fmean([fmean(_read(strip)[1]) for strip in strips] or [1])


def _read_box(picture: Image.Image, corners: Corners) -> TextBox | None:
    strip = _strip(picture, corners)
    text, confidences = _read(strip)
    if not text.strip() or fmean(confidences) < _LEGIBLE:
        return None
    digits = (sure for letter, sure in zip(text, confidences, strict=True) if letter.isdigit())
    clear = min(digits, default=1) >= _CLEAR or _reads_alike_stretched(strip, text)
    x, y = map(float, corners.mean(axis=0))
    across, down = corners[1] - corners[0]
    return TextBox(text.strip(), x, y, *_size(corners), atan2(down, across), clear)


def _reads_alike_stretched(strip: Image.Image, text: str) -> bool:
    """A second opinion on the digits. Confidence alone is low wherever one is repeated."""
    second, _ = _read(strip.resize((round(1.3 * strip.width), strip.height)))
    return re.findall(r"\d", second) == re.findall(r"\d", text)
