"""A figure's lines and boxes as SVG, for both the web page and Typst."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from tablegen.layout.document import Shape
from tablegen.render.pages.fitted import FittedFigure

# Digits are about 0.69 em high, so text centred on a point has its baseline this far below it.
BASELINE_DROP = 0.345


def grey(level: float | None) -> str:
    return "none" if level is None else "#" + f"{round(level * 255):02x}" * 3


def paths(shapes: Iterable[Shape]) -> str:
    return "".join(
        f'<path d="{shape.path}" fill="{grey(shape.fill)}"'
        + (f' stroke="#000" stroke-width="{shape.stroke:g}" stroke-linejoin="round"' if shape.stroke else "")
        + (f' transform="{shape.transform}"' if shape.transform else "")
        + (' stroke-dasharray="1.2 1"/>' if shape.dashed else "/>")
        for shape in _joined(shapes)
    )


def _joined(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Neighbouring lines of one kind as a single path, which is quicker to draw."""
    for (stroke, fill, *rest), alike in groupby(shapes, lambda shape: shape[1:]):
        if fill is None:
            yield Shape._make(("".join([shape.path for shape in alike]), stroke, fill, *rest))
        else:
            yield from alike


def view_box(figure: FittedFigure) -> str:
    return f"0 0 {figure.width / figure.scale:.2f} {figure.height / figure.scale:.2f}"


def image(view_box: str, shapes: Iterable[Shape]) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{paths(shapes)}</svg>'
