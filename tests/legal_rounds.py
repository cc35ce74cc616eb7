"""Whether a Swiss round can be paired at all, by trying every way. It shares no code with the engines."""

from tablegen.event import ByeKind, Outcome
from tablegen.systems import US_RULES

FREE_POINTS = (Outcome.FORFEIT_WIN, Outcome.PAIRING_BYE, Outcome.FULL_BYE)


def has_legal_round(section, round):
    """Around the games and byes that the round already has. For small sections only."""
    rules, earlier = section.rules, [row for row in section.rows if row.round < round]
    games = [game for game in section.games if game.round < round and (game.played or game.postponed)]
    by_us_rules = rules.rulebook == US_RULES
    counts_colours = not (by_us_rules or rules.teams or rules.games > 1)

    def outcomes(player):
        return [
            own
            for row in earlier
            for side, own in zip(row.sides, row.outcomes, strict=False)
            if side == player
        ]

    def entries(player):
        old = section.by_id[player].reentry_of
        return {player} | (entries(old) if old else set())

    def barred_colour(player):
        """C.04.3, C3: nobody has a colour three times running, or three times more than the other."""
        colours = [1 if game.white == player else -1 for game in games if player in game.sides]
        run, lead = sum(colours[-2:]), sum(colours)
        points = sum(own.share for own in outcomes(player))
        is_topscorer = round >= section.round_count and 2 * points > round - 1
        barred = max(-1, min(1, lead)) if abs(lead) > 1 else run // 2 if abs(run) > 1 else 0
        return barred if counts_colours and not is_topscorer else 0

    met = {game.pair for game in (*games, *(game for game in section.games if game.round > round))}

    def may_meet(one, other):
        pairs = [{one, old} for old in entries(other)] + [{other, old} for old in entries(one)]
        return met.isdisjoint(map(frozenset, pairs)) and barred_colour(one) * barred_colour(other) <= 0

    def may_have_bye(player):
        own = outcomes(player)
        if rules.games > 1:  # One forfeit of two games is no free round.
            own = [each for each in own if each is not Outcome.FORFEIT_WIN or own.count(each) > 1]
        return by_us_rules or not any(each in FREE_POINTS for each in own)

    def can_pair(waiting):
        if not waiting:
            return True
        one, *rest = waiting
        if len(rest) % 2 == 0 and may_have_bye(one) and can_pair(rest):
            return True
        return any(may_meet(one, two) and can_pair([each for each in rest if each != two]) for two in rest)

    return can_pair(waiting_in(section, round))


def waiting_in(section, round):
    """Those who are there to play, and have neither a game that stands nor a bye of their own choice."""
    there = {
        player.id
        for player in section.players
        if (player.from_round or 0) <= round and round not in player.byes
        if player.withdrawn_after is None or player.withdrawn_after >= round
    }
    seated = {bye.player for bye in section.byes_in(round) if bye.kind is not ByeKind.PAIRING}
    seated |= {
        side for game in section.games_in(round) if game.result or game.pair <= there for side in game.sides
    }
    waiting = [each for each in sorted(there - seated) if not section.by_id[each].house]
    odd = {bye.player for bye in section.byes_in(round) if bye.kind is ByeKind.PAIRING}
    return waiting if len(waiting) % 2 == 0 else [each for each in waiting if each not in odd]
