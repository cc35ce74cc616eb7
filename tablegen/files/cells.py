"""A file's bytes as text, or as the cells of its sheets."""

from collections.abc import Callable, Collection
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any

from tablegen.errors import Mistake, TablegenError
from tablegen.files.column_letters import column_letter as column_letter
from tablegen.files.disk import check_size
from tablegen.text.remedies import option

Cell = str | int | float | bool | date | time | timedelta

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"
_MOST_CELLS = 5_000_000
# Names are not prose, and on even odds chardet takes most Spanish lists for Polish: Núñez becomes Núńez.
# The last two win some short lists, though no spreadsheet of today writes them.
_ODDS: dict[str | None, float] = {"cp1252": 1.6, "mac-latin2": 0, "koi8-r": 0}


def is_spreadsheet(data: bytes) -> bool:
    """Whether the file starts as xlsx, ods or xls does, whatever its name says."""
    return data.startswith((_ZIP, _OLE))


def is_titled(title: str, name: str) -> bool:
    """Whether a sheet's title is this name, whatever its case and the spaces around it."""
    return title.strip().lower() == name.lower()


def sheets(data: bytes, name: str, *, hidden: bool | Collection[str] = True) -> dict[str, list[list[Cell]]]:
    """As `Spreadsheet.read`. `hidden` says which hidden sheets are read too: all, none, or those titles."""
    return Spreadsheet(data, name).read(
        lambda title, shown: shown or (hidden if isinstance(hidden, bool) else title in hidden)
    )


class Spreadsheet:
    """An xlsx, ods or xls file. It is opened once, however often sheets are read from it."""

    def __init__(self, data: bytes, name: str) -> None:
        check_size(data, name)
        self._data, self._name = data, name
        self._book: Any = None

    def read(self, wanted: Callable[[str, bool], bool]) -> dict[str, list[list[Cell]]]:
        """The rows of each worksheet that is `wanted`, by its title and by whether it is shown.

        Rows count from A1 and are all of one length. An empty cell is "", a number is usually a float, and
        an error is its text, such as "#REF!".
        """
        import python_calamine as calamine

        from tablegen.files import extents

        data, name = self._data, self._name
        found: dict[str, list[list[Cell]]] = {}
        try:
            if data.startswith(_OLE):
                extent = extents.first_too_large_xls(data, _MOST_CELLS)
            else:
                extent = extents.first_too_large(data, _MOST_CELLS, wanted)
            if extent:
                raise _too_far(*extent, name)
            self._book = self._book or calamine.CalamineWorkbook.from_filelike(BytesIO(data))
            for about in self._book.sheets_metadata:
                shown = about.visible == calamine.SheetVisibleEnum.Visible
                if about.typ != calamine.SheetTypeEnum.WorkSheet or not wanted(about.name, shown):
                    continue
                sheet = self._book.get_sheet_by_name(about.name, load_merged_cells=False)
                found[about.name] = rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                for row in rows:
                    if calamine.CellError in map(type, row):
                        row[:] = [
                            each.value if isinstance(each, calamine.CellError) else each for each in row
                        ]
        except calamine.PasswordError:
            raise TablegenError(Mistake("The file has a password. Save a copy without one.", name)) from None
        except (TablegenError, KeyboardInterrupt, SystemExit):
            raise
        except BaseException:  # A damaged file can make calamine panic, and a panic is no Exception.
            message = "This is not a spreadsheet, or it is damaged. Save it again as xlsx or CSV."
            raise TablegenError(Mistake(message, name)) from None
        return found


def _too_far(rows: int, columns: int, place: str) -> TablegenError:
    message = (
        f"A sheet reaches to {column_letter(columns - 1)}{rows}, past the limit of {_MOST_CELLS:,} cells."
        " Delete what lies far outside the table; Ctrl+End goes there."
    )
    return TablegenError(Mistake(message, place))


def text(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text without a byte order mark. Line ends are left as they are."""
    return decoded(data, name, encoding)[0]


def decoded(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    check_size(data, name)
    encoding = encoding or _likeliest_encoding(data)
    if not encoding:
        raise TablegenError(Mistake("This is neither text nor a spreadsheet. Save it as CSV or xlsx.", name))
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except LookupError:
        message = f'"{encoding}" is not an encoding. Try utf-8, utf-16, cp1252 or cp1250.'
        raise TablegenError(Mistake(message, option="encoding")) from None
    except ValueError:
        message = (
            f"The file is not {encoding} text. Name its encoding with {option('encoding')}, or save it as"
            " UTF-8."
        )
        raise TablegenError(Mistake(message, name, "encoding")) from None


def _likeliest_encoding(data: bytes) -> str | None:
    import chardet

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
        max_bytes=len(data),
        prefer_superset=True,
        compat_names=False,
    )
    best = max(guesses, key=lambda guess: guess["confidence"] * _ODDS.get(guess["encoding"], 1))
    return best["encoding"]
