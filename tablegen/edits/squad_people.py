"""Who is who in the squads after a change, by the rules that `people` has for any name typed over another.

A squad has no pairing numbers, so a row is known by its name, and else by its place and its details.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from tablegen.edits.findings import Notes, OfMember
from tablegen.edits.people import is_one_person, may_be_one_person, not_passed, own_details
from tablegen.event import BoardGame, Game, Player, Section, Team
from tablegen.event.line_ups import appearances, members_of, usual_boards
from tablegen.event.teams import FIRST_MEMBER_ID


def respelt(new: Player, gone: Collection[Player]) -> Player | None:
    """The only one of those `gone` from a squad whom a new name may mean. The validation asks about it."""
    alike = [old for old in gone if may_be_one_person(old, new)]
    return alike[0] if len(alike) == 1 else None


def unused_ids(sections: Sequence[Section]) -> Iterator[int]:
    """Ids for new players of squads, which no squad and no line-up has."""
    named = (id for section in sections for *_, id in appearances(section))
    return count(max([FIRST_MEMBER_ID - 1, *members_of(sections), *named]) + 1)


def sorted_out(
    before: Sequence[Section | None], after: Sequence[Section], notes: Sequence[Notes], same_person: bool
) -> tuple[Section, ...]:
    """The sections `after` a change, in which each player of a squad has their own details and boards."""
    earlier = [each for each in before if each]
    if not members_of(earlier):
        return tuple(after)
    squads, done = _Squads(earlier, after), []
    renamed = [squads.renamed(*each, same_person) for each in zip(after, notes, strict=True)]
    present = set(members_of(renamed))
    for was, start, own in zip(before, renamed, notes, strict=True):
        section = start
        for team in start.players:
            if was and team.id in was.by_id:
                section = squads.replaced(section, was.by_id[team.id].members, team, present, own)
        done.append(section)
    return tuple(done)


class _Squads:
    def __init__(self, before: Sequence[Section], after: Sequence[Section]) -> None:
        self.known = members_of(before)
        self.ids = unused_ids([*before, *after])
        self.others: dict[int, int] = {}  # For an id that somebody else's name was given, that person's.
        self.played = {
            id for section in after for match, game, _, id in appearances(section) if _is_begun(match, game)
        }

    def renamed(self, section: Section, notes: Notes, same_person: bool) -> Section:
        """The section in which a new name has an old player's id only if they are one person."""

        def judged(team: Player, new: Player) -> Player:
            old, subject = self.known.get(new.id, new), OfMember(team.id, new.id, "name")
            if old.name == new.name or is_one_person(
                notes, subject, old, new, new.id in self.played, same_person, "add a row"
            ):
                return new
            return new._replace(id=self.others.setdefault(new.id, next(self.ids)))

        teams = (
            Team.of(team, (judged(team, each) for each in team.members)) if team.members else team
            for team in section.players
        )
        return replace(section, players=tuple(teams))

    def replaced(
        self, section: Section, was: Sequence[Player], team: Player, present: set[int], notes: Notes
    ) -> Section:
        """The section after names were typed over others in one squad. Adds those kept to `present`."""
        squad = {each.id: each for each in team.members}
        pairs, heirs = list(_typed_over(was, team.members, self.known)), {}
        for old, new in pairs:
            squad[new.id], left_out = own_details(section, old, new, self.known.get(new.id))
            news = not_passed(old, new, left_out)
            news += f" Type {new.name}'s own." if left_out and new.id not in self.known else ""
            if old.id not in squad:
                heirs[old.id] = new.id
            if old.id in self.played and old.id not in present:
                squad[old.id] = old
                present.add(old.id)
                news += f" The boards played stay with {old.name}, who is now last in the squad."
            if news:
                notes.notice(OfMember(team.id, new.id, "name"), news.strip())
        if not pairs:
            return section
        teams = (Team.of(team, squad.values()) if each.id == team.id else each for each in section.players)
        section = replace(section, players=tuple(teams))
        return replace(section, games=tuple(_handed(section, each, team.id, heirs) for each in section.games))


def _typed_over(
    was: Sequence[Player], now: Sequence[Player], known: Mapping[int, Player]
) -> Iterator[tuple[Player, Player]]:
    """Each player of a squad as it `was` whose row has another's name `now`, with that other."""
    stayed, free = {each.id for each in was} & {each.id for each in now}, dict(enumerate(was))
    signs = []
    for place, new in enumerate(now):
        own = _marks(known[new.id]) if new.id in known else set()
        for at, old in enumerate(was):
            taken = len(_marks(new) & _marks(old) - own)
            replaces = stayed.isdisjoint((old.id, new.id))
            # Any two of these tell that it is the same row.
            if old.id != new.id and bool(taken) + replaces + (at == place) > 1:
                signs.append((-taken, at != place, at, place))
    placed = set()
    for *_, at, place in sorted(signs):
        if at in free and place not in placed:
            placed.add(place)
            yield free.pop(at), now[place]


def _marks(player: Player) -> set[int | str | tuple[str, str] | None]:
    """What tells one row from another, apart from the name."""
    entered = player.as_entered
    return {entered.rating, entered.member_id, entered.second_id, *entered.columns} - {None, ""}


def _is_begun(match: Game, game: BoardGame) -> bool:
    return bool(game.result or game.delay or match.result)


def _handed(section: Section, match: Game, team: int, heirs: Mapping[int, int]) -> Game:
    """The match in which the team's boards that are still to be played have gone to the `heirs`."""
    if team not in match.sides or not match.pair <= section.by_id.keys():
        return match
    side = match.sides.index(team)

    def handed(game: BoardGame) -> BoardGame:
        if _is_begun(match, game) or not (heir := heirs.get(game.sides[side] or 0)):
            return game
        return game._replace(away=heir) if side else game._replace(home=heir)

    boards = tuple(map(handed, match.boards))
    return match._replace(boards=() if boards == usual_boards(section, match) else boards)
