"""What there is to know about a pairing system. No trait has a default, so a record cannot be half filled."""

from typing import NamedTuple

from tablegen.systems.choices import BoardOrder, Numbering, System


class RoundRobinTable(NamedTuple):
    """How a published table departs from the others that the long table makes."""

    name: str
    order: BoardOrder  # The one in which it is published.
    is_fides: bool  # In FIDE's table White sits on the far side of board 2, and in the others on the near.
    backwards: bool  # US Chess's: the rounds run backwards, so that colours can be evened out at the end.


class Traits(NamedTuple):
    """One system's record. Code outside this package asks for a trait, and never for a system's name."""

    # What selects the record.
    system: System
    rulebook: str  # Whose pairing rules, where a system has more than one set.
    teams: bool  # Teams are paired, and play matches.

    # Words.
    label: str  # In a list of systems to choose from.
    kind: str  # In a sentence: "this is a Swiss".
    heading: str  # On every sheet.
    trf_name: str  # Record 092.
    trf_code: str  # Record 192.

    # Steps, as module names, so that only the system in use is imported.
    steps: str  # Has `start(section)` and `pair(section, redo)`, which each give a `Step`.
    engine: str  # Of a Swiss: pairs one round. See `director.swiss.engines`.

    # Defaults.
    numbering: Numbering
    scale: tuple[float, float, float]
    tiebreaks: tuple[str, ...]

    table: RoundRobinTable | None  # Everybody meets everybody, by this table.
    in_groups: bool  # The field is divided into small groups by rating.
    two_teams: bool  # Each player meets the whole of the other team.
    pairs_by_score: bool  # Each round is paired from the results before it.
    eliminates: bool  # Losers go out, and places go by how far a player got.
    paired_by_hand: bool

    # Where the rulebooks of a Swiss differ.
    odd_bye_ends_in_a_draw: bool  # With two games a round the odd player gets a win and a draw, not two wins.
    ranks_by_rating: bool  # Pairing goes by the ratings themselves, so a number once given can stay.
    repeats_in_a_small_field: bool  # Two may meet again if there are as many rounds as players (27A1).

    @property
    def all_play_all(self) -> bool:
        return self.table is not None

    @property
    def runs_backwards(self) -> bool:
        return self.table is not None and self.table.backwards

    @property
    def has_fides_table(self) -> bool:
        return self.table is not None and self.table.is_fides

    @property
    def scheduled(self) -> bool:
        """Whether who meets whom is settled from the start."""
        return self.all_play_all or self.two_teams

    @property
    def round_by_round(self) -> bool:
        """Whether the length is the director's to choose, and any game can be typed in ahead."""
        return self.pairs_by_score or self.paired_by_hand

    @property
    def is_team_swiss(self) -> bool:
        return self.teams and self.pairs_by_score

    @property
    def home_and_away(self) -> bool:
        """Whether the sides of a match are called so. In a Swiss they go by their colour on board 1."""
        return self.teams and not self.pairs_by_score

    @property
    def has_team_scores(self) -> bool:
        """Whether single players earn points that can be added up by school or club."""
        return not self.teams and not self.eliminates

    @property
    def takes_two_games(self) -> bool:
        """Whether every pairing can be played twice, back to back."""
        return (self.scheduled or self.pairs_by_score) and not self.teams

    @property
    def has_matches(self) -> bool:
        """Whether two players may play any number of games in a round."""
        return self.eliminates or self.paired_by_hand


GAME_POINTS = (1.0, 0.5, 0.0)
MATCH_POINTS = (2.0, 1.0, 0.0)
