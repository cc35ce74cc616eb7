"""What a rating report lacks or has wrong, and where to type it, as notices for the director who sends it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tablegen.event import Event, Game, Player, Section
from tablegen.event.individual_games import unreported
from tablegen.event.line_ups import members_of
from tablegen.event.naming import called, versus
from tablegen.files import time_controls
from tablegen.files.trf import carried_records, extra_rounds, line_layout, writer
from tablegen.files.trf.national_records import national_values
from tablegen.files.trf.player_values import birth_of, fide_values, sex_of
from tablegen.settings import BY_NAME
from tablegen.text.phrases import listed, rounds_named
from tablegen.text.remedies import option, where

# The records that TRF26 marks as mandatory for rating, and the time control, by which a report is rated as
# standard, rapid or blitz: what each is, the option that sets it, and the form that it must have.
_REQUIRED = {
    "012": ("the event's name", "title", r".+"),
    "022": ("the city", "city", r".+"),
    "032": ("the host federation", "federation", r"[A-Z]{3}"),
    "042": ("the date of each round", "dates", r"[0-9]{4}/[0-9]{2}/[0-9]{2}"),
    "052": ("the date of each round", "dates", r"[0-9]{4}/[0-9]{2}/[0-9]{2}"),
    "132": ("the date of each round", "dates", r"(?:[0-9]{2}/[0-9]{2}/[0-9]{2} ?){ROUNDS}"),
    "102": ("the chief arbiter", "arbiter", r".+"),
    "122": ("the time control", "time-control", r".+"),
}
_FIDE_RATINGS = range(1000, 3001)  # The floor was 1000 until 2024.
# New ones join, so a code that is not here is queried and never refused.
_FEDERATIONS = """
AFG AHO ALB ALG AND ANG ANT ARG ARM ARU AUS AUT AZE BAH BAN BAR BDI BEL BEN BER BHU BIH BIZ BLR BOL BOT BRA
BRN BRU BUL BUR CAF CAM CAN CAY CGO CHA CHI CHN CIV CMR COD COL COM CPV CRC CRO CUB CUR CYP CZE DEN DJI DMA
DOM ECU EGY ENG ERI ESA ESP EST ETH FAI FID FIJ FIN FRA GAB GAM GCI GEO GEQ GER GHA GRE GRL GRN GUA GUI GUM
GUY HAI HKG HON HUN INA IND IOM IRI IRL IRQ ISL ISR ISV ITA IVB JAM JCI JOR JPN KAZ KEN KGZ KIR KOR KOS KSA
KUW LAO LAT LBA LBN LBR LCA LES LIE LTU LUX MAC MAD MAR MAS MAW MDA MDV MEX MGL MHL MKD MLI MLT MNC MNE MOZ
MRI MTN MYA NAM NCA NCL NED NEP NGR NIG NOR NRU NZL OMA PAK PAN PAR PER PHI PLE PLW PNG POL POR PUR QAT ROU
RSA RUS RWA SCO SEN SEY SGP SKN SLE SLO SMR SOL SOM SRB SRI SSD STP SUD SUI SUR SVK SWE SWZ SYR TAN THA TJK
TKM TLS TOG TON TPE TTO TUN TUR UAE UGA UKR URU USA UZB VAN VEN VIE VIN WLS YEM ZAM ZIM
"""


def omissions(event: Event) -> tuple[str, ...]:
    """Every notice about the reports that the event would give."""
    notices = list(unreported(event)) + [
        f"{section.name}: {notice}" if section.name else notice
        for section in event.sections
        if not section.traits.teams
        for notice in _missing_results(section)
    ]
    if event.of_teams and (ruled := [team.name for team in event.players if team.adjustment]):
        notices.append(f"The file leaves out the penalty or bonus of {listed(ruled)}.")
    plans = writer.plans(event)
    notices += extra_rounds.notices(event, [plan.sections for plan in plans])
    if unlike := writer.differences(event):
        notices.append(f"The sections differ in {listed(unlike)}, so each has a TRF file of its own.")
    elif event.sections[1:]:
        notices.append(
            "The sections are reported as one list of players. If they are registered as separate"
            f" tournaments, export each with {option('section')}."
        )
    by_file = [(plan.sections[0].name, list(_of_the_header(event, plan))) for plan in plans]
    for name, own in by_file:
        notices += (each if all(each in other for _, other in by_file) else f"{name}: {each}" for each in own)
    players = list(members_of(event.sections).values()) if event.of_teams else event.players
    place = where("on Squads", "in the Squad") if event.of_teams else where("on Players", "in their Details")
    notices += [*_of_ids_and_ratings(event, players, place), *_of_persons(players, place)]
    return tuple(dict.fromkeys(notices))


def _of_the_header(event: Event, plan: writer.Plan) -> Iterator[str]:
    head, _ = carried_records.merged(plan.lines, plan.kept)
    texts = {line[:3]: " ".join(line[3:].split()) for line in head}
    texts["012"] = event.title  # The name of a section is not enough.
    missing = {
        name: what
        for tag, (what, name, form) in _REQUIRED.items()
        if not re.fullmatch(form.replace("ROUNDS", str(len(plan.slots))), texts.get(tag, ""))
    }
    if missing:
        yield f"FIDE requires {listed(missing.values())}. {_fill_in(*missing)}"
    if "122" in texts and not (texts.get("222") or time_controls.coded(texts["122"])):
        yield (
            f'The time control "{texts["122"]}" is given in words but not in FIDE\'s code, which has no'
            ' delays. If it has none, write it under "Time control" as 90+30 or as 40/90+30, 30+30.'
        )
    if gone := carried_records.outdated(event, plan.kept):
        yield f"The original file's records {listed(gone)} are left out, as its players have new numbers."


def _fill_in(*settings: str) -> str:
    rows = listed(f'"{BY_NAME[name].row_label}"' for name in settings)
    options = listed(map(option, settings))
    return where(
        f"Fill in {rows} on the workbook's Event sheet, or give {options}.", f"Fill in {options} in Settings."
    )


def _those(players: Sequence[Player], test: Callable[[Player], object]) -> str:
    """The players of whom this is true, in words; or nothing."""
    found = [called(player) for player in players if test(player)]
    return "any player" if len(found) == len(players) > 12 else listed(found)


def _of_ids_and_ratings(event: Event, players: Sequence[Player], place: str) -> Iterator[str]:
    fide, national = fide_values(players), national_values(players, event.federation)
    remedy = f'Type each under "Member ID" {place}, with FIDE under "ID list".'
    remedy += where(' In an entry list, head the column "FIDE ID".', "")
    if not any(player.ids for player in players):
        yield f"The report has no FIDE IDs, which FIDE requires. {remedy}"
    elif who := _those(players, lambda each: not fide[each.id].id):
        if any(each.member_id and each.id_list.upper() not in ("", "FIDE") for each in players):
            remedy = (
                f'Beside another ID, type it under "Second ID" {place}, with FIDE under "Second ID list".'
            )
        yield f"The report has no FIDE ID for {who}. FIDE requires one, of 5 to 10 digits. {remedy}"
    if who := _those(players, lambda each: each.reentry_of and fide[each.id].id):
        yield f"The report has two lines with one FIDE ID for {who}, who re-entered. Tell the rating officer."
    ids = Counter(values.id for values in fide.values() if values.id)
    for id in (id for id, count in ids.items() if count > 1):
        if len(names := {called(each) for each in players if fide[each.id].id == id}) > 1:
            yield f"{listed(sorted(names))} have the same FIDE ID, {id}. Correct it {place}."
    if who := _those(players, lambda each: each.rating and not fide[each.id].rating):
        yield (
            f"The report has no FIDE rating for {who}. If their ratings are FIDE's, head the list's column"
            f' "FIDE rating", or type FIDE under "Rating list" {place}.'
        )
    if who := _those(players, lambda each: (fide[each.id].rating or 2000) not in _FIDE_RATINGS):
        yield f'FIDE gives no such rating as the report has for {who}. Correct "Rating" or "Rating list".'
    if any(values.rating for values in fide.values()) and not any(
        player.rating_list or player.second_rating_list for player in players
    ):
        yield "The ratings are reported as FIDE's, since no other list is named for them."
    if "" in national:
        remedy = _fill_in("federation")
        yield f"National ratings and IDs are left out until their federation is known. {remedy}"
    room = line_layout.MEMBER_ID.stop - line_layout.MEMBER_ID.start
    long = {player for own in national.values() for player, values in own.items() if len(values.id) > room}
    if who := _those(players, lambda each: each.id in long):
        yield f"The report has room for {room} characters, so it has no national ID for {who}."
    if who := _those(players, lambda each: each.federation and not fide[each.id].federation):
        yield f'The report has no federation for {who}. Type three letters, such as ENG, under "Federation".'
    federations = {event.federation, *(each.federation for each in fide.values())}
    if unknown := sorted(federations - {"", *_FEDERATIONS.split()}):
        settings = where("Event", "in Settings")
        yield f'FIDE has no known federation {listed(unknown)}. Check "Federation" {place} and {settings}.'


def _of_persons(players: Sequence[Player], place: str) -> Iterator[str]:
    width = line_layout.NAME_WIDTH
    if who := _those(players, lambda each: len(line_layout.plain(each.name)) > width):
        yield f"The report has room for {width} letters, so it cuts short {who}."
    if who := _those(players, lambda each: not each.name):
        yield f'The report has no name for {who}. Type it under "Name" {place}.'
    if plain := [each.name for each in players if " " in each.name and "," not in each.name]:
        yield f'FIDE asks for names as "Marsh, Ann", and these have no comma: {listed(plain, 3)}.'
    for heading, value_of, what, form in (
        ("Sex", sex_of, "sex", "F or M"),
        ("Born", birth_of, "date of birth", "2014-03-02, or the year,"),
    ):
        if who := _those(players, lambda each: not value_of(each)):  # noqa: B023 - It is called at once.
            unread = [
                f'"{text}"' for each in players if (text := each.column(heading)) and not value_of(each)
            ]
            cause = f", as {listed(dict.fromkeys(unread), 3)} cannot be read" if unread else ""
            yield (
                f"The report has no {what} for {who}{cause}. Type {form}"
                f' {place}, under a heading "{heading}".'
            )


def _missing_results(section: Section) -> Iterator[str]:
    """Each open game of a round that has results is named. Other rounds are named whole."""
    begun = {game.round for game in section.games if game.played}
    if games := [_named(section, game) for game in section.games if game.pending and game.round in begun]:
        yield f"The report has no result for {listed(games)}."
    to_come = {game.round for game in section.games if game.pending} - begun
    to_come.update(range(len(section.rounds) + 1, section.round_count + 1))
    if to_come:
        yield f"The report lacks the results of {rounds_named(to_come)}."


def _named(section: Section, game: Game) -> str:
    board = f", board {game.board}" if game.board else ""
    leg = f", game {game.leg}" if game.leg > 1 else ""
    return f"round {game.round}{board}{leg} ({versus(section, game)})"
