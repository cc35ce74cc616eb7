"""Write the three dBase III files of a US Chess rating report, in format 2C.

Every section goes as a Swiss, round by round. US Chess allows that for a round robin, and rates it the same.
"""

import io
from collections.abc import Iterable, Iterator
from datetime import date

from tablegen.event import Colour
from tablegen.files.time_controls import RatingSystem, for_us_chess
from tablegen.files.uschess import layout, values
from tablegen.files.uschess.checks import problems
from tablegen.files.uschess.records import Played, ReportEvent, ReportSection, Unplayed

Record = dict[str, object]  # By field. One that is left out, or None, is blank.

# The format has no letter for blitz. US Chess goes by the time control, and has accepted D with it.
_LETTERS = {
    RatingSystem.REGULAR: "R",
    RatingSystem.DUAL: "D",
    RatingSystem.QUICK: "Q",
    RatingSystem.BLITZ: "D",
}
_COLOURS: dict[Colour | None, str] = {Colour.WHITE: "W", Colour.BLACK: "B"}


def report_files(event: ReportEvent) -> dict[str, bytes]:
    """Each file by its name. Players are numbered afresh from 1, in the order given."""
    if blocking := [problem for problem in problems(event) if problem.blocks]:
        raise ValueError(*blocking)
    sections = list(enumerate(event.sections, 1))
    rounds = layout.round_fields(max(section.rounds for section in event.sections))
    players = (record for number, section in sections for record in _players(number, section, rounds))
    return {
        "THEXPORT.DBF": _table(layout.EVENT, [_event(event)]),
        "TSEXPORT.DBF": _table(layout.SECTION, (_section(number, each, event) for number, each in sections)),
        "TDEXPORT.DBF": _table(layout.PLAYER | rounds, players),
    }


def _event(event: ReportEvent) -> Record:
    return {
        "H_FORMAT": "2C",
        "H_PROGRAM": "TABLEGEN",
        "H_NAME": values.plain(event.name),
        "H_TOT_SECT": len(event.sections),
        "H_BEG_DATE": _day(event.start),
        "H_END_DATE": _day(event.end),
        "H_AFF_ID": values.affiliate_id(event.affiliate_id),
        "H_CITY": values.plain(event.city),
        "H_STATE": values.state(event.state),
        "H_ZIPCODE": values.zip_code(event.zip_code),
        "H_COUNTRY": "USA",
        "H_SENDCROS": "N",
        "H_CTD_ID": values.member_id(event.director_id),
        "H_ATD_ID": values.member_id(event.assistant_id),
    }


def _section(number: int, section: ReportSection, event: ReportEvent) -> Record:
    control = for_us_chess(section.time_control)
    assert control and control.rating_system
    return {
        "S_SEC_NUM": number,
        "S_SEC_NAME": values.plain(section.name),
        "S_R_SYSTEM": _LETTERS[control.rating_system],
        "S_TIMECTL": control.spelt,
        "S_CTD_ID": values.member_id(event.director_id),
        "S_ATD_ID": values.member_id(event.assistant_id),
        "S_TRN_TYPE": "S",
        "S_TOT_RNDS": section.rounds,
        "S_LST_PAIR": len(section.players),
        "S_BEG_DATE": _day(section.start or event.start),
        "S_END_DATE": _day(section.end or event.end),
        "S_SCH_LVL": "S" if section.scholastic else "N",
        "S_GR_PRIX": "N",
        "S_GP_PTS": 0,
        "S_FIDE": "N",
    }


def _players(number: int, section: ReportSection, rounds: Iterable[str]) -> Iterator[Record]:
    renumbered = {player.number: place for place, player in enumerate(section.players, 1)}
    for player in section.players:
        yield {
            "D_SEC_NUM": number,
            "D_PAIR_NUM": renumbered[player.number],
            "D_MEM_ID": values.member_id(player.member_id) or values.UNKNOWN_MEMBER,
            "D_NAME": values.plain(player.name),
            "D_STATE": values.state(player.state),
            "D_RATING": player.rating or 0,
            **{field: _cell(player.in_round(index), renumbered) for index, field in enumerate(rounds)},
        }


def _cell(entry: Played | Unplayed, renumbered: dict[int, int]) -> str:
    if isinstance(entry, Unplayed):
        return f"{entry}0"
    return f"{entry.outcome}{renumbered[entry.opponent]}{_COLOURS.get(entry.colour, '')}"


def _day(day: date | None) -> str | None:
    return f"{day:%Y%m%d}" if day else None


def _table(widths: dict[str, int], records: Iterable[Record]) -> bytes:
    import shapefile

    file = io.BytesIO()
    with shapefile.Writer(dbf=file, encoding="ascii") as writer:
        for field, width in widths.items():
            writer.field(field, "C", width)
        for record in records:
            cells = ((record.get(field), width) for field, width in widths.items())
            writer.record(*("" if value is None else str(value)[:width].rstrip() for value, width in cells))
    return file.getvalue()
