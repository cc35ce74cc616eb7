"""A director who draws an event's rules, and what happens at it, by lot.

Each happening is an edit. It is made with `tablegen.edit`, or typed into the workbook under its headings.
What was entered is kept beside the event, by the players' names, and is the measure of what it has to hold.
"""

import re
from contextlib import suppress
from itertools import count
from random import Random

import tablegen
from tablegen import director, edits
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.event.line_ups import boards_of
from tablegen.event.progress import rounds_begun
from tablegen.event.substitutes import replaced
from tests.legal_rounds import has_legal_round
from tests.typing_in import add_row, editing, headings, rows

SWISS = {"system": "swiss", "rounds": 4}
# The number of entrants, and the options.
EVENTS = {
    "berger": (5, {}),
    "double": (4, {"double": True}),
    "porter": (5, {"system": "porter"}),
    "crenshaw": (6, {"system": "crenshaw"}),
    "quads": (8, {"system": "quads"}),
    "swiss": (9, SWISS),
    "uschess": (9, SWISS | {"rules": "uschess"}),
    "sections": (12, SWISS),
    "knockout": (6, {"system": "knockout", "best_of": "2"}),
    "scheveningen": (6, {"system": "scheveningen"}),
    "manual": (6, {"system": "manual"}),
    "league": (4, {"teams": True, "boards": 2}),
    "squads": (4, {"teams": True, "boards": 2}),
    "team swiss": (7, SWISS | {"teams": True, "boards": 2}),
}
DETAILS = {"title": "Open", "start": "2027-01-05", "city": "Troy", "state": "NY", "zip": "12180"}
DETAILS |= {"affiliate": "A1234567", "director_id": "12345678", "time_control": "G/60;d5"}
# Options that an event may have besides, where its system takes them.
FURTHER = [{"games": 2}, {"scale": "3-1-0"}, {"accelerate": True}, {"apart": "Club"}, {"bye_points": "0.5"}]
FURTHER += [{"team_by": "Club"}, {"third_place": True}, {"by_game_points": True}]
SECTION_RULES = [{"system": "berger"}, {"system": "porter", "games": 2}, {"rules": "uschess"}, {"rounds": 3}]
PRIZES = "Prize,Amount,Who\n1st,$100,\n2nd,$50,\nU1600,$30,U1600\nCup,,\n"
# What is typed, and the result that it stands for.
RARE = {"+/-": "+/-", "-/+": "-/+", "-/-": "-/-", "½-0": "1/2-0", "0-0": "0-0"}
GAMES = {"1-0": "1-0", "0-1": "0-1", "½-½": "1/2-1/2", "1/2": "1/2-1/2", "1 - 0": "1-0"} | RARE
MATCHES = {"2-0": "1-0", "½-1½": "0-1", "1-1": "1/2-1/2", "+/-": "+/-", "-/+": "-/+"}
# Why `pair` may rightly refuse. It waits for results; the other edits have to be taken back.
WAITING = ("has no result",)
IMPOSSIBLE = ("too late for", "do not bring these two together")
HEADINGS = {"rating": "Rating", "club": "Club", "member_id": "Member ID", "house": "House player"}
HEADINGS |= {"penalty": "Penalty points", "bonus": "Bonus points", "play_off": "Play-off place"}


class Director:
    """Runs an event in a workbook, or much faster `in_memory`.

    `results` has each result by section, round, game of the match, and the names of White and Black.
    """

    def __init__(self, kind, seed, folder, in_memory=False):
        self.kind, self.random, self.folder = kind, Random(f"{kind} {seed}"), folder
        self.results, self.extra, self.entered, self.done, self.serial = {}, {}, set(), [], count()
        self.path = None if in_memory else folder / "event.xlsx"
        self.typed_since_written, self.is_back = [], False
        options = self.write_list(*EVENTS[kind])
        for more in self.random.sample(FURTHER, 4):
            with suppress(tablegen.TablegenError):
                tablegen.load(folder / "list.csv", **options | more)
                options |= more
        self.done.append(options)
        if self.path:
            tablegen.new(folder / "list.csv", output=self.path, **options)
        self.event = tablegen.load(self.path) if self.path else tablegen.load(folder / "list.csv", **options)
        self.entered = {player.name for section in self.event.sections for player in section.players}
        self.keep()

    def write_list(self, entrants, options):
        lines, options = ["Name,Rating,Club,ID,Team"], options | DETAILS
        if self.kind in ("squads", "team swiss"):
            people = [(*self.newcomer(), f"Team {at // 3}") for at in range(3 * entrants)]
        else:
            lines = ["Name,Rating,Club,ID,Section" if self.kind == "sections" else "Name,Rating,Club,ID"]
            where = ["Open"] * 7 + ["Minor"] * 5 if self.kind == "sections" else []
            people = [(*self.newcomer(), *where[at : at + 1]) for at in range(entrants)]
        lines += [",".join(map(str, (name, *own.values(), *rest))) for name, own, *rest in people]
        (self.folder / "list.csv").write_text("\n".join(lines))
        if self.kind == "sections":
            options["section_rules"] = {"Minor": self.random.choice(SECTION_RULES)}
        if self.random.random() < 0.5:
            (self.folder / "prizes.csv").write_text(PRIZES)
            options |= {"prizes": self.folder / "prizes.csv", "based_on": 20}
        return options

    def newcomer(self):
        at = next(self.serial)
        name = f"{'BCDFGHJKLMNPRSTVWZ'[at % 18]}{('ina', 'olly', 'uke', 'ember')[at // 18]} Marsh"
        rating, club = self.random.randrange(1000, 2200), ("Oak", "Elm")[at % 2]
        if self.kind != "scheveningen":
            club = ("Oak", "Elm", "Ash", "Yew")[at % 4]
        return name, {"rating": rating, "club": club, "member_id": str(30_000_000 + at)}

    def keep(self):
        self.is_back = False
        data = self.path and self.path.read_bytes()
        self.last_paired = data, self.event, dict(self.results), dict(self.extra), set(self.entered)

    # What can happen. Each gives its edits, from a section and one of the players who are still in it.

    def round_of_results(self, section, player):
        """All of each section's earliest round that is open, or some of it."""
        share, made = self.random.choice([1, 1, 1, 0.6]), []
        for own in self.event.sections:
            first = min((game.round for game in own.games if game.awaited), default=0)
            due = [game for game in own.games_in(first) if game.awaited and self.random.random() < share]
            if own.traits.eliminates:  # A match is played in order.
                due = [game for game in own.games_in(first) if game.awaited][: len(due)]
            made += [edit for game in due for edit in self.result(own, game)]
        return made

    def result(self, section, game):
        is_open = self.event.has_line_ups and not game.result
        if any(each.result for each in game.boards) or (is_open and self.random.random() < 0.7):
            texts = ((each.board, self.random.choice(list(GAMES)[:6])) for each in boards_of(section, game))
            return [edits.SetBoardResult(game.round, *game.sides, *each) for each in texts]
        spellings = list(MATCHES if section.traits.teams else GAMES)
        rare = ("+/-", "-/+") if section.traits.eliminates or section.rules.games > 1 else RARE
        rare = () if replaced(section) & game.pair else rare  # A forfeit would go with the seat.
        weights = [1 if text not in RARE else 0.15 * (text in rare) for text in spellings]
        return [edits.SetResult(game.round, *game.sides, *self.random.choices(spellings, weights), game.leg)]

    def own_pairings(self, section, player):
        present = [each.id for each in section.players if each.withdrawn_after is None and each.number]
        chosen = self.random.sample(present, min(4, len(present)))
        round = section.last_paired_round + 1
        return [edits.AddGame(round, *pair) for pair in zip(chosen[::2], chosen[1::2], strict=False)]

    def correction(self, section, player):
        mine = [game for game in section.games if key_of(section, game) in self.results]
        return self.result(section, self.random.choice(mine)) if mine else []

    def postponement(self, section, player):
        due = [game for game in section.games if game.awaited and player.id in game.sides]
        return [edits.Postpone(game.round, *game.sides, leg=game.leg) for game in due[:1]]

    def game_made_up(self, section, player):
        return [edit for game in section.games if game.postponed for edit in self.result(section, game)]

    def extra_game(self, section, player):
        other = self.random.choice(
            [each for own in self.event.sections for each in own.players if each.number]
        )
        round, result = max(1, section.last_result_round), self.random.choice(["1-0", "0-1"])
        is_new = (round, player.name, other.name) not in self.extra
        return [edits.AddExtraGame(round, player.id, other.id, result)] * is_new

    def entry(self, section, player):
        return [edits.Enter(*self.newcomer(), section=section.name)]

    def house_player(self, section, player):
        name, details = self.newcomer()
        return [edits.Enter(name, details | {"house": "yes"}, section=section.name)]

    def withdrawal(self, section, player):
        played = (game.round for game in section.games if player.id in game.sides and game.result)
        return [edits.Withdraw(player.id, max(played, default=0))] * (staying(section) > 4)

    def comeback(self, section, player):
        return [edits.Reinstate(each.id) for each in section.players if each.withdrawn_after is not None][:1]

    def bye(self, section, player):
        round, kind = section.last_paired_round + 1, self.random.choice(["half", "zero", "full"])
        return [edits.RequestBye(player.id, round, kind)] * (not player.byes)

    def ruling(self, section, player):
        return [edits.ChangePlayer(player.id, {self.random.choice(["penalty", "bonus", "play_off"]): 1})]

    def new_rating(self, section, player):
        return [edits.ChangePlayer(player.id, {"rating": self.random.randrange(1000, 2200)})]

    def substitute(self, section, player):
        name, details = self.newcomer()
        ahead = (game for game in section.games if game.round > rounds_begun(section) and game.result)
        goes_with_the_seat = any(player.id in game.sides and not game.played for game in ahead)
        return [edits.Substitute(player.id, name, details=details)] * (not goes_with_the_seat)

    def move(self, section, player):
        others = [each for each in self.event.sections if each is not section]
        return [edits.MoveSection(player.id, each.name) for each in others[:1]]

    def reentry(self, section, player):
        return [edits.ReEnter(player.id)] * section.traits.pairs_by_score

    def line_up(self, section, player):
        due = [game for game in section.games if game.awaited and player.id in game.sides]
        names = [*(each.name for each in player.members), "default"]
        return [
            edits.SetLineUp(g.round, player.id, self.random.sample(names, 2)) for g in due[:1] if names[1:]
        ]

    def squad(self, section, player):
        members = [{"name": name, **own} for name, own in (self.newcomer(), self.newcomer())]
        without = [each for each in section.players if not each.members and self.event.has_line_ups]
        return [edits.SetSquad(each.id, members) for each in without[:1]]

    def happenings(self):
        own = [self.move] * 3 * (len(self.event.sections) > 1)
        if self.event.sections[0].traits.round_by_round:
            own += [self.bye, self.bye, self.house_player, self.reentry]
        own += [self.line_up, self.squad] if self.event.has_line_ups else []
        own += [] if self.event.of_teams else [self.extra_game]
        of_games = [self.correction, self.postponement, self.game_made_up]
        of_people = [self.entry, self.withdrawal, self.comeback, self.ruling, self.new_rating]
        return [*own, *of_games, *of_people, self.substitute]

    def happen(self, happening):
        """Returns whether anything did. Only a result is never refused."""
        section = self.random.choice(self.event.sections)
        present = [each for each in section.players if each.number and each.withdrawn_after is None]
        made = happening(section, self.random.choice(present)) if present else []
        if not made:
            return False
        by_hand = self.random.random() < 0.5 and all(type(each) in TYPING for each in made)
        # After a typed move, the event's numbers and rows are not yet the workbook's.
        by_hand &= edits.MoveSection not in map(type, self.typed_since_written)
        self.done.append((made, "typed" if by_hand and self.path else "edit"))
        before = self.event
        try:
            self.expected = edits.apply(before, made).after
        except tablegen.TablegenError as error:
            self.done.append(f"refused: {error}")
            assert happening != self.round_of_results or "no round left" in str(error), self.done
            return False
        if self.path and by_hand:
            with editing(self.path) as book:
                for edit in made:
                    TYPING[type(edit)](Desk(book, before), edit)
                if self.random.random() < 0.3 and happening != self.own_pairings:  # Order gives boards.
                    self.sort(book)
            self.typed_since_written += made
        elif self.path and tablegen.edit(self.path, *made).paths:
            self.typed_since_written = []
        self.event = tablegen.load(self.path) if self.path else self.expected
        for edit in made:
            self.note(before, edit)
        return True

    def note(self, before, edit):
        homes = {player.id: section for section in before.sections for player in section.players}
        match edit:
            case edits.SetResult(round, white, black, text, leg):
                own = homes[white]
                key = own.name, round, leg, own.by_id[white].name, own.by_id[black].name
                self.results[key] = (MATCHES if own.traits.teams else GAMES)[text]
            case edits.SetBoardResult(round, home, away, board, text):
                own = homes[home]
                key = own.name, round, f"board {board}", own.by_id[home].name, own.by_id[away].name
                self.results[key] = GAMES[text]
            case edits.AddExtraGame(round, white, black, text):
                self.extra[round, *(homes[each].by_id[each].name for each in (white, black))] = text
            case edits.Reinstate():
                self.is_back = True  # Without games, until the next `pair`.
            case edits.Enter(name=name) | edits.Substitute(name=name):
                self.entered.add(name)

    def sort(self, book):
        sheet = self.random.choice(["Games", "Players"])
        self.done.append(f"{sheet} sorted")
        table = rows(book, sheet)
        typed = [{heading: c.value for heading, c in row.items() if c.data_type != "f"} for row in table]
        by = self.random.choice(["White", "Result"] if sheet == "Games" else ["Name", "Rating"])
        for row, values in zip(table, sorted(typed, key=lambda each: str(each[by])), strict=True):
            for heading, each in values.items():
                row[heading].value = each

    def pair(self):
        self.done.append("pair")
        before = self.path and self.path.read_bytes()
        try:
            if not self.path:
                self.event = director.pair(self.event).after
            elif tablegen.pair(self.path, format="text").paths:
                self.event, self.typed_since_written = tablegen.load(self.path), []
        except tablegen.TablegenError as error:
            self.done.append(f"refused: {error}")
            assert before == (self.path and self.path.read_bytes())
            if all(any(words in each.message for words in WAITING) for each in error.mistakes):
                return
            assert any(reason in str(error) for reason in IMPOSSIBLE) or self.is_impasse(error), self.done
            data, self.event, results, extra, entered = self.last_paired
            self.results, self.extra, self.entered = dict(results), dict(extra), set(entered)
            self.typed_since_written = []
            if self.path:
                self.path.write_bytes(data)
        else:
            edits.apply(self.event, [])  # What `pair` makes is never itself refused.
            self.keep()

    def is_impasse(self, error):
        """Whether it says that a Swiss round has no pairing, and trying them all agrees."""
        found = re.search(r"No pairing of .*?round (\d+) avoids", str(error))
        swisses = [each for each in self.event.sections if each.traits.pairs_by_score]
        return found and not all(has_legal_round(each, int(found[1])) for each in swisses)

    @property
    def shown(self):
        return as_it_stands(self.event)[0]


def staying(section):
    return sum(each.withdrawn_after is None for each in section.players)


def key_of(section, game):
    return section.name, game.round, game.leg, *(section.by_id[side].name for side in game.sides)


class Desk:
    """Types each kind of edit into the workbook. A column that is missing is added by its heading."""

    def __init__(self, book, event):
        self.book = book
        self.homes = {player.id: section for section in event.sections for player in section.players}
        self.two_teams = event.sections[0].traits.two_teams

    def number(self, player):
        own = self.homes[player].by_id[player]
        return own.number or own.name

    def place(self, player):
        return {"Section": self.homes[player].name} if self.homes[player].name else {}

    def cells(self, details):
        named = HEADINGS | ({"club": "Team"} if self.two_teams else {})
        cells = {named.get(key, key): value for key, value in details.items()}
        for heading in (each for each in cells if each not in headings(self.book, "Players")):
            last = max(headings(self.book, "Players").values(), key=lambda cell: cell.column)
            last.offset(column=1).value = heading
        return cells

    def change(self, player, details):
        cells = self.cells(details)
        (row,) = rows(self.book, "Players", self.place(player) | {"No": self.number(player)})
        for heading, value in cells.items():
            row[heading].value = value

    def enter(self, name, details, place):
        add_row(self.book, "Players", self.cells({"Name": name} | details) | place)

    def follow(self, player, name, details, heading):
        self.enter(name, details | {heading: self.number(player)}, self.place(player))

    def result(self, edit, text):
        sides = {"Round": edit.round, "White": self.number(edit.white), "Black": self.number(edit.black)}
        found = rows(self.book, "Games", self.place(edit.white) | sides)
        (row,) = (row for row in found if "Game" not in row or (row["Game"].value or 1) == edit.leg)
        row["Result"].value = text

    def game(self, edit, round, result=None):
        black = self.number(edit.black)
        if self.homes[edit.black] is not self.homes[edit.white]:
            black = f"{self.homes[edit.black].name} {black}"
        cells = {"Round": round, "White": self.number(edit.white), "Black": black, "Result": result}
        add_row(self.book, "Games", self.place(edit.white) | cells)


TYPING = {
    edits.SetResult: lambda desk, e: desk.result(e, e.result),
    edits.Postpone: lambda desk, e: desk.result(e, "postponed"),
    edits.AddGame: lambda desk, e: desk.game(e, e.round),
    edits.AddExtraGame: lambda desk, e: desk.game(e, f"extra {e.round}", e.result),
    edits.Enter: lambda desk, e: desk.enter(e.name, e.details, {"Section": e.section} if e.section else {}),
    edits.ChangePlayer: lambda desk, e: desk.change(e.player, e.details),
    edits.Withdraw: lambda desk, e: desk.change(e.player, {"Withdrawn after": e.after}),
    edits.Reinstate: lambda desk, e: desk.change(e.player, {"Withdrawn after": None}),
    edits.RequestBye: lambda desk, e: desk.change(e.player, {"Byes": f"{e.round} {e.kind}"}),
    edits.MoveSection: lambda desk, e: desk.change(e.player, {"Section": e.section}),
    edits.Substitute: lambda desk, e: desk.follow(e.player, e.name, e.details, "Substitute for"),
    edits.ReEnter: lambda desk, e: desk.follow(
        e.player, desk.homes[e.player].by_id[e.player].name, {}, "Re-entry of"
    ),
}
