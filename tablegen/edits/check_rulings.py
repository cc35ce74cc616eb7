"""Whether what an arbiter has ruled fits: split scores, penalties, bonuses, play-offs and lots."""

from tablegen.edits.change import SectionChange
from tablegen.edits.findings import OfPlayer, OfSetting
from tablegen.event import Game, MatchKind, Result, Rules
from tablegen.event.naming import called
from tablegen.scoring.scales import round_won
from tablegen.text.figures import points

_RULINGS = ("penalty", "bonus", "play_off", "lot")


def split_scores(change: SectionChange) -> None:
    """Tell of each new split score, which may be a slip or the score of a whole match."""
    section, notes = change.after, change.notes
    for at, row in enumerate(section.rows):
        if not isinstance(row, Game) or not row.result or not row.result.is_split:
            continue
        if at in change.was and change.was[at].result is row.result:
            continue
        subject, news = change.at(at, "result"), f"{change.title(row)} is {row.result.written}"
        if section.traits.eliminates and (row.result is Result.BOTH_WIN or _is_decider(section.rules, row)):
            remedy = "Give each game of the match its own result, with at most one winner."
            notes.mistake(subject, f"{news}, which cannot decide who goes through.", remedy)
        elif not change.known:
            continue
        elif sum(game.pair == row.pair for game in section.games_in(row.round)) > 1:
            notes.doubt(subject, f"{news}, a split score for this one game.", "Type each game's own result.")
        elif row.result is Result.BOTH_LOSE:
            notes.notice(subject, f"{news}: a played game that both lost. If neither came, it is -/-.")
        else:
            notes.notice(subject, f"{news}, a split score. It counts as given.")


def _is_decider(rules: Rules, game: Game) -> bool:
    from tablegen.pairing.bracket import match_length

    length = match_length(rules, game.round)
    return length.kind is MatchKind.BEST_OF and game.leg > length.games


def rulings_on_players(change: SectionChange) -> None:
    """Tell of each change to a player's points. A knock-out has no points, and no ties to settle."""
    section, notes = change.after, change.notes
    for player in section.players:
        was = change.before.by_id.get(player.id)
        if section.traits.eliminates:
            for field in (field for field in _RULINGS if getattr(player, field)):
                notes.mistake(OfPlayer(player.id, field), "Only its matches decide a knock-out.", "Clear it.")
        elif change.known and player.adjustment != (was.adjustment if was else 0):
            word = "bonus" if player.adjustment > 0 else "penalty"
            news = f"has a {word} of {points(abs(player.adjustment))}"
            if player.adjusted_in is None and section.traits.pairs_by_score:
                news += ", which counts in the standings but not for pairing"
            if not player.adjustment:
                news = "no longer has a penalty or bonus"
            notes.notice(OfPlayer(player.id, word), f"{called(player)} {news}.")


def bye_points(change: SectionChange) -> None:
    """Tell of an odd player's bye that is worth more than a win."""
    rules = change.after.rules
    if rules.bye_points and rules.bye_points > (win := round_won(rules)):
        news = f"The odd player's bye scores {points(rules.bye_points)}, and a win only {points(win)}."
        change.notes.notice(OfSetting("bye_points"), news)
