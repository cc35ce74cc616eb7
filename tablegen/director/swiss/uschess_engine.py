"""The engine for US Chess's Swiss (rules 27 to 29). It words a section for `pairing.swiss.uschess`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tablegen.director import house_players
from tablegen.director.swiss import kept_apart
from tablegen.director.swiss.repeats import may_repeat
from tablegen.event import ByeKind, Colour, Game, Outcome, Section
from tablegen.event.reentries import carried_entries
from tablegen.event.swiss_rules import VirtualPoints
from tablegen.pairing.swiss.acceleration import added_score
from tablegen.pairing.swiss.cards import Card
from tablegen.pairing.swiss.uschess.records import Entrant, Settings
from tablegen.pairing.swiss.uschess.round import pair_round
from tablegen.scoring.scales import round_won
from tablegen.settings.swiss import ALTERNATION_LIMIT, BYE_FOR_COLOUR, EQUALISATION_LIMIT, TEAM_THRESHOLD
from tablegen.text.names import folded

EXPLANATION = "swiss.us_explanation"


def pair(
    section: Section, round: int, cards: Mapping[int, Card], present: Collection[int]
) -> tuple[list[tuple[int, int]], int | None]:
    # A house player is paired like anybody else when the field is odd (28M1).
    field = entrants(section, round, cards, [*present, *house_players.available(section, round)])
    # Those who are left over in a round that stands are not paired again for want of others.
    settings = settings_for(section, round, repeats=not section.games_in(round))
    paired, ids = pair_round(field, round, settings), {card.number: card.id for card in cards.values()}
    games = [(ids[board.white], ids[board.black]) for board in paired.boards]
    return games, ids[paired.bye.player] if paired.bye else None


def virtual_points(section: Section, starters: Sequence[int]) -> tuple[VirtualPoints, ...]:
    return added_score(starters, section.rules.rounds, round_won(section.rules))


def obstacle(cards: Sequence[Card]) -> str:
    return "a repeat"


def why_not_apart(section: Section, game: Game) -> str:
    threshold = TEAM_THRESHOLD.in_force(section.rules)
    plus = _plus_scores(section, game.round)
    mates = any(game.pair <= team for team in _groups(section, game.round, of_teams=True))
    if mates and max(plus[side] for side in game.sides) >= threshold:
        return (
            f"In round {game.round}, nobody on plus {threshold} or better drops to avoid a team-mate (28N1)."
        )
    return f"Round {game.round} has no pairing within the rules that keeps everybody apart."


def entrants(section: Section, round: int, cards: Mapping[int, Card], ids: Collection[int]) -> list[Entrant]:
    """These players as they stood before the round."""
    colours: dict[int, list[Colour | None]] = {each.id: [None] * (round - 1) for each in section.players}
    # With two games a round everybody has both colours, so nobody is due one.
    for index, games in enumerate(section.rounds[: round - 1] if section.rules.games == 1 else ()):
        for game in games:
            if (result := game.result_for_pairing) and result.played:
                colours[game.white][index], colours[game.black][index] = Colour.WHITE, Colour.BLACK
    for player, earlier in carried_entries(section).items():
        rounds = zip(*(colours[each] for each in (player, *earlier)), strict=True)
        colours[player] = [next(filter(None, own), None) for own in rounds]
    halves = {bye.player for bye in section.byes if bye.kind is ByeKind.HALF}
    teams: dict[int, tuple[int, ...]] = {}
    for team, members in enumerate(_groups(section, round, of_teams=True)):
        teams |= {member: (*teams.get(member, ()), team) for member in members}
    plus, win = _plus_scores(section, round) if teams else {}, round_won(section.rules)
    return [
        Entrant(
            number=player.number,
            rating=player.rating or None,
            score=cards[player.id].score / win,
            colours=tuple(colours[player.id]),
            opponents=frozenset(cards[each].number for each in cards[player.id].opponents),
            had_free_point=not cards[player.id].may_have_bye,
            half_point_bye=player.id in halves or ByeKind.HALF in player.requests.values(),
            teams=teams.get(player.id, ()),
            plus=plus.get(player.id, 0),
            new=not player.second_rating,
            house=player.house,
        )
        for player in map(section.by_id.__getitem__, ids)
    ]


def settings_for(section: Section, round: int, *, repeats: bool = True) -> Settings:
    rules = section.rules
    return Settings(
        first_colour=rules.first_colour or Colour.WHITE,
        alternation_limit=ALTERNATION_LIMIT.in_force(rules),
        equalisation_limit=EQUALISATION_LIMIT.in_force(rules),
        team_threshold=TEAM_THRESHOLD.in_force(rules),
        apart=tuple(
            [section.by_id[each].number for each in group]
            for group in _groups(section, round, of_teams=False)
        ),
        bye_for_colour=bool(BYE_FOR_COLOUR.value_in(rules)),
        allow_repeats=repeats and may_repeat(section, round),
    )


def _groups(section: Section, round: int, *, of_teams: bool) -> list[frozenset[int]]:
    """The teams that are kept apart (28N1), or else the other groups, such as families (28T)."""
    rules = section.rules
    if not (rules.apart or rules.keep_apart):
        return []
    from tablegen.scoring.team_scores import USUAL_COLUMNS

    team_columns = set(map(folded, (*USUAL_COLUMNS, rules.team_by)))
    columns = tuple(each for each in rules.apart if (folded(each) in team_columns) == of_teams)
    own = rules._replace(apart=columns, keep_apart=() if of_teams else rules.keep_apart)
    return kept_apart.groups(replace(section, rules=own), round)


def _plus_scores(section: Section, round: int) -> dict[int, float]:
    """Rounds won less rounds lost before this one, whatever the scale of points."""
    from tablegen.scoring.records import records

    carried = {each: section.by_id[each].bonus or 0 for each in carried_entries(section)}
    return {
        player: 2
        * sum((line.outcome or Outcome.DRAW).share for line in lines if line.round < round)
        / section.rules.games
        + 2 * carried.get(player, 0) / round_won(section.rules)
        - (round - 1)
        for player, lines in records(section).items()
    }
