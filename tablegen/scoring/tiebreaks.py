"""Every tie-break as one record, and which of them a section uses."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Rules, Section, System
from tablegen.scoring import fide, fide_teams, us_chess
from tablegen.scoring.tiebreak_inputs import TiebreakInputs
from tablegen.systems import BY_SCORE, US_RULES, systems_where, traits_of
from tablegen.text import say, translatable

_ROUND_ROBINS = systems_where(lambda each: each.all_play_all)
_SWISS_OR_MANUAL = systems_where(lambda each: each.round_by_round)
_BY_POINTS = systems_where(lambda each: not each.eliminates)

_Systems = tuple[System, ...]
_Value = Callable[[TiebreakInputs, int], float]


_WHOLE = (
    fide.wins,
    fide.games_won,
    fide.games_with_black,
    fide.wins_with_black,
    fide.average_rating,
    fide.average_rating_cut_1,
)


class Tiebreak(NamedTuple):
    """One tie-break, in which a higher value is better unless it says otherwise.

    `function` gives one player's value. Direct encounter has none, since it depends on who else is tied.
    Nor has one that is settled away from the table: `typed_as` is the field of Player with the place taken.
    """

    code: str
    name: str
    source: str
    function: _Value | None
    systems: _Systems = _BY_POINTS
    typed_as: str = ""
    for_teams: bool = False
    by_boards: bool = False  # Less is better, and it parts only teams that are level on game points.

    @property
    def short_name(self) -> str:
        """The code, or what stands for it on sheets in the current language."""
        return say(self.code)

    @property
    def is_whole(self) -> bool:
        """Whether it is a place, a count of games or a rating, and so never has a fraction."""
        return self.by_encounters or bool(self.typed_as) or self.function in _WHOLE

    @property
    def by_encounters(self) -> bool:
        return not (self.function or self.typed_as)


def _fide(
    code: str, name: str, article: str, function: _Value | None, systems: _Systems = _BY_POINTS
) -> Tiebreak:
    return Tiebreak(code, name, f"FIDE C.07, {article}", function, systems)


def _us_chess(code: str, name: str, rule: str, function: _Value) -> Tiebreak:
    return Tiebreak(code, name, f"US Chess {rule}", function, _SWISS_OR_MANUAL)


def _for_teams(code: str, name: str, article: str, function: _Value | None) -> Tiebreak:
    return _fide(code, name, article, function)._replace(for_teams=True)


def _extended(letters: str, name: str) -> Tiebreak:
    return _for_teams(f"E{letters}SB", name, "13.2", fide_teams.extended_sonneborn_berger(letters))


TIEBREAKS: Mapping[str, Tiebreak] = {
    tiebreak.code: tiebreak
    for tiebreak in (
        _fide("DE", translatable("Direct encounter"), "6", None),
        _fide("SB", translatable("Sonneborn-Berger"), "9.1", fide.sonneborn_berger),
        _fide("SB/C1", translatable("Sonneborn-Berger Cut 1"), "14.1", fide.sonneborn_berger_cut_1),
        _fide("KS", translatable("Koya"), "9.2", fide.koya, _ROUND_ROBINS),
        _fide("BH", translatable("Buchholz"), "8.1", fide.buchholz, _SWISS_OR_MANUAL),
        _fide("BH/C1", translatable("Buchholz Cut 1"), "14.1", fide.buchholz_cut_1, _SWISS_OR_MANUAL),
        _fide("WIN", translatable("Number of wins"), "7.1", fide.wins),
        _fide("WON", translatable("Games won over the board"), "7.2", fide.games_won),
        _fide("BPG", translatable("Games played with Black"), "7.3", fide.games_with_black),
        _fide("BWG", translatable("Games won with Black"), "7.4", fide.wins_with_black),
        _fide("PS", translatable("Progressive scores"), "7.5", fide.progressive),
        _fide("PS/C1", translatable("Progressive scores Cut 1"), "14.1", fide.progressive_cut_1),
        _fide("ARO", translatable("Average rating of opponents"), "10.1", fide.average_rating),
        _fide("ARO/C1", translatable("Average rating of opponents Cut 1"), "14.1", fide.average_rating_cut_1),
        _for_teams("MP", translatable("Match points"), "11.1", fide_teams.match_points),
        _for_teams("GP", translatable("Game points"), "11.1", fide_teams.game_points),
        _for_teams("EDE", translatable("Extended direct encounter"), "13.3", None),
        _extended("MM", translatable("Opponents’ match points × match points scored")),
        _extended("MG", translatable("Opponents’ match points × game points scored")),
        _extended("GM", translatable("Opponents’ game points × match points scored")),
        _extended("GG", translatable("Opponents’ game points × game points scored")),
        _for_teams("BC", translatable("Board count"), "12.1", fide_teams.board_count_sum)._replace(
            by_boards=True
        ),
        _us_chess("MM", translatable("Modified Median"), "34E1", us_chess.modified_median),
        _us_chess("SOLK", translatable("Solkoff"), "34E2", us_chess.solkoff),
        _us_chess("CUM", translatable("Cumulative"), "34E3", us_chess.cumulative),
        _us_chess("OCUM", translatable("Opponents' Cumulative"), "34E9", us_chess.opponents_cumulative),
        Tiebreak("PO", translatable("Play-off"), "The director", None, typed_as="play_off"),
        Tiebreak("LOT", translatable("Drawing of lots"), "The director", None, typed_as="lot"),
    )
}

# The codes that a language may abbreviate in its own way. The rest are the same everywhere.
_ABBREVIATED = (
    *(translatable("DE"), translatable("EDE"), translatable("SB"), translatable("SB/C1"), translatable("KS")),
    *(translatable("BH"), translatable("BH/C1"), translatable("PS"), translatable("PS/C1")),
    *(translatable("WIN"), translatable("WON"), translatable("BPG"), translatable("BWG")),
    *(translatable("ARO"), translatable("ARO/C1"), translatable("MP"), translatable("GP")),
    *(translatable("BC"), translatable("PO"), translatable("LOT")),
)
_NEED_RATINGS = ("ARO", "ARO/C1")
_ALSO_CALLED: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(("US", "USCF", "USCHESS"), traits_of(BY_SCORE, US_RULES).tiebreaks),
    "MPTS": ("MP",),
    "GPTS": ("GP",),
    "MANUAL": ("PO",),
    "LOTS": ("LOT",),
    "NONE": ("NONE",),
    "PTS": (),  # TRF files list the points first.
}


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.upper())


def parse_codes(text: str) -> tuple[str, ...]:
    """Codes from a list of codes or names, such as `bh-c1, Buchholz, SB`. Raises TablegenError.

    `US` stands for US Chess's four, and `none` leaves players on equal points sharing a place.
    """
    named = {_letters(word): (each.code,) for each in TIEBREAKS.values() for word in (each.code, each.name)}
    known = {**named, **_ALSO_CALLED}
    words: list[str] = []
    for part in re.split(r"[,;]", text):
        words += [part] if _letters(part) in known else part.split()
    if unknown := [word for word in words if _letters(word) not in known]:
        remedy = f"Choose from {', '.join(TIEBREAKS)}."
        raise TablegenError(
            *(Mistake(f'"{word}" is not a tie-break. {remedy}', option="tiebreaks") for word in unknown)
        )
    return tuple(dict.fromkeys(code for word in words for code in known[_letters(word)]))


def announced(rules: Rules) -> tuple[str, ...]:
    """The codes that were asked for, or else the system's own.

    The score by which teams are ranked breaks no tie. In the system's own order the other takes its place.
    """
    codes = rules.tiebreaks or rules.traits.tiebreaks
    if rules.by_game_points and codes == rules.traits.tiebreaks:
        return tuple("MP" if code == "GP" else code for code in codes)
    ranking = ("GP" if rules.by_game_points else "MP") * rules.traits.teams
    return tuple(code for code in codes if code not in ("NONE", ranking))


def fitting(rules: Rules) -> tuple[str, ...]:
    """The codes that can be used under these rules."""
    return tuple(
        code
        for code, each in TIEBREAKS.items()
        if rules.system in each.systems and (rules.traits.teams or not each.for_teams)
    )


def tiebreaks_for(section: Section) -> tuple[Tiebreak, ...]:
    """The section's tie-breaks in order. Raises TablegenError for those that do not fit its system.

    Those that need ratings are left out if anyone is unrated (FIDE C.07, 10), and board count if a match
    has only its total. A play-off that was held without being announced comes first, and such a drawing of
    lots last.
    """
    codes, allowed = announced(section.rules), fitting(section.rules)
    if misfits := [code for code in codes if code not in allowed]:
        remedy = f"Choose from {', '.join(allowed)}." if allowed else "Its matches decide the places."
        problems = (f"{code} is not a tie-break for {section.traits.kind}. {remedy}" for code in misfits)
        raise TablegenError(*(Mistake(problem, option="tiebreaks") for problem in problems))
    if "PO" in allowed and "PO" not in codes and any(player.play_off for player in section.players):
        codes = ("PO", *codes)
    if "LOT" in allowed and "LOT" not in codes and any(player.lot for player in section.players):
        codes = (*codes, "LOT")
    rated = all(player.rating for player in section.players)
    used = (TIEBREAKS[code] for code in codes if rated or code not in _NEED_RATINGS)
    return tuple(each for each in used if not each.by_boards or fide_teams.has_results_by_board(section))
