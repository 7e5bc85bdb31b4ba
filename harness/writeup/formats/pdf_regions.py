"""The parts of a PDF's pages that are pictures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Region:
    """Part of a page. Lengths are in points, upwards from the foot."""

    page: int
    left: float
    bottom: float
    right: float
    top: float
    scale: float  # the pixels to a point that it holds

    def goes_on_in(self, other: "Region") -> bool:
        """Whether the two are layers or strips of one picture, as scanners store a page."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.top, other.top) - max(self.bottom, other.bottom)
        narrower = min(self.right - self.left, other.right - other.left)
        return across > 0.9 * narrower and down > -0.3

    def joined(self, other: "Region") -> "Region":
        """The smallest region that holds both."""
        low = min(self.left, other.left), min(self.bottom, other.bottom)
        high = max(self.right, other.right), max(self.top, other.top)
        return Region(self.page, *low, *high, max(self.scale, other.scale))
