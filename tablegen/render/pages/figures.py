"""Scaling a figure, and breaking its labels into lines."""

from collections.abc import Iterable

from tablegen.caches import cached_for_the_job
from tablegen.layout.document import Figure, Label
from tablegen.render.pages.fitted import FittedFigure
from tablegen.render.pages.lines import confine
from tablegen.render.styles import line_height


def fit_figure(figure: Figure, width: float, height: float, zoom: float) -> FittedFigure:
    scale = min(zoom, width / figure.width, height / figure.height)
    labels = fitted_labels(figure.labels)
    return FittedFigure(
        figure.width * scale, figure.height * scale, scale, figure.shapes, labels, figure.description
    )


def fitted_labels(labels: Iterable[Label]) -> list[Label]:
    return [line for label in labels if label.text for line in _lines(label)]


@cached_for_the_job(5_000)  # Stationery has most of its labels on every page.
def _lines(label: Label) -> list[Label]:
    lines, size = confine(label.text, label.width or float("inf"), label.size, label.bold, label.lines)
    if lines == (label.text,) and size == label.size and not label.height:
        return [label]
    if label.height and len(lines) * line_height(size) > label.height:
        width, smaller = label.width or float("inf"), label.height / line_height(len(lines))
        ways = (
            confine(label.text, width, own, label.bold, most) for own, most in ((label.size, 1), (smaller, 2))
        )
        lines, size = max(
            (way for way in ways if len(way[0]) == 1 or way[1] <= smaller), key=lambda way: way[1]
        )
    step = line_height(size) * (-0.95 if label.turned else 0.95)
    first = label.y - step * (len(lines) - 1) / 2
    return [label._replace(text=line, y=first + step * at, size=size) for at, line in enumerate(lines)]
