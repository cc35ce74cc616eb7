"""What the stationery shares: ornaments in plain black, which any printer draws sharply, and plain cards."""

from math import cos, radians, sin

from tablegen.layout.document import Column, Drawing, Panel, Role, Shape, Table
from tablegen.layout.shapes import box, chequers, line

GREY = 0.3  # Of small print.

# About 24 high, around the origin: cross, head, collar, stem and foot.
_KING = (
    "M-.8-12h1.6v1.8h1.8v1.6h-1.8v2h-1.6v-2h-1.8v-1.6h1.8z"
    "M-4.7-5.1Q0-7.4 4.7-5.1L2.6 0h-5.2z"
    "M-3.8 .6h7.6v1.3h-7.6z"
    "M-2.2 2.5h4.4Q2.4 6.5 4.8 8.8h-9.6Q-2.4 6.5-2.2 2.5z"
    "M-6 9.4h12v2.2h-12z"
)
_LEAF = "M0 0Q2.2-1.9 5.6 0Q2.2 1.9 0 0z"
_WREATH_RADIUS = 16


def band(left: float, right: float, y: float, square: float) -> list[Shape]:
    """Two rows of about that `square`, from left to right, with their middle at y."""
    count = round((right - left) / square) // 2 * 2 + 1
    square = (right - left) / count
    return [
        chequers(left, y - square, count, 2, square),
        box(left, y - square, right - left, 2 * square, stroke=0.15),
    ]


def divider(x: float, y: float, reach: float) -> list[Shape]:
    """A fine line each side of three diamonds."""
    diamonds = "".join(
        f"M{x + offset - size:.2f} {y:.2f}l{size} -{size}l{size} {size}l-{size} {size}z"
        for offset, size in ((-3.4, 0.9), (0, 1.6), (3.4, 0.9))
    )
    return [
        Shape(diamonds, 0, 0.0),
        *(line((x + way * 6.5, y), (x + way * reach, y), stroke=0.2) for way in (-1, 1)),
    ]


def king_in_laurels() -> Drawing:
    """About 42 across, around the origin."""
    shapes = [Shape(_KING, 0, 0.0, transform="translate(0 -1) scale(.86)")]
    for mirror in ("", "scale(-1 1) "):
        angles = range(74, -53, -14)  # From the foot up the right side.
        for angle in angles:
            for lean in (-24, 34) if angle != angles[-1] else (0,):
                place = f"{mirror}translate({_on_wreath(angle)}) rotate({angle - 96 + lean}) scale(.92)"
                shapes.append(Shape(_LEAF, 0, 0.0, transform=place))
        stem = f"M-4 17.6Q0 16.4 {_on_wreath(74)}A{_WREATH_RADIUS} {_WREATH_RADIUS} 0 0 0 {_on_wreath(-52)}"
        shapes.append(Shape(stem, 0.3, transform=mirror.strip()))
    return Drawing(shapes)


def _on_wreath(angle: float) -> str:
    return f"{_WREATH_RADIUS * cos(radians(angle)):.2f} {_WREATH_RADIUS * sin(radians(angle)):.2f}"


def centred(*lines: tuple[str, float]) -> Panel:
    """A card for a spreadsheet or a terminal: each text in its type size. An empty one is room for a pen."""
    return [
        Table([Column("", 60, Role.TOTAL if size > 20 else Role.NUMBER)], [[text]], size=size, stretch=3)
        for text, size in lines
    ]
