"""Every dialog, for every system: its effect is told first, it is saved, and it can be undone."""

import pytest

import tablegen
from tablegen import edits
from tablegen.web.desk.dialog import CHANGES
from tests.web.asking import names, rated
from tests.web.at_the_desk import said

pytestmark = pytest.mark.usefixtures("undrawn_views")

TWO_SECTIONS = "Name,Rating,Section,School\n" + "\n".join(
    f"{name},{2000 - at},{'Open' if at < 7 else 'Minor'},Oak {at}" for at, name in enumerate(names(13))
)
TWO_TEAMS = "Name,Team\n" + "\n".join(f"{name},{'AB'[at % 2]}" for at, name in enumerate(names(6)))


def last_choices(form, **typed):
    """Each list that has no choice yet at its last one."""
    return {
        each["name"]: each["choices"][-1][0]
        for each in form["fields"]
        if each["needed"] and each["choices"] and not each["value"]
    } | typed


def made_and_undone(desk, change, values=None, **about):
    """Returns the effects that were told, and the event as it was saved."""
    asked, before = desk.asking(change, **about), tablegen.load(desk.path)
    asked["values"] = last_choices(desk.send("form", **asked).json, **values or {})
    effect = desk.send("effect", **asked).json
    assert effect.get("changes") and tablegen.load(desk.path) == before, effect
    assert desk.do("change", **asked).json["notices"] == effect["effects"]
    after = tablegen.load(desk.path)
    assert after != before and desk.do("undo").status_code == 200 and tablegen.load(desk.path) == before
    return " ".join(effect["effects"]), after


def test_games_that_pairing_refuses_are_still_shown(start):
    desk = start(source=rated(4), system="manual")
    tablegen.edit(desk.path, edits.Substitute(1, "Zoe Quill"))
    tablegen.pair(desk.path, format="text")
    tablegen.edit(desk.path, edits.AddGame(1, 1, 2), edits.AddGame(1, "Zoe Quill", 3))
    assert "more than once" in said(desk.do("pair"))
    assert len(desk.games()) == 2


def test_each_change_to_a_swiss_in_two_sections(start):
    desk = start(source=TWO_SECTIONS, system="swiss", rounds="3")
    game, ada = desk.games()[0]["key"], 1
    tried = set()

    def made(change, values=None, **about):
        tried.add(change)
        return made_and_undone(desk, change, values, **about)

    _, event = made("settings", {"scale": "3-1-0", "title": "Cup", "all sections": False})
    assert (event.title, [each.rules.scale for each in event.sections]) == ("Cup", [(3, 1, 0), None])
    _, event = made("prizes", {"prizes": [{"Prize": "1st", "Amount": "$50"}]})
    assert event.prizes.prizes[0].cents == 5000
    told, event = made("enter", {"name": "Zoe Quill", "rating": "1400", "column School": "Elm"})
    assert "Pair and print" in told and event.sections[0].players[-1].column("School") == "Elm"
    assert made("details", {"rating": "2100"}, player=ada)[1].sections[0].by_id[ada].rating == 2100
    assert made("withdraw", {"after": "2"}, player=ada)[1].sections[0].by_id[ada].withdrawn_after == 2
    assert made("bye", {"round": "2"}, player=ada)[1].sections[0].by_id[ada].byes == (2,)
    assert (
        made("substitute", {"name": "Zoe Quill"}, player=ada)[1].sections[0].players[-1].substitute_for == ada
    )
    assert made("move", player=ada)[1].sections[1].players[-1].name == "Ada Ashby"
    assert made("result", {"result": "-/-"}, game=game)[1].sections[0].games[0].result.written == "-/-"
    assert made("swap-colours", game=game)[1].sections[0].games[0].sides == (game[2], game[1])
    assert "now has the bye" in made("swap-players", {"other": "7"}, game=game)[0]
    assert len(made("remove-game", game=game)[1].sections[0].games) == 2
    assert made("add-game", {"round": "2", "white": "1", "black": "2"})[1].sections[0].games[-1].round == 2

    assert made("postpone", {"to": "2027-02-09"}, game=game)[1].sections[0].games[0].new_date.day == 9
    assert made("points", {"penalty": "½"}, player=ada)[1].sections[0].by_id[ada].penalty == 0.5
    assert made("extra-game", {"white": "7", "black": "13"})[1].extra_games[0].sides == (7, 13)

    tablegen.edit(desk.path, edits.Withdraw(ada, 0), edits.RequestBye(2, 3), edits.AddExtraGame(1, 7, 13))
    extra = desk.state()["event"]["extras"][0]["key"]
    assert made("extra-result", {"result": "0-1"}, game=extra)[1].extra_games[0].result.written == "0-1"
    assert not made("remove-extra-game", game=extra)[1].extra_games
    assert made("reinstate", player=ada)[1].sections[0].by_id[ada].withdrawn_after is None
    assert made("give-up-bye", player=2)[1].sections[0].by_id[2].byes == ()
    assert all(ada not in each.sides for each in made("pair-again")[1].sections[0].games)
    desk.play("½-½")
    desk.save()
    assert made("tie", {"lot": "1"}, player=2)[1].sections[0].by_id[2].lot == 1
    assert made("re-enter", player=2)[1].sections[0].players[-1].reentry_of == 2
    assert tried == set(CHANGES) - {
        "hand-over",
        "logo",
        "squad",
        "boards",
        "squad-details",
        "swap-venues",
        "end",
    }


@pytest.mark.parametrize(
    "form",
    [
        {"source": rated(5), "double": "on"},
        {"source": rated(11), "system": "quads"},
        {"source": rated(6), "system": "swiss", "games": "2"},
        {"source": rated(6), "system": "knockout", "best-of": "2"},
        {"source": TWO_TEAMS, "system": "scheveningen"},
        {"source": "Ashford\nBrook\nCastle\nDale", "teams": "on"},
        {"source": "6"},
    ],
    ids=lambda form: "-".join([*form.values()][1:]) or "blank",
)
def test_every_system_is_played_to_its_end_and_opens_its_dialogs(start, form):
    desk = start(**form)
    shown = desk.state()["event"]
    for about in ({"player": shown["players"]["rows"][0]["id"]}, {"game": shown["games"][0]["key"]}):
        for change, _ in desk.send("form", **desk.asking("", **about)).json["others"]:
            for step in ("form", "effect"):
                assert desk.send(step, **desk.asking(change, **about)).status_code == 200
    for change, _ in (each for own in shown["changes"].values() for each in own):
        assert not desk.send("effect", **desk.asking(change)).json.get("mistakes")
    for _ in range(20):
        for desk.place["section"] in range(len(shown["sections"])):
            for game in desk.games():
                wins = ("3-1", "1-3") if "teams" in form else ("1-0", "0-1")
                assert game["result"] or not desk.enter(game, wins[game["key"][1] > game["key"][2]])
        step = desk.state()["event"]["next"]
        if step["over"]:
            break
        assert not step["due"] or desk.do("pair").status_code == 200
    desk.save()
    assert step["over"] and all(
        game.result for each in tablegen.load(desk.path).sections for game in each.games
    )


def test_an_event_paired_by_hand_gets_its_games_and_boards(start):
    desk = start(source=rated(4), system="manual", rounds="1")
    for white, black in ("12", "34"):
        desk.do("change", **desk.asking("add-game", values={"white": white, "black": black}))
    assert desk.state()["event"]["next"]["due"]
    assert desk.do("pair").json == {"notices": ["The games have their boards."], "print": True}
    assert [game["board"] for game in desk.games()] == [1, 2]
    desk.play()
    assert desk.state()["event"]["next"]["over"]


def test_an_event_paired_by_hand_names_who_has_no_game_and_ends_when_told(start):
    desk = start(source=rated(6), system="manual")

    def add(white, black):
        desk.do("change", **desk.asking("add-game", values={"white": white, "black": black}))

    add("1", "2"), add("3", "4")
    desk.enter(desk.games()[0], "1-0")
    assert desk.state()["event"]["unpaired"] == names(6)[4:]
    add("5", "6")
    assert [game["key"][0] for game in desk.games()] == [1, 1, 1]
    desk.play()
    desk.do("pair")
    assert desk.do("pair").json["notices"] == ["There is nothing to pair. Add more games, or end the event."]
    desk.do("change", **desk.asking("end"))
    assert desk.state()["event"]["next"]["over"]


def test_a_game_left_behind_is_pointed_out_to_the_end(start):
    desk = start(source=rated(4))
    desk.enter(desk.games()[0], "1-0")
    for desk.place["round"] in (2, 3):
        desk.play()
    shown = desk.state()["event"]
    assert [each["late"] for each in shown["rounds"]] == [True, False, False]
    assert shown["next"]["words"] == "1 result to come, in round 1"


def test_a_postponed_game_does_not_hold_up_a_swiss(start):
    desk = start(source=rated(8), system="swiss")
    desk.do("change", **desk.asking("postpone", game=desk.games()[0]["key"]))
    for game in desk.games()[1:]:
        desk.enter(game, "1-0")
    assert desk.state()["event"]["next"]["due"] and desk.do("pair").json["print"]
    assert [each["late"] for each in desk.state()["event"]["rounds"]] == [True, False]
    desk.place["round"] = 1
    assert not desk.enter(desk.games()[0], "0-1")


def test_a_substitute_takes_over_a_game_that_was_left(start):
    desk = start(source=rated(4))
    desk.do("change", **desk.asking("substitute", player=1, values={"name": "Zoe Quill", "round": "2"}))
    desk.do("pair")
    assert 5 in made_and_undone(desk, "hand-over", player=5)[1].sections[0].games[0].sides


def test_another_name_is_another_person_unless_the_director_says_not(start):
    desk = start(source=rated(4))
    asked = desk.asking("details", player=1, values={"name": "Zoe Quill"})
    assert "same person" in desk.send("effect", **asked).json["accepting"]
    desk.do("change", **asked, accept=True)
    assert tablegen.load(desk.path).sections[0].players[0][2:4] == ("Zoe Quill", 2200)


def test_an_effect_leaves_out_what_pairing_would_say_anyway(start):
    desk = start(source=rated(16), system="swiss", rounds="5", accelerate="on")
    told = " ".join(desk.send("effect", **desk.asking("bye", player=16)).json["effects"])
    assert "is off" in told and "Accelerated" not in told


def test_each_mistake_in_a_dialog_has_a_line_of_its_own(start):
    desk = start(source="4")
    asked = desk.asking("prizes", values={"prizes": [{"Prize": "1st", "Amount": "lots", "Who": "the young"}]})
    lines = desk.send("effect", **asked).json["mistakes"]
    assert [each.partition(":")[0] for each in lines] == ["Prize 1, Amount", "Prize 1, Who"]


def test_a_round_stays_on_show_until_its_last_result(start):
    desk = start(source=rated(8), system="quads")
    first, second = desk.games()
    desk.enter(first, "1-0")
    assert desk.state()["event"]["round"] == 1
    desk.enter(second, "1-0")
    shown = desk.state()["event"]
    assert shown["round"] == 2 and [each["owed"] for each in shown["sections"]] == [0, 2]


def test_a_league_gets_its_squads_line_ups_and_results_by_board(start):
    desk = start(source="Ashford\nBrook", teams="on", boards="2")
    for team in (1, 2):
        squad = [{"Name": name, "Rating": "1500"} for name in names(6)[3 * team - 3 : 3 * team]]
        assert (
            desk.do("change", **desk.asking("squad", player=team, values={"squad": squad})).status_code == 200
        )
    (game,) = desk.games()
    first, *_ = desk.send("form", **desk.asking("", game=game["key"])).json["fields"]
    reserve = first["choices"][2][0]
    values = {"0 1": reserve, "result 1": "½-½", "1 2": "default"}
    match = made_and_undone(desk, "boards", values, game=game["key"])[1].sections[0].games[0]
    assert match.score == (1.5, 0.5) and match.boards[0].home == int(reserve)

    asked = desk.asking("boards", game=game["key"], values={"1 2": "default", "result 2": "0-1"})
    assert "Brook defaults board 2, so it cannot end 0-1" in said(desk.do("change", **asked))
    desk.do("change", **asked | {"values": {"result 1": "0-1"}})
    assert desk.games()[0]["note"] == "0-1 so far" and not desk.state()["event"]["changes"]["round"]


def test_an_entry_that_could_never_be_paired_is_refused(start):
    desk = start(source=rated(4), system="knockout", **{"best-of": "1"})
    desk.play()
    assert "too late" in said(desk.do("change", **desk.asking("enter", values={"name": "Zoe Quill"})))


def test_a_doubtful_change_has_to_be_accepted(start):
    desk = start(source=rated(8), system="swiss")
    desk.play()
    asked = desk.asking("remove-game", game=desk.games()[0]["key"])
    assert desk.send("effect", **asked).json["accepting"] and desk.do("change", **asked).status_code == 422
    assert desk.do("change", **asked, accept=True).status_code == 200 and len(desk.games()) == 3


@pytest.mark.parametrize(
    "odd",
    [
        {"section": 9},
        {"section": "x"},
        {"player": 99},
        {"change": "nonsense"},
        {"values": {"after": "99"}},
        {"values": {"after": 1}},
    ],
)
def test_a_request_that_fits_nothing_is_refused(start, odd):
    desk = start(source="4")
    assert desk.do("change", **desk.asking("withdraw", player=1) | odd).status_code in (400, 422)
