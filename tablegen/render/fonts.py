"""The embedded fonts: how wide text is in them, and which characters they lack."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import fontpkg_fira_sans
import uharfbuzz as harfbuzz

from tablegen.caches import cached_for_the_job
from tablegen.render.assets import TEMPLATES


class FontFile(NamedTuple):
    family: str
    weight: int
    path: Path


_FIRA = Path(fontpkg_fira_sans.ROOT) / "files"
REGULAR = FontFile("Fira Sans", 400, _FIRA / "FiraSans-Regular.ttf")
BOLD = FontFile("Fira Sans", 600, _FIRA / "FiraSans-SemiBold.ttf")
MARKS = FontFile("Tablegen Marks", 400, TEMPLATES / "fonts" / "marks.ttf")
EMBEDDED = (REGULAR, BOLD, MARKS)

# Figures of equal width keep columns straight. Without ligatures, a name can be searched for in a PDF.
FEATURES = {"tnum": 1, "liga": 0}
_MOST_KERNING = 0.1  # Fira sets no two characters further apart than this, in ems.
# A character from a system font is given the room of a Chinese one, which few exceed.
_FOREIGN_EM = 1.02


@cache
def _face(path: Path) -> Any:
    return harfbuzz.Face(harfbuzz.Blob(path.read_bytes()))


@cache
def _font(file: FontFile) -> Any:
    return harfbuzz.Font(_face(file.path))


@cache
def _fira(bold: bool) -> Any:
    return _font(BOLD if bold else REGULAR)


@cached_for_the_job(50_000)
def ems(text: str, bold: bool = False) -> float:
    """The width of one line, in multiples of its type size."""
    if not text:
        return 0.0
    buffer = harfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    harfbuzz.shape(_fira(bold), buffer, FEATURES)
    if text.isascii() and text.isprintable():
        return float(sum([position.x_advance for position in buffer.glyph_positions]) / 1000)
    return float(
        sum(
            position.x_advance / 1000 if glyph.codepoint else _other_ems(text[glyph.cluster])
            for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        )
    )


class _Rooms(dict[str, float]):
    """The most that each character adds to a line, whatever follows it."""

    def __init__(self, bold: bool) -> None:
        self.bold = bold

    def __missing__(self, character: str) -> float:
        self[character] = room = ems(character, self.bold) + _MOST_KERNING
        return room


_ROOMS = _Rooms(bold=False), _Rooms(bold=True)


def most_ems(text: str, bold: bool = False) -> float:
    """A bound on `ems` that takes a tenth of its time. It settles most cells, which have room to spare."""
    return sum(map(_ROOMS[bold].__getitem__, text))


def _other_ems(character: str) -> float:
    if mark := _font(MARKS).get_nominal_glyph(ord(character)):
        return float(_font(MARKS).get_glyph_h_advance(mark) / 1000)
    return _FOREIGN_EM * (1.3 if unicodedata.category(character) == "So" else 1)  # Emoji are wider.


def subset(file: FontFile, characters: Iterable[str]) -> bytes:
    """The font with only these characters."""
    wanted = harfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    wanted.flags = harfbuzz.SubsetFlags.NO_HINTING | harfbuzz.SubsetFlags.NOTDEF_OUTLINE
    return bytes(wanted.subset(_face(file.path)).blob.data)


def foreign(characters: Iterable[str]) -> set[str]:
    """The visible characters that only a system font could draw."""
    return {
        character
        for character in characters
        if character.isprintable()
        and not any(_font(file).get_nominal_glyph(ord(character)) for file in (REGULAR, MARKS))
        and not unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    } | {character for character in characters if unicodedata.category(character) in ("Co", "Cn")}


def undrawable(characters: Iterable[str]) -> list[str]:
    """The characters that no font on this computer has."""
    lacking = foreign(set(characters))
    if lacking:
        import typst

        for each in typst.Fonts(include_embedded_fonts=False).fonts():
            # Apple's font of last resort claims every character, and draws boxes.
            if lacking and each.path and "LastResort" not in each.family.replace(" ", ""):
                font = harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(each.path), each.index))
                lacking = {character for character in lacking if not font.get_nominal_glyph(ord(character))}
    return sorted(lacking)
