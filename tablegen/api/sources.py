"""From a SOURCE to events: a count, a range, an entry list, a workbook or a TRF file."""

import re
import sys
from contextlib import suppress
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tablegen import director, limits, systems
from tablegen.api.later_options import with_later_options
from tablegen.api.options import Options
from tablegen.api.section_options import own_rules
from tablegen.caches import empty_caches
from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Event, Player, Rules, Section
from tablegen.files import cells, disk
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.text.phrases import named
from tablegen.text.remedies import option

if TYPE_CHECKING:
    from tablegen.files.entries import EntryList
    from tablegen.files.workbook.reading import Reading

COUNT = re.compile(r"\s*(-?[0-9]{1,9})\s*(?:([-–]|[xXv×])\s*([0-9]{1,9}))?\s*")
_PIPED = "standard input"
_LONGEST_BOOK = 100_000  # Games; a book of every size from 2 to 80 is within it.


class File(NamedTuple):
    """A file's name and contents, from a disk, a pipe or a web page."""

    name: str
    data: bytes
    path: Path | None = None


Source = int | str | PathLike[str] | File | Event


class Loaded(NamedTuple):
    """There are several `events` only for a range. `stem` starts the names of the files made from them."""

    events: tuple[Event, ...]
    kind: Literal["count", "list", "workbook", "kit", "trf", "event"]
    stem: str
    notices: tuple[str, ...] = ()
    file: File | None = None
    workbook: "Reading | None" = None

    def completed(self, options: Options) -> Options:
        """The options, with a workbook's own paper size where none was asked for."""
        return Options({"paper": self.workbook.settings.paper, **options}) if self.workbook else options

    @property
    def event(self) -> Event:
        if len(self.events) > 1:
            raise TablegenError("A range makes a book of handouts. For this, give one number of players.")
        return self.events[0]

    @property
    def workbook_name(self) -> str:
        """What a new workbook is called, unless that is the name of the file it is made from."""
        name = f"{self.stem}.xlsx"
        return f"{self.stem}-event.xlsx" if self.file and Path(self.file.name).name == name else name


def load(source: Source, options: Options, handout: str = "", *, carry: bool = True) -> Loaded:
    """The source as events, with the options applied. For some handouts a count is the number of copies.

    Events that will be neither stored nor exported need not `carry` what else a TRF file says.
    """
    empty_caches()  # A job begins here.
    count = COUNT.fullmatch(str(source)) if isinstance(source, int | str) else None
    if count and handout in HANDOUTS and HANDOUTS[handout].counts_copies and count[2] in (None, "-", "–"):
        loaded = _copies(int(count[1]), int(count[3]) if count[3] else None, options)
    else:
        loaded = _load(source, options, carry)
    if "logo" in options:
        loaded = with_logo(loaded, File(str(options["logo"]), disk.read(options["logo"])))
    if "tiebreaks" in options:
        from tablegen.scoring.tiebreaks import tiebreaks_for

        # Codes that do not fit the system are refused now, and not only when there are results to rank.
        for section in loaded.events[0].sections:
            tiebreaks_for(section)
    if "team-by" in options and loaded.kind != "count":
        from tablegen.scoring.team_scores import check_teams

        check_teams(loaded.events[0].sections)
    return _with_prizes(loaded, options["prizes"]) if "prizes" in options else loaded


def with_logo(loaded: Loaded, picture: File) -> Loaded:
    from tablegen.edits.logo_pictures import logo_from

    logo = logo_from(picture.data, picture.name)
    return loaded._replace(events=tuple(replace(event, logo=logo) for event in loaded.events))


def _copies(first: int, last: int | None, options: Options) -> Loaded:
    """A section without games, which has a nameless entry for each copy. A range numbers its boards."""
    count = first if last is None else last - first + 1
    if not 1 <= count <= limits.COPIES or first < 1:
        raise TablegenError(f"Give how many to print, from 1 to {limits.COPIES:,}, or a range such as 21-40.")
    first_board = options.rules.first_board or 1 if last is None else first
    section = Section("", options.rules, tuple(Player(at, at) for at in range(1, count + 1)), (), first_board)
    event = options.describing(Event("", (section,), options.dates([options.rules])))
    return Loaded((event,), "count", str(first) if last is None else f"{first}-{last}")


def _with_prizes(loaded: Loaded, path: Path) -> Loaded:
    """The prizes in that file take the place of any that the source has."""
    from tablegen.files import prize_table
    from tablegen.scoring.prizes import checks

    prizes = prize_table.read(disk.read(path), str(path))
    events = tuple(replace(event, prizes=prizes) for event in loaded.events)
    refuse(checks.mistakes(events[0]))
    return loaded._replace(events=events, notices=(*loaded.notices, *checks.doubts(events[0])))


def _load(source: Source, options: Options, carry: bool) -> Loaded:
    if isinstance(source, Event):
        return Loaded((with_later_options(source, options, "event"),), "event", "event")
    if isinstance(source, int | str) and (count := COUNT.fullmatch(str(source))):
        return _blank(count, options)
    return _from_file(source if isinstance(source, File) else _read(fspath(source)), options, carry)  # type: ignore[arg-type]


def _read(name: str) -> File:
    if name == "-":
        return File(_PIPED, sys.stdin.buffer.read(limits.FILE_BYTES + 1))
    path = Path(name).expanduser()
    if not path.suffix and not path.exists():
        message = f'"{name}" is neither a number nor a file. Give a count such as 10, or an entry list.'
        raise TablegenError(Mistake(message, option="source"))
    return File(name, disk.read(path), path)


def _blank(count: re.Match[str], options: Options) -> Loaded:
    """Events without names, from a count, a range of counts or two team sizes."""
    first, between, last = int(count[1]), count[2], int(count[3] or count[1])
    rules = options.rules
    if max(first, last) > limits.ENTRIES:
        raise TablegenError(f"{max(first, last):,} players are too many. {limits.STATED}")
    if between and between not in "-–":
        if options.get("system", systems.TWO_TEAMS) is not systems.TWO_TEAMS:
            raise TablegenError(
                f"{count[0]} means two teams. {option('system', 'scheveningen', lead='Use')}, or one number."
            )
        rules = rules._replace(system=systems.TWO_TEAMS)
        fields = [_teams(first, last)]
    elif first > last:
        raise TablegenError(f"The range {count[0]} runs backwards. Write it as {last}-{first}.")
    elif first < last and sum(size * size // 2 for size in range(first, last + 1)) > _LONGEST_BOOK:
        raise TablegenError(f"That book is over the limit of {_LONGEST_BOOK:,} games. Print a shorter range.")
    elif rules.traits.two_teams:
        fields = [_teams((size + 1) // 2, size // 2) for size in range(first, last + 1)]
    else:
        fields = [[Player(at + 1) for at in range(size)] for size in range(first, last + 1)]
    started = [_start(players, rules, options) for players in fields]
    sizes: dict[str, list[int]] = {}
    for players, step in zip(fields, started, strict=True):
        for notice in dict.fromkeys(step.notices):
            sizes.setdefault(notice, []).append(len(players))
    notices = tuple(
        notice if len(own) == len(fields) else f"For {named('size', own)}: {notice}"
        for notice, own in sizes.items()
    )
    size = re.sub(r"\D+", "-" if len(fields) > 1 else "x", count[0].strip())
    return Loaded(tuple(step.after for step in started), "count", f"{rules.system}-{size}", notices)


def _teams(first: int, second: int) -> list[Player]:
    return [Player(at + 1, club="A" if at < first else "B") for at in range(max(first, 0) + second)]


def _start(players: list[Player], rules: Rules, options: Options) -> Step[Event]:
    step = director.start(players, rules, dates=options.dates([rules]), section_rules=own_rules(options))
    return Step(options.describing(step.after), step.notices)


def kind_of(file: File) -> Literal["list", "workbook", "kit", "trf"]:
    """What a file is, whatever its name. One that is empty or too large is refused."""
    disk.check_size(file.data, file.name)
    if cells.is_spreadsheet(file.data):
        from tablegen.files import workbook

        if workbook.looks_like(file.data):
            return "workbook"
        from tablegen.files import kit

        return "kit" if kit.looks_like(file.data) else "list"
    if b"001 " in file.data.replace(b"\0", b""):  # Spares an entry list the import of the TRF modules.
        from tablegen.files import trf

        return "trf" if trf.looks_like(file.data) else "list"
    return "list"


def _from_file(file: File, options: Options, carry: bool) -> Loaded:
    kind = kind_of(file)
    stem = Path(file.name).stem if file.name != _PIPED else "list"
    encoding = options.get("encoding")
    if kind == "workbook":
        from tablegen.files import workbook

        reading = workbook.read(file.data, file.name)
        event = with_later_options(reading.event, options, kind)
        return Loaded((event,), kind, stem, reading.notices, file, reading)
    if kind == "kit":
        from tablegen.files.kit import reading as kit

        return Loaded(
            (with_later_options(kit.read(file.data, file.name), options, kind),), kind, stem, file=file
        )
    if kind == "trf":
        from tablegen.files import trf

        step = trf.read(file.data, file.name, encoding=encoding, carry=carry)
        return Loaded((with_later_options(step.after, options, kind),), kind, stem, step.notices, file)
    from tablegen.files import entries
    from tablegen.player_columns import with_declared_columns

    if cells.is_spreadsheet(file.data):
        from tablegen.files import own_handouts

        own_handouts.refuse(file.data, file.name)
    listed = entries.read(file.data, file.name, **_list_options(file, options))
    step = _start([with_declared_columns(each, file.name) for each in listed.players], options.rules, options)
    notices = [listed.summary, *listed.notices, *step.notices]
    if listed.teams and options.rules.traits.all_play_all and not options.rules.teams:
        notices.append(
            f"These look like teams. For a league, with Home and Away, {option('teams', lead='add')}."
        )
    return Loaded((step.after,), "list", stem, tuple(notices), file)


def reviewed(source: Source, options: Options) -> "EntryList":
    from tablegen.files import entries

    file = _read(fspath(source)) if isinstance(source, str | PathLike) else source
    if not isinstance(file, File) or kind_of(file) != "list":
        raise TablegenError(Mistake("This is not an entry list, so it has no rows.", option="source"))
    return entries.review(file.data, file.name, **_list_options(file, options))


def _list_options(file: File, options: Options) -> dict[str, Any]:
    """How to read a list. That of a league has teams, unless read as players it gives squads."""
    from tablegen.files.entries import parse_answers, review
    from tablegen.player_columns import COLUMNS, WITHOUT_FIELDS

    nights = [each for each in COLUMNS if each.field == "home_night" and options.rules.teams]
    declared = (each.heading for each in (*WITHOUT_FIELDS, *nights))
    asked: dict[str, Any] = {
        "columns": options.get("column", {}),
        "encoding": options.get("encoding"),
        "in_use": (*options.rules.apart, options.rules.team_by, *declared),
        "answers": parse_answers(*(options.get(name, "") for name in ("enter", "leave-out", "heading"))),
    }
    if not options.rules.teams:
        return asked
    from tablegen.director.squads import lists_squads

    with suppress(TablegenError):
        if lists_squads(review(file.data, file.name, **asked).players):
            return asked
    return asked | {"teams": True}
