"""Fitted pages as PDF, by WeasyPrint, which reads the user's own style sheet."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from tablegen.render import html
from tablegen.render.pages.even_parts import even_parts
from tablegen.render.pages.fitted import Page, cell_count

if TYPE_CHECKING:
    from tablegen.render.typst_pdf import Leaf

# WeasyPrint holds about 25 kB a cell until it has finished, so a longer job is drawn in parts.
CELLS_AT_ONCE = 20_000
_MM_PER_PIXEL = 25.4 / 96


def render(title: str, pages: Sequence[Page], css: str) -> bytes:
    sizes = [cell_count(page.pieces) for page in pages]
    if sum(sizes) <= CELLS_AT_ONCE:
        with _laid_out(title, pages, css) as document:
            return bytes(document.write_pdf(pdf_tags=True))
    from tablegen.render.typst_pdf import bind

    parts = even_parts(sizes, CELLS_AT_ONCE / 2)
    return bind(title, (_part(title, pages[part.start : part.stop], css) for part in parts))


@contextmanager
def _laid_out(title: str, pages: Sequence[Page], css: str) -> Iterator[Any]:
    # The page imports every module at its start, and these two cannot be imported without Pango.
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    fonts = FontConfiguration()
    try:
        yield HTML(string=html.render(title, pages, css, screen=False)).render(fonts)
    finally:
        # It removes its temporary folder only when collected, and the command exits without collecting.
        fonts.__del__()


def _part(title: str, pages: Sequence[Page], css: str) -> "tuple[bytes, list[Leaf]]":
    """The leaves are as WeasyPrint made them, since a style sheet may change their size and number."""
    from tablegen.render.typst_pdf import Leaf

    gc.collect()  # The boxes of the part before refer to each other.
    with _laid_out(title, pages, css) as document:
        leaves, called = [], pages[0].sheet.title
        for page in document.pages:
            bookmark = next((label for _, label, *_ in page.bookmarks), None)
            called = bookmark or called
            leaves.append(Leaf(page.width * _MM_PER_PIXEL, page.height * _MM_PER_PIXEL, called, bookmark))
        return document.write_pdf(), leaves
