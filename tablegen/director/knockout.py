"""Drawing a knock-out, and advancing its winners."""

from dataclasses import replace

from tablegen import limits
from tablegen.director.match_news import match_news, surplus_results
from tablegen.director.sections import ignores_ratings, numbered, without_no_shows
from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Numbering, Section
from tablegen.event.naming import called, versus
from tablegen.event.players import with_newcomers_numbered
from tablegen.pairing.bracket import Bracket, bracket, stage_count, stage_name, stray_results
from tablegen.pairing.match import LONGEST, Match, earned_results, length_mistakes, matches
from tablegen.pairing.numbering import BY_RATING, method_of
from tablegen.text.phrases import listed
from tablegen.text.remedies import command


def start(section: Section) -> Step[Section]:
    """Pair the first stage, and any match of the second between two seeds who have byes."""
    _check_settings(section)
    notices = []
    if section.rules.third_place and len(section.players) < 4:
        notices.append("With fewer than 4 players there is no match for third place.")
    if asking := [called(player) for player in section.players if player.byes]:
        notices.append(f"A knock-out has no half-point byes, so {listed(asking)} will have to play.")
    return Step(_with_games(section, bracket(section)), tuple(notices))


def pair(section: Section, *, redo: bool = False) -> Step[Section]:
    """Pair each match whose two players are known, and add the games that unfinished matches still need.

    Until a game has been played, a late entry or `redo` seeds everybody afresh, and `redo` leaves out
    those who never came. After that a late entry can only take the place of a bye.
    """
    _check_settings(section)
    newcomers = any(not player.number for player in section.players)
    if (newcomers or redo) and not earned_results(section):
        return _redrawn(section, without_no_shows(section) if redo else section)
    if not section.rows:
        return start(section)
    notices: tuple[str, ...] = ()
    if newcomers:
        section, notices = _admitted(section)
    elif ignores_ratings(section) and not earned_results(section):
        redraw = command("pair --redo", lead="use")
        notices = (f"The seeds do not follow the ratings. To seed everybody again, {redraw}.",)
    tree = checked_bracket(section)
    after = _with_games(section, tree)
    return Step(after, (*notices, *_news(section, after, tree)))


def checked_bracket(section: Section) -> Bracket:
    """The bracket, unless results stand for matches that it does not hold. Those are named, never dropped."""
    tree = bracket(section)
    mistakes = [_stray(section, match) for match in matches(stray_results(section, tree), section.rules)]
    for tie in tree.ties:
        if tie.match:
            mistakes += [f"Match {tie.number}: {each}" for each in surplus_results(section, tie.match)]
    refuse(map(Mistake, mistakes))
    return tree


def _check_settings(section: Section) -> None:
    count = len(section.players)
    mistakes = length_mistakes(section.rules)
    if not 2 <= count <= limits.KNOCKOUT_PLAYERS:
        limit = f"A knock-out takes 2 to {limits.KNOCKOUT_PLAYERS:,} players, not {count:,}."
        mistakes.append(Mistake(f"{limit} {'Add more' if count < 2 else 'Divide them into sections'}."))
    refuse(mistakes)


def _with_games(section: Section, tree: Bracket) -> Section:
    return section.with_rows(row for tie in tree.ties for row in tie.games + tie.byes)


def _redrawn(section: Section, entered: Section) -> Step[Section]:
    """The section with a new draw for those `entered`, unless that is the one it has."""
    rules, players = section.rules, entered.players
    if method_of(rules) in BY_RATING and not any(each.rating or each.second_rating for each in players):
        rules = rules._replace(numbering=Numbering.LISTED)  # The seeds are the director's own, so they stay.
    drawn, notices = numbered(replace(entered, rules=rules))
    step = start(replace(drawn, rules=drawn.rules._replace(numbering=section.rules.numbering)))
    if step.after == section:
        return Step(section)
    notice = f"The draw was made again for {len(players)} players. Print the bracket again."
    return Step(step.after, (notice, *notices, *step.notices))


def _admitted(section: Section) -> Step[Section]:
    """Let the newcomers into a bracket whose play has begun.

    Newcomers become the lowest seeds, which fills the byes from the last one up.
    """
    seeded = [player for player in section.players if player.number]
    late = [player for player in section.players if not player.number]
    after = replace(section, players=with_newcomers_numbered([*seeded, *late]))
    names = listed(map(called, late))
    full = stage_count(len(after.players)) > stage_count(len(seeded))
    if full or len(stray_results(after, bracket(after))) > len(stray_results(section, bracket(section))):
        reason = "there are not enough byes to fill" if full else "a seed whose bye is next has played on"
        raise TablegenError(
            f"It is too late for {names} to enter: play has begun, and {reason}. "
            "Remove the entry, or type the name over that of a player who has not appeared."
        )
    notice = f"{names} entered in place of a bye. Match numbers have moved up, so print the bracket again."
    return Step(after, (notice,))


def _stray(section: Section, match: Match) -> str:
    names = {player: called(section.by_id[player]) for player in match.sides}
    results = (
        f"{names[game.white]} {game.result.written} {names[game.black]}"
        for game in match.games
        if game.result
    )
    return (
        f"Stage {match.round} has {listed(results, LONGEST)}, but the draw and the earlier results "
        "do not bring these two together there. "
        "Correct the earlier result or the players, or clear these results."
    )


def _news(before: Section, after: Section, tree: Bracket) -> list[str]:
    earlier = {(match.round, match.pair): match for match in matches(before.games, before.rules)}
    paired: dict[str, list[str]] = {}
    news = []
    for tie in tree.ties:
        if match := tie.match:
            known = earlier.pop((tie.stage, match.pair), None)
            if known or match.walkover:
                news += [f"Match {tie.number}, {each}" for each in match_news(after, known, match)]
            else:
                stage = "Third place" if tie.for_third else stage_name(tie.stage, len(tree.stages))
                paired.setdefault(stage, []).append(versus(after, match.games[0]))
    undone = [f"{versus(after, match.games[0])} (stage {stage})" for (stage, _), match in earlier.items()]
    news += [f"No longer paired: {listed(undone)}."] if undone else []
    news += [f"{stage}: {listed(names, 8)}." for stage, names in paired.items()]
    if (champion := tree.final.winner.player) is not None:
        news.append(f"{called(after.by_id[champion])} has won the knock-out.")
    return news
