"""The text that was recognised in a picture."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TextBox:
    """A cell or a line of text. Lengths are in pixels."""

    text: str
    x: float  # of its middle
    y: float
    width: float
    height: float
    angle: float  # in radians, clockwise
    clear: bool  # every digit in it was recognised with confidence

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2


@dataclass(frozen=True)
class PictureText:
    """All the text in one picture."""

    boxes: tuple[TextBox, ...] = ()
    size: tuple[int, int] = (1, 1)
    turn: int = 0  # degrees by which the picture was turned anticlockwise to stand upright
