"""Choosing a PDF engine. Both draw the same fitted pages."""

from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import StringIO

from tablegen.errors import Mistake, TablegenError
from tablegen.render.pages.fitted import Page
from tablegen.text.remedies import option


@cache
def has_pango() -> bool:
    """Whether WeasyPrint can run. Without Pango its import prints a banner and raises OSError."""
    try:
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            import weasyprint  # noqa: F401
    except OSError:
        return False
    return True


def engine_for(wanted: str, styled: bool) -> str:
    if wanted == "auto":
        return "weasyprint" if styled and has_pango() else "typst"
    if wanted == "weasyprint" and not has_pango():
        message = (
            "WeasyPrint needs the Pango library, which is not installed."
            f" {option('engine', lead='Leave out')}."
        )
        raise TablegenError(Mistake(message, option="engine"))
    return wanted


def draw(title: str, pages: Sequence[Page], shown: set[str], engine: str, css: str = "") -> bytes:
    if engine == "typst":
        from tablegen.render import typst_pdf

        return typst_pdf.render(title, pages, shown)
    from tablegen.render import weasyprint_pdf

    return weasyprint_pdf.render(title, pages, css)
