"""The commands as functions. Each raises TablegenError for a user's mistakes, and then writes nothing."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tablegen.api import destinations, printing, sources
from tablegen.api.exports import EXPORTS, exported, exported_files, omissions
from tablegen.api.options import Options, parse
from tablegen.api.section_options import narrowed
from tablegen.api.sources import Source
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event
from tablegen.files import disk, outputs

if TYPE_CHECKING:
    from tablegen.edits import Edit
    from tablegen.files.entries import EntryList


class Done(NamedTuple):
    """The files written, what is worth knowing, and any `text` that was asked for in place of a file."""

    paths: tuple[Path, ...] = ()
    notices: tuple[str, ...] = ()
    text: str = ""


@disk.failures_reported()
def load(source: Source, **options: object) -> Event:
    """The event that a count, an entry list, a workbook or a TRF file stands for."""
    given = parse(options)
    return narrowed(sources.load(source, given).event, given)


@disk.failures_reported()
def review(source: Source, **options: object) -> "EntryList":
    """An entry list with the verdict on each of its `rows`. Those in doubt raise no Question here."""
    return sources.reviewed(source, parse(options))


@disk.failures_reported()
def handout(name: str, source: Source, **options: object) -> bytes:
    """A handout in one `format`, without writing a file. Use `write` to get the notices as well."""
    given = parse(options)
    formats = destinations.formats(given)
    if len(formats) > 1:
        raise TablegenError(Mistake("Ask for one format at a time, or use write.", option="format"))
    return printing.handout(name, sources.load(source, given, name), given, formats).files[formats[0]]


@disk.failures_reported()
def write(name: str, source: Source, **options: object) -> Done:
    """Write a handout in each `format` to `output`. The source is never changed."""
    given = parse(options)
    formats = destinations.formats(given)
    loaded = sources.load(source, given, name, carry=False)
    printed = printing.handout(name, loaded, given, formats)
    files, spared = destinations.planned(printed, given, loaded.file and loaded.file.path)
    spared += outputs.write(files)
    return Done(tuple(files), loaded.notices + printed.notices + spared, _terminal_text(printed, files))


@disk.failures_reported()
def new(source: Source, **options: object) -> Done:
    """Start an event workbook at `output`. A file that is already there is never replaced."""
    from tablegen.files import workbook

    given = parse(options)
    loaded = sources.load(source, given)
    if "section" in given:
        raise TablegenError(Mistake.in_option("section", "A workbook holds every section. Leave it out."))
    path = given.output or Path(loaded.workbook_name)
    if destinations.is_folder(path):
        path /= loaded.workbook_name
    if path.suffix.lower() != ".xlsx":
        raise TablegenError(Mistake("A workbook's name has to end in .xlsx.", str(path), "output"))
    if disk.exists(path):
        raise TablegenError(destinations.not_replaced(path))
    event, waiting = as_it_stands(loaded.event)
    with printing.collector_paused():
        data = workbook.create(event, loaded.completed(given).paper)
        disk.write({path: data})
    return Done((path,), loaded.notices + waiting + _weekly(event, given) + workbook.notices_for(data))


def _weekly(event: Event, given: Options) -> tuple[str, ...]:
    """Say what a first date alone means for a Swiss or a blitz, which are often played in a day."""
    brisk = any(each.traits.pairs_by_score or each.rules.games > 1 for each in event.sections)
    if not (brisk and "start" in given and "every" not in given and event.dates and event.dates.every):
        return ()
    return (
        f'The rounds are {event.dates.every} days apart. For a one-day event, set "Days between rounds" to 0'
        " on the Event sheet.",
    )


@disk.failures_reported()
def pair(source: Source, **options: object) -> Done:
    """Take in the director's edits to a workbook, pair what can be paired, and write sheets that say so.

    For a TRF file, write a copy with the next round to `output`, and nothing else.
    """
    from tablegen.api import pairing

    given = parse(options)
    with printing.collector_paused():
        loaded = sources.load(source, given, carry=False)
        run = pairing.paired(loaded, given)
        notices = loaded.notices + run.notices
        if run.data is None and loaded.kind == "trf":
            raise TablegenError(Mistake(" ".join(run.notices), run.file.name))
        if run.data is None:
            return Done((), notices)
        name = f"{loaded.stem}-{pairing.sheets_name(run)}"
        if loaded.kind == "trf":
            path = destinations.next_trf(name, run.data, given)
            return Done((path,), notices + outputs.write({path: run.data}, run.file.path))
        if run.file.path is None:
            raise TablegenError("A workbook is paired where it lies. Give its path.")
        from tablegen.files import workbook

        formats = destinations.formats(given)
        document = pairing.announcement(run)
        contents, more = printing.rendered(
            lambda _: document, loaded.completed(given), formats if document.sheets else ()
        )
        if pairing.announcement_name(run) == pairing.NOTICE:
            name = destinations.unused_stem(name, given)
        printed = printing.Printed(name, contents, more)
        files, spared = destinations.planned(printed, given, run.file.path)
        # The sheets are moved into place only once the workbook holds the pairings that they show.
        with outputs.staged(files) as backed_up:
            backup = workbook.replace_on_disk(run.file.path, run.file.data, run.data)
    notices += (*more, *spared, *backed_up, f"The workbook as it was is kept as {backup}.")
    return Done((run.file.path, *files), notices, _terminal_text(printed, files))


@disk.failures_reported()
def edit(source: Source, *edits: "Edit", accept: bool = False) -> Done:
    """Make edits in a workbook, all of them or none, as if they were typed in. Nothing is paired.

    With `accept`, a change that looks like an accident is made all the same.
    """
    from tablegen.files import workbook

    with printing.collector_paused():
        loaded = sources.load(source, parse({}))
        file, reading = loaded.file, loaded.workbook
        if not (file and file.path and reading):
            message = "Only an event workbook can be edited. Give its path, or start one with tablegen new."
            raise TablegenError(Mistake(message, file.name if file else "", "source"))
        step = workbook.edited(reading, edits, accept=accept)
        notices = loaded.notices + step.notices
        if step.after is None:
            return Done((), notices)
        backup = workbook.replace_on_disk(file.path, file.data, step.after)
    notices += workbook.notices_for(step.after, reading)
    return Done((file.path,), (*notices, f"The workbook as it was is kept as {backup}."))


@disk.failures_reported()
def export(source: Source, **options: object) -> Done:
    """The event as JSON `text`, or written to `output` as .json, .csv, .trf or .ics.

    With `report="uschess"`, `output` is the folder for the three files of a US Chess rating report.
    """
    given = parse(options)
    if "report" in given:
        return _us_chess_report(source, given)
    path = given.output
    suffix = path.suffix.lower() if path else ".json"
    if suffix not in EXPORTS:
        raise TablegenError(Mistake(f"End the name in one of {', '.join(EXPORTS)}.", str(path), "output"))
    loaded = sources.load(source, given)
    event, waiting = as_it_stands(narrowed(loaded.event, given))
    if path is None:
        return Done((), loaded.notices + waiting, exported(event, suffix).decode())
    files = {
        path.with_name(name): data for name, data in exported_files(event, path.stem, path.suffix).items()
    }
    for each in files:
        destinations.refuse_source(each, loaded.file and loaded.file.path)
    waiting += outputs.write(files)
    return Done(tuple(files), loaded.notices + waiting + omissions(event, suffix))


def _us_chess_report(source: Source, given: Options) -> Done:
    from tablegen.api import us_chess_report

    folder = given.output or destinations.FOLDER
    if folder.suffix.lower() in (*EXPORTS, ".dbf", ".zip") and not folder.is_dir():
        raise TablegenError(
            Mistake("The report is three files. Name a folder for them.", str(folder), "output")
        )
    loaded = sources.load(source, given)
    contents, notices = us_chess_report.made(loaded, narrowed(loaded.event, given))
    files = {folder / name: data for name, data in contents.items()}
    return Done(tuple(files), loaded.notices + notices + outputs.write(files))


@disk.failures_reported()
def publish(source: Source, **options: object) -> Done:
    """Write the event's site to the folder `output`, or bring it up to date. The path is its first page."""
    from tablegen.api.publishing import published

    given = parse(options)
    loaded = sources.load(source, given)
    events, waiting = printing.to_print(loaded._replace(events=(loaded.event,)))
    folder = given.output or destinations.FOLDER / f"{loaded.stem}-site"
    home, notices = published(narrowed(events[0], given), folder)
    return Done((home,), loaded.notices + waiting + notices)


def _terminal_text(printed: printing.Printed, files: dict[Path, bytes]) -> str:
    text = printed.files.get("text", b"")
    return "" if any(data is text for data in files.values()) else text.decode()
