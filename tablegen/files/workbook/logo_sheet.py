"""The workbook's Logo sheet, whose first picture is the event's logo."""

import posixpath
from io import BytesIO
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError, fromstring

from tablegen.errors import TablegenError
from tablegen.event.logos import Logo
from tablegen.files.cells import is_titled
from tablegen.files.workbook.archive import Archive
from tablegen.files.workbook.mistakes_found import Findings

if TYPE_CHECKING:
    from openpyxl import Workbook

SHEET = "Logo"
_EXPLANATION = "This picture heads every sheet. Delete it for no logo, or put another picture in its place."
_SHOWN_HEIGHT = 120  # Pixels.


def read_logo(archive: Archive, findings: Findings) -> Logo | None:
    """A picture that will not do is only a notice, so that rounds can be paired."""
    title = _title_among(list(archive.parts))
    drawings = _linked(archive, archive.parts[title], "drawing") if title else []
    pictures = [picture for drawing in drawings for picture in _linked(archive, drawing, "image")]
    if not pictures:
        return None
    from tablegen.edits.logo_pictures import logo_from

    if len(pictures) > 1:
        findings.notice(findings.place(title), "Only one picture can be the logo. Delete the others.")
    try:
        return logo_from(archive.read(pictures[0]), title)
    except TablegenError as error:
        findings.notice(findings.place(title), error.mistakes[0].message)
        return None


def _title_among(titles: list[str]) -> str:
    return next((title for title in titles if is_titled(title, SHEET)), "")


def _linked(archive: Archive, part: str, kind: str) -> list[str]:
    """The parts of that kind, inside the file, to which a part refers."""
    folder, name = posixpath.split(part)
    names = archive.zip.namelist()
    try:
        links = fromstring(archive.read(own)) if (own := f"{folder}/_rels/{name}.rels") in names else ()
    except ParseError:
        return []
    targets = (link.get("Target", "") for link in links if link.get("Type", "").endswith(f"/{kind}"))
    found = (posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/") for target in targets)
    return [each for each in found if each in names]


def write_logo(book: "Workbook", logo: Logo | None, paper: str) -> None:
    """Replace the sheet's pictures. Whatever else the director has put there stays."""
    from openpyxl.drawing.image import Image

    from tablegen.files.workbook import cell_styles

    title = _title_among(book.sheetnames)
    tab = book[title] if title else cell_styles.new_sheet(book, SHEET, paper, "")
    if not title:
        tab["A1"] = _EXPLANATION
    tab._images.clear()  # type: ignore[attr-defined]
    if logo:
        image = Image(BytesIO(logo.png))
        image.width, image.height = round(_SHOWN_HEIGHT * logo.aspect), _SHOWN_HEIGHT
        tab.add_image(image, "A3")
