"""The settings for reading an entry list, for shaping a handout, and for printing it."""

import re

from tablegen import limits
from tablegen.settings.declaration import Of, Row, Setting
from tablegen.settings.kinds import FLAG, Kind, choice, line_of_text, path, whole

_LISTS = ("names", "list")
_ROWS = Kind(str, "ROWS", repeats="\n")  # The list's reader makes sense of them, a line at a time.


def _columns(text: str) -> dict[str, str]:
    columns = {}
    for line in text.splitlines():
        field, equals, heading = line.partition("=")
        if not equals or not heading.strip():
            raise ValueError(f'"{line}" does not name a column. Write it as rating="Rapid Elo".')
        columns[field.strip()] = heading.strip().strip('"')
    return columns


LISTS = (
    Setting(
        "column",
        "Column",
        'Which column of the list is which, such as rating="Rapid Elo", club=D, rating=none or '
        "sheet=Juniors.",
        Kind(_columns, "FIELD=HEADING", repeats="\n"),
        Of.READING,
        sources=_LISTS,
    ),
    Setting(
        "enter",
        "Rows that play",
        'Rows of the list that are players, such as 3,5-7, or all for those in doubt. "3=Ann Lee 1500 bye 2" '
        "also corrects the row.",
        _ROWS,
        Of.READING,
        sources=_LISTS,
    ),
    Setting(
        "leave-out",
        "Rows to leave out",
        "Rows of the list that are not players, or all for those in doubt.",
        _ROWS,
        Of.READING,
        sources=_LISTS,
    ),
    Setting(
        "heading", "Rows that are headings", "Rows that start a section.", _ROWS, Of.READING, sources=_LISTS
    ),
    Setting(
        "encoding",
        "Encoding",
        "The text file's encoding, such as cp1250, if names come out wrong.",
        Kind(str.strip, "NAME"),
        Of.READING,
        sources=("list",),
        with_trf=True,
    ),
)


_FORMATS = ("pdf", "html", "xlsx", "text")
_PAPERS = ("a4", "letter", "a3", "tabloid")


def _formats(text: str) -> tuple[str, ...]:
    words = re.findall(r"[^\s,]+", text.lower())
    formats = [each for word in words for each in (_FORMATS[:3] if word == "all" else [word])]
    if not formats or not set(formats) <= set(_FORMATS):
        raise ValueError(f'"{text}" is not a format. Use {", ".join(_FORMATS)}, a comma list, or all.')
    return tuple(dict.fromkeys(formats))


def _newcomers(text: str) -> int | tuple[str, ...]:
    """A count, or names between commas. Semicolons take their place where a name has a comma."""
    if not any(map(str.isalpha, text)):
        return int(whole("a number of players", 1, limits.ROUND_ROBIN_PLAYERS).read(text))
    names = map(line_of_text("name").read, text.split(";" if ";" in text else ","))
    return tuple(filter(None, names))


PRINTING = (
    Setting("round", "Round", "Print only this round.", whole("a round", 1, 999), Of.HANDOUT),
    Setting(
        "by",
        "Order",
        "The order of the rows.",
        choice(("board", "number", "name", "place"), first_is_default=True),
        Of.HANDOUT,
    ),
    Setting("blank", "Blank", "Leave the names out, for pairing by hand.", FLAG, Of.HANDOUT),
    Setting(
        "explain",
        "Explain",
        "The director's sheet: score groups, colours due and floats.",
        FLAG,
        Of.HANDOUT,
        fits=lambda traits: traits.pairs_by_score,
        only_for="a Swiss",
        in_file_name="explained",
    ),
    Setting(
        "style",
        "Style",
        "The kind of Swiss wall chart.",
        choice(("us", "fide"), {"us": "US Chess", "fide": "FIDE"}),
        Of.HANDOUT,
        fits=lambda traits: traits.round_by_round,
        only_for="a Swiss or an event paired by hand",
        in_file_name="{}",
    ),
    Setting(
        "add",
        "Newcomers",
        'How many players join, or their names: "Ann Lee, Bo Chan" or "Lee, Ann; Chan, Bo". Default: show'
        " both 1 and 2.",
        Kind(
            _newcomers,
            "N|NAMES",
            lambda given: str(given if isinstance(given, int) else len(given)),
            repeats=";",
        ),
        Of.HANDOUT,
    ),
    Setting(
        "format",
        "Format",
        "pdf, html, xlsx, text (to the terminal), a comma list, or all for the first three. Default: pdf.",
        Kind(_formats, "FORMAT"),
        Of.PRINTING,
        common=True,
        short="f",
    ),
    Setting(
        "output",
        "Output",
        "A folder, or a file whose suffix picks the format. Default: output/.",
        path("PATH"),
        Of.PRINTING,
        common=True,
        short="o",
    ),
    Setting(
        "paper",
        "Paper",
        "The paper size. Default: a4, or the workbook's own.",
        choice(_PAPERS, first_is_default=True),
        Of.PRINTING,
        row=Row(note=f"{', '.join(_PAPERS)}."),
        common=True,
    ),
    Setting(
        "engine",
        "PDF engine",
        "What draws the PDF. Default: auto.",
        choice(("auto", "weasyprint", "typst"), {"weasyprint": "WeasyPrint"}, first_is_default=True),
        Of.PRINTING,
    ),
    Setting("css", "Stylesheet", "Your own stylesheet, for HTML and PDF.", path("FILE"), Of.PRINTING),
)
