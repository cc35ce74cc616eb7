"""Breaking text into lines. It is done here, once, so that every engine prints the same lines."""

import re
from itertools import repeat

from tablegen.render.fonts import ems, most_ems
from tablegen.render.pages.fitted import FittedText
from tablegen.render.styles import MM_PER_POINT, line_height

_SHRINK = 0.86  # The most that a name gives up to stay on one line.
_SHRINK_A_WORD = 0.6  # And to keep a word whole.
_PLACES_TO_BREAK = re.compile(r"(?<= )(?! )|(?<=\w\w-)(?=[^\W\d])")


def width_of(text: str, size: float, bold: bool = False) -> float:
    return ems(text, bold) * size * MM_PER_POINT


def wrap(text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """Lines broken at spaces and hyphens, and inside a word only if it is wider than a line."""
    lines = []
    for paragraph in text.split("\n"):
        if width_of(paragraph, size, bold) <= width:
            lines.append(paragraph)
            continue
        line = ""
        for word in _PLACES_TO_BREAK.split(paragraph):
            for part in word if width_of(word.rstrip(), size, bold) > width else [word]:
                if line and width_of((line + part).rstrip(), size, bold) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += part
        lines.append(line.rstrip())
    return tuple(lines)


def squeeze(text: str, width: float, size: float, bold: bool = False) -> tuple[tuple[str, ...], float]:
    """Lines and type size for a box that can grow taller: shrink a little, or else wrap."""
    lines = tuple(text.split("\n"))
    if most_ems(text, bold) * size * MM_PER_POINT <= width:
        return lines, size
    natural = max(map(ems, lines, repeat(bold))) * size * MM_PER_POINT
    if natural <= width:
        return lines, size
    if width / natural >= _SHRINK:
        return lines, _rounded_down(size * width / natural)
    # Smaller type is a lesser evil than a word cut in two.
    longest = max(
        width_of(word.strip(), size, bold) for word in _PLACES_TO_BREAK.split(text.replace("\n", " "))
    )
    size = _rounded_down(size * max(_SHRINK_A_WORD, min(_SHRINK, width / longest)))
    return wrap(text, width, size, bold), size


def confine(
    text: str, width: float, size: float, bold: bool, most_lines: int
) -> tuple[tuple[str, ...], float]:
    """Lines and type size for a box that cannot grow: shrink until `most_lines` are enough."""
    lines, size = squeeze(text, width, size, bold)
    while len(lines) > most_lines and len(lines) > text.count("\n") + 1 and size > 1:
        size = _rounded_down(size * 0.95)
        lines = wrap(text, width, size, bold)
    return lines, size


def paragraph(text: str, width: float, size: float, bold: bool = False) -> FittedText:
    return set_lines(wrap(text, width, size, bold) if text else (), size, bold)


def set_lines(lines: tuple[str, ...], size: float, bold: bool = False) -> FittedText:
    return FittedText(lines, size, bold, len(lines) * line_height(size))


def _rounded_down(size: float) -> float:
    return int(size * 10) / 10
