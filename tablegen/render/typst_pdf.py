"""Fitted pages as PDF, by Typst. It is fed JSON, so a name is never read as markup."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, cast

import typst

from tablegen.layout.document import Picture, Shape
from tablegen.render import fonts, styles, svg
from tablegen.render.assets import TEMPLATES
from tablegen.render.pages.even_parts import even_parts
from tablegen.render.pages.fitted import (
    FittedFigure,
    FittedTable,
    FittedText,
    Page,
    Placed,
    cell_count,
    pictures_of,
)
from tablegen.render.strokes_and_runs import (
    DESCENT,
    REACH,
    Lettering,
    Numbered,
    Skeleton,
    rows_of,
    ruling,
    skeleton,
)
from tablegen.text import language

# Typst holds about 10 kB a cell until it has finished, so a longer job is drawn in parts.
CELLS_AT_ONCE = 70_000
# Tags for cells treble the time, so a longer job tags only its headings and text, in the order of reading.
CELLS_TAGGED = 2_000

Json = dict[str, Any]


class _Tables:
    """Describes the tables and figures of one file, and keeps what they have in common."""

    def __init__(self, *, tagged: bool) -> None:
        self._tagged = tagged
        self._lettering = Lettering()
        self._skeletons: Numbered[Skeleton] = Numbered()
        self._shapes: Numbered[tuple[str, tuple[Shape, ...]]] = Numbered()

    def table(self, table: FittedTable) -> Json:
        ruled = {"ruling": self._skeletons[skeleton(table)]}
        rows, heights = rows_of(table)
        if not self._tagged:
            return ruled | {"runs": self._lettering.of_rows(rows, table.widths, heights, table.size)}
        cells = []
        for row, height in zip(rows, heights, strict=True):
            widths = iter(table.widths)
            for cell in row:
                runs = self._lettering.of_rows([[cell]], islice(widths, cell.span), [height], table.size)
                cells.append((cell.span, runs))
        head = len(table.head)
        return ruled | {
            "widths": table.widths,
            "heights": heights,
            "head": cells[:head],
            "cells": cells[head:],
        }

    def figure(self, figure: FittedFigure) -> Json:
        return {
            "width": figure.width,
            "height": figure.height,
            "description": figure.description,
            "shapes": self._shapes[svg.view_box(figure), tuple(figure.shapes)],
            "runs": self._lettering.of_figure(figure, turned=False),
            "turned": self._lettering.of_figure(figure, turned=True),
        }

    def in_common(self) -> Json:
        return {
            "looks": list(self._lettering.looks),
            "rulings": list(map(ruling, self._skeletons)),
            "shapes": [svg.image(*each) for each in self._shapes],
        }


class Leaf(NamedTuple):
    """A page of a job that is drawn in parts. The binding adds its `pictures`, and stores each only once."""

    width: float
    height: float
    title: str
    bookmark: str | None
    pictures: Sequence[Json] = ()
    bare: bool = False


def render(title: str, pages: Sequence[Page], shown: set[str]) -> bytes:
    """`shown` has every character on the pages."""
    available = _fonts_for(shown)
    sizes = [cell_count(page.pieces) for page in pages]
    if sum(sizes) <= CELLS_AT_ONCE:
        return _draw(title, pages, available, whole=True)
    pictures = pictures_of(pages)
    # Typst keeps what it has laid out for ten more runs, so the parts are small.
    parts = (pages[part.start : part.stop] for part in even_parts(sizes, CELLS_AT_ONCE / 35))
    drawn = (
        (_draw(title, part, available, whole=False), [_leaf(page, pictures) for page in part])
        for part in parts
    )
    return bind(title, drawn, pictures)


def _fonts_for(shown: set[str]) -> typst.Fonts:
    return typst.Fonts(
        # Searching the system's fonts can take longer than the whole job.
        include_system_fonts=bool(fonts.foreign(shown)),
        include_embedded_fonts=False,
        font_paths=[fonts.REGULAR.path.parent, fonts.MARKS.path.parent],
    )


def _draw(title: str, pages: Sequence[Page], available: typst.Fonts, *, whole: bool) -> bytes:
    """A part that is not the `whole` leaves its pictures to the binding, which stores each only once."""
    tables = _Tables(tagged=whole and sum(cell_count(page.pieces) for page in pages) <= CELLS_TAGGED)
    pictures = pictures_of(pages) if whole else []
    content = {
        "title": title,
        "measures": styles.MEASURES._asdict(),
        "leading": styles.LEADING,
        "descent": DESCENT,
        "reach": REACH,
        "features": fonts.FEATURES,
        "pages": [_page(page, tables, pictures) for page in pages],
        "pictures": _files(pictures),
    }
    return _compile("pages.typ", content | tables.in_common(), available, tagged=whole)


def bind(
    title: str, parts: Iterable[tuple[bytes, Sequence[Leaf]]], pictures: Sequence[Picture] = ()
) -> bytes:
    """Join PDF files, each given with its pages. The tags name the pages but not their cells."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        leaves = []
        for number, (data, own) in enumerate(parts):
            Path(folder, f"{number}.pdf").write_bytes(data)
            leaves += [
                leaf._asdict() | {"file": f"/{number}.pdf", "page": at} for at, leaf in enumerate(own, 1)
            ]
        corner = styles.MEASURES.margin, styles.MEASURES.top
        content = {"title": title, "pages": leaves, "pictures": _files(pictures), "corner": corner}
        return _compile("binding.typ", content, _fonts_for(set()), tagged=True, root=folder)


def _leaf(page: Page, pictures: Sequence[Picture]) -> Leaf:
    sheet, frame = page.sheet, page.frame
    return Leaf(
        frame.width, frame.height, sheet.title, _bookmark(page), _placed(page, pictures), bool(sheet.artwork)
    )


def _compile(
    template: str, content: Json, available: typst.Fonts, *, tagged: bool, root: str | None = None
) -> bytes:
    content = content | {"language": language().split("-")}
    data = json.dumps(content, ensure_ascii=False, check_circular=False, separators=(",", ":"))
    compiler = typst.Compiler(root=root, font_paths=available, sys_inputs={"data": data})
    return cast(bytes, compiler.compile((TEMPLATES / template).read_bytes(), pdf_tags=tagged))


def _bookmark(page: Page) -> str | None:
    return (page.sheet.bookmark or page.sheet.title) if page.first else None


def _page(page: Page, tables: _Tables, pictures: Sequence[Picture]) -> Json:
    top = 0 if page.sheet.artwork else styles.MEASURES.heading + styles.MEASURES.under_heading
    return page.frame._asdict() | {
        "bookmark": _bookmark(page),
        "folio": page.folio,
        "bare": bool(page.sheet.artwork),
        "pictures": _placed(page, pictures),
        "pieces": list(_positioned(page.pieces, 0, top, page.frame.body_width, tables)),
    }


def _placed(page: Page, pictures: Sequence[Picture]) -> list[Json]:
    """The page's pictures. `source` is the place among the `pictures`, or None for one that is left out."""
    return [
        each._asdict()
        | {"source": pictures.index(each.source) if pictures else None, "side": each.source.side}
        for each in page.frame.pictures
    ]


def _files(pictures: Sequence[Picture]) -> list[Json]:
    return [{"data": list(each.data), "description": each.description} for each in pictures]


def _positioned(
    pieces: Sequence[Placed], x: float, top: float, width: float, tables: _Tables
) -> Iterator[tuple[float, float, Json]]:
    """Every piece with its place on the page, those inside panels too."""
    for piece, offset, _ in pieces:
        y = top + offset
        if isinstance(piece, FittedText):
            yield x, y, {"text": piece}
        elif isinstance(piece, FittedTable):
            yield x, y, tables.table(piece)
        elif isinstance(piece, FittedFigure):
            yield x + (width - piece.width) / 2, y, tables.figure(piece)
        else:
            for index, panel in enumerate(piece.panels):
                left = x + index * (piece.width + piece.gap)
                if piece.cut:
                    yield left, y, {"width": piece.width, "height": piece.height}
                yield from _positioned(panel, left + piece.padding, y + piece.padding, piece.width, tables)
