"""The record of each pairing system. A Swiss variant is `DUTCH` with another engine and rulebook."""

from tablegen.systems.choices import BoardOrder, Numbering, System
from tablegen.systems.traits import GAME_POINTS, MATCH_POINTS, RoundRobinTable, Traits
from tablegen.text import translatable

BERGER = Traits(
    system=System.BERGER,
    rulebook="",
    teams=False,
    label="Round robin: Berger",
    kind="a round robin",
    heading=translatable("Berger table"),
    trf_name="Round Robin (Berger)",
    trf_code="CUSTOM_ROUNDROBIN",
    steps="tablegen.director.round_robin.steps",
    engine="",
    numbering=Numbering.LISTED,
    scale=GAME_POINTS,
    tiebreaks=("DE", "SB", "WIN"),
    table=RoundRobinTable("Berger", BoardOrder.SEQUENTIAL, is_fides=True, backwards=False),
    in_groups=False,
    two_teams=False,
    pairs_by_score=False,
    eliminates=False,
    paired_by_hand=False,
    odd_bye_ends_in_a_draw=False,
    ranks_by_rating=False,
    repeats_in_a_small_field=False,
)
PORTER = BERGER._replace(
    system=System.PORTER,
    label="Round robin: Porter",
    heading=translatable("Porter-Berger table"),
    trf_name="Round Robin (Porter-Berger)",
    table=RoundRobinTable("Porter", BoardOrder.BOARDS, is_fides=False, backwards=False),
)
CRENSHAW = BERGER._replace(
    system=System.CRENSHAW,
    label="Round robin: Crenshaw",
    heading=translatable("Crenshaw-Berger table"),
    trf_name="Round Robin (Crenshaw-Berger)",
    table=RoundRobinTable("Crenshaw", BoardOrder.SEQUENTIAL, is_fides=False, backwards=True),
)
# US Chess rule 30G. The group that is left over plays a Swiss, whose first colour can be chosen.
QUADS = CRENSHAW._replace(
    system=System.QUADS,
    label="Quads",
    heading=translatable("Quad, US Chess table"),
    trf_name="Round Robin (quad)",
    numbering=Numbering.MAIN,
    in_groups=True,
)
LEAGUES = tuple(
    table._replace(
        teams=True,
        kind="a league",
        trf_code="CUSTOM_TEAM_ROUNDROBIN",
        scale=MATCH_POINTS,
        tiebreaks=("GP",),
    )
    for table in (BERGER, PORTER, CRENSHAW)
)


DUTCH = Traits(
    system=System.SWISS,
    rulebook="fide",
    teams=False,
    label="Swiss",
    kind="a Swiss",
    heading=translatable("Swiss, Dutch system (2026 rules)"),
    trf_name="Swiss-System",
    trf_code="FIDE_DUTCH",
    steps="tablegen.director.swiss.steps",
    engine="tablegen.director.swiss.dutch_engine",
    numbering=Numbering.MAIN,
    scale=GAME_POINTS,
    tiebreaks=("BH/C1", "BH", "SB"),
    table=None,
    in_groups=False,
    two_teams=False,
    pairs_by_score=True,
    eliminates=False,
    paired_by_hand=False,
    odd_bye_ends_in_a_draw=True,
    ranks_by_rating=False,
    repeats_in_a_small_field=False,
)
US_CHESS = DUTCH._replace(
    rulebook="uschess",
    heading=translatable("Swiss, US Chess rules"),
    trf_name="Swiss-System, US Chess rules",
    trf_code="CUSTOM_SWISS",
    engine="tablegen.director.swiss.uschess_engine",
    tiebreaks=("MM", "SOLK", "CUM", "OCUM"),
    odd_bye_ends_in_a_draw=False,
    ranks_by_rating=True,
    repeats_in_a_small_field=True,
)
TEAM_SWISS = DUTCH._replace(
    teams=True,
    kind="a team Swiss",
    heading=translatable("Team Swiss, FIDE’s 2026 rules"),
    trf_name="Team Swiss-System",
    trf_code="FIDE_TEAM_TYPEA_MP_GP",
    engine="tablegen.director.swiss.team_engine",
    scale=MATCH_POINTS,
    tiebreaks=("GP", "DE", "SB"),
)


MANUAL = Traits(
    system=System.MANUAL,
    rulebook="",
    teams=False,
    label="Paired by hand",
    kind="an event paired by hand",
    heading=translatable("Paired by hand"),
    trf_name="Paired by hand",
    trf_code="",
    steps="tablegen.director.manual",
    engine="",
    numbering=Numbering.LISTED,
    scale=GAME_POINTS,
    tiebreaks=("DE", "SB", "WIN"),
    table=None,
    in_groups=False,
    two_teams=False,
    pairs_by_score=False,
    eliminates=False,
    paired_by_hand=True,
    odd_bye_ends_in_a_draw=False,
    ranks_by_rating=False,
    repeats_in_a_small_field=False,
)
MANUAL_TEAMS = MANUAL._replace(teams=True, scale=MATCH_POINTS, tiebreaks=("GP",))
KNOCKOUT = MANUAL._replace(
    system=System.KNOCKOUT,
    label="Knock-out",
    kind="a knock-out",
    heading=translatable("Knock-out"),
    trf_name="Knock-out",
    trf_code="CUSTOM_KNOCKOUT",
    steps="tablegen.director.knockout",
    numbering=Numbering.MAIN,
    tiebreaks=(),
    eliminates=True,
    paired_by_hand=False,
)
SCHEVENINGEN = MANUAL._replace(
    system=System.SCHEVENINGEN,
    label="Scheveningen: team against team",
    kind="a Scheveningen match",
    heading=translatable("Scheveningen match"),
    trf_name="Scheveningen",
    trf_code="CUSTOM_SCHEVENINGEN",
    steps="tablegen.director.scheveningen",
    two_teams=True,
    paired_by_hand=False,
)


# In the order in which they are offered. The first of a system is its default.
RECORDS = (
    *(BERGER, PORTER, CRENSHAW, QUADS, *LEAGUES),
    *(DUTCH, US_CHESS, TEAM_SWISS),
    *(KNOCKOUT, SCHEVENINGEN, MANUAL, MANUAL_TEAMS),
)
