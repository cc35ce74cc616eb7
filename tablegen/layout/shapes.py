"""Shapes for figures. Lengths are millimetres, and y runs down the page."""

from functools import lru_cache
from math import hypot

from tablegen.layout.document import Shape

Point = tuple[float, float]

_HEAD_LENGTH = 2.6
_HEAD_WIDTH = 2.2


@lru_cache(4096)  # The pages of a large bracket have the same shapes.
def box(
    x: float,
    y: float,
    width: float,
    height: float,
    *,
    radius: float = 0,
    stroke: float = 0.3,
    fill: float | None = None,
    dashed: bool = False,
) -> Shape:
    """A rectangle whose top left corner is at x, y."""
    right, bottom = x + width, y + height
    corners = [(right, y), (right, bottom), (x, bottom), (x, y)]
    middle = (x + width / 2, y)
    return Shape(_path([middle, *corners, middle], radius) + "Z", stroke, fill, dashed)


def disc(
    x: float, y: float, radius: float, *, stroke: float = 0.3, fill: float | None = None, dashed: bool = False
) -> Shape:
    """A circle around x, y."""
    left, right = _at((x - radius, y)), _at((x + radius, y))
    arc = f"A{_at((radius, radius))} 0 1 0 "
    return Shape(f"M{left}{arc}{right}{arc}{left}Z", stroke, fill, dashed)


def chequers(x: float, y: float, across: int, down: int, square: float, first: int = 0) -> Shape:
    """The dark squares of a strip of chessboard. The `first`, at the top left, is 0 or 1 along its row."""
    starts = ((row, (row + first) % 2) for row in range(down))
    dark = "".join(f"M{at} {row}" + "h1v1h-1zm2 0" * ((across + 1 - at) // 2) for row, at in starts)
    return Shape(dark, 0, 0.0, transform=f"translate({x:.2f} {y:.2f}) scale({square:.4f})")


@lru_cache(4096)
def line(*points: Point, radius: float = 0, stroke: float = 0.3, dashed: bool = False) -> Shape:
    """Straight pieces through the points, with the corners rounded by `radius`."""
    return Shape(_path(list(points), radius), stroke, None, dashed)


def arrow(*points: Point, radius: float = 0, stroke: float = 0.4) -> tuple[Shape, Shape]:
    """A line, and a head whose tip is the last point."""
    tip = points[-1]
    x, y = neck = _towards(tip, points[-2], _HEAD_LENGTH)
    spread = _HEAD_WIDTH / _HEAD_LENGTH / 2
    across, down = (tip[1] - y) * spread, (x - tip[0]) * spread
    head = _path([tip, (x + across, y + down), (x - across, y - down)], 0) + "Z"
    return line(*points[:-1], neck, radius=radius, stroke=stroke), Shape(head, 0, 0.0)


def _path(points: list[Point], radius: float) -> str:
    path = f"M{_at(points[0])}"
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        if radius:
            entry, exit = _towards(corner, before, radius), _towards(corner, after, radius)
            path += f"L{_at(entry)}Q{_at(corner)} {_at(exit)}"
        else:
            path += f"L{_at(corner)}"
    return f"{path}L{_at(points[-1])}"


def _towards(start: Point, end: Point, distance: float) -> Point:
    across, down = end[0] - start[0], end[1] - start[1]
    share = min(1.0, distance / (hypot(across, down) or 1))
    return start[0] + across * share, start[1] + down * share


def _at(point: Point) -> str:
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"
