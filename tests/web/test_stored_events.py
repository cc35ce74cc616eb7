"""What the page calls saved is saved, and it overwrites nothing and touches nothing outside its folder."""

import json
import os
import re
import socket
import threading
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import openpyxl
import pytest

import tablegen
from tablegen import TablegenError
from tablegen.files import workbook
from tablegen.web import server
from tablegen.web.desk import stored_event
from tablegen.web.desk.routes import SECRET_HEADER
from tests.typing_in import add_row, change, editing, type_results
from tests.web.asking import rated, upload
from tests.web.at_the_desk import HEADERS, said
from tests.web.browsing import serving

pytestmark = [pytest.mark.windows, pytest.mark.usefixtures("undrawn_views")]


@pytest.fixture
def desk(start, monkeypatch):
    """A Swiss whose results are saved only when the test says so."""
    monkeypatch.setattr(stored_event, "_GATHERING", 600)
    monkeypatch.setattr(stored_event, "_RETRYING", 600)
    return start(source=rated(8), system="swiss", rounds="3", title="Open")


def on_disk(path):
    return [game.result and game.result.written for game in tablegen.load(path).sections[0].games]


def test_every_address_of_the_events_needs_the_secret(desk):
    before = desk.path.read_bytes()
    rules = [each for each in desk.client.application.url_map.iter_rules() if each.rule.startswith("/events")]
    assert len(rules) > 10
    for rule in rules:
        method = "POST" if "POST" in rule.methods else "GET"
        for headers in ({}, {SECRET_HEADER: ""}, {SECRET_HEADER: "wröng"}):
            address = f"{re.sub('<.*>', 'undo', rule.rule)}?event={desk.name}"
            assert desk.client.open(address, method=method, headers=headers, json={}).status_code == 401
    assert desk.path.read_bytes() == before


@pytest.mark.only_on("posix")  # On Windows, making a link needs a privilege.
def test_only_workbooks_in_the_folder_can_be_named(desk, tmp_path):
    outside = tmp_path / "outside.xlsx"
    outside.write_bytes(data := desk.path.read_bytes())
    folder = desk.path.parent
    (folder / "link.xlsx").symlink_to(outside)
    (folder / "within").mkdir()
    for name in ("within/deep.xlsx", "open.backup-01.xlsx", "Köln & #1 100%.xlsx"):
        (folder / name).write_bytes(data)
    openpyxl.Workbook().save(folder / "accounts.xlsx")
    listed = desk.client.get("/events", headers=HEADERS).json["events"]
    assert {each["name"] for each in listed} == {"open.xlsx", "Köln & #1 100%.xlsx"}
    for desk.name in ("../outside.xlsx", str(outside), "link.xlsx", "within/deep.xlsx", "", "a\0.xlsx"):
        assert "There is no event" in desk.state()["mistakes"][0]["message"]

    desk.name = "open.xlsx"
    desk.play()
    desk.path.unlink()
    desk.path.symlink_to(outside)
    desk.save()
    assert "link" in desk.state()["problems"][0] and outside.read_bytes() == data


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../up", "up.xlsx"), ("NUL", "nul-event.xlsx"), ("a.backup-01", "a-backup-01.xlsx")],
)
def test_a_title_gives_a_harmless_name(start, title, name):
    assert start(source="4", title=title).path.name == name


def test_starting_twice_is_one_event_and_never_replaces_another(desk, start):
    again = {"source": rated(8), "system": "swiss", "rounds": "3", "title": "Open"}
    assert start(**again).name == start(file=upload(desk.path.read_bytes(), "open.xlsx")).name == "open.xlsx"
    desk.play()
    desk.save()
    assert start(**again).name == "open-2.xlsx" and all(on_disk(desk.path))


def test_results_share_a_save_and_a_round_has_one_backup(desk, monkeypatch):
    saves, update = [], workbook.update
    monkeypatch.setattr(workbook, "update", lambda *given: saves.append(1) or update(*given))
    desk.play()
    assert (desk.state()["unsaved"], saves) == (4, [])
    desk.save()
    assert (desk.state()["unsaved"], saves, on_disk(desk.path), desk.backups()) == (0, [1], ["1-0"] * 4, [])
    for _ in (2, 3):
        assert desk.do("pair").json["print"]
        for game in desk.games():
            desk.enter(game, "0-1")
            desk.save()
    assert [on_disk(each) for each in desk.backups()] == [["1-0"] * 4, ["1-0"] * 4 + ["0-1"] * 4]


def test_a_result_is_taken_while_a_save_is_under_way(desk, monkeypatch):
    writing, entered, update = threading.Event(), threading.Event(), workbook.update

    def slow(*given):
        writing.set()
        assert entered.wait(20)
        return update(*given)

    monkeypatch.setattr(workbook, "update", slow)
    first, second, *_ = desk.games()
    desk.enter(first, "1-0")
    (saving := threading.Thread(target=desk.save)).start()
    writing.wait(20)
    desk.enter(second, "0-1")
    entered.set()
    saving.join()
    assert (desk.state()["unsaved"], on_disk(desk.path)[:2]) == (1, ["1-0", None])
    assert not desk.folder.close() and on_disk(desk.path)[:2] == ["1-0", "0-1"]


def test_a_tab_that_is_behind_changes_nothing(desk):
    version, (game, *_) = desk.state()["version"], desk.games()
    desk.play()
    assert not desk.enter(game, "1-0")
    assert "meanwhile given 1-0" in desk.enter(game, "0-1")[0]
    assert "has changed" in desk.enter(game | {"names": "Some – Body", "result": "1-0"}, "0-1")[0]
    assert [desk.send(each, version=version).status_code for each in ("pair", "undo")] == [409, 409]
    assert [each["result"] for each in desk.games()] == ["1-0"] * 4


def test_a_spreadsheets_work_is_shown_kept_and_backed_up(desk):
    desk.enter(desk.games()[0], "0-1")
    with editing(desk.path) as book:
        type_results(book, lambda game: "1-0" if game["Board"] == 2 else None)
        book.create_sheet("Fees")["A1"] = "Ada paid"
    theirs = desk.path.read_bytes()
    assert [each["result"] for each in desk.games()] == ["0-1", "1-0", "", ""]
    assert "nothing to undo" in said(desk.do("undo"))
    desk.save()
    assert on_disk(desk.path) == ["0-1", "1-0", None, None]
    assert openpyxl.load_workbook(desk.path)["Fees"]["A1"].value == "Ada paid"
    assert [each.read_bytes() for each in desk.backups()] == [theirs]


def test_an_older_copy_saved_over_the_workbook_is_noticed_and_the_newer_kept(desk):
    older = desk.path.read_bytes()
    desk.play()
    desk.save()
    desk.path.write_bytes(older)
    assert "kept as open.backup-01.xlsx" in desk.state()["conflicts"][0]
    assert [on_disk(each) for each in desk.backups()] == [["1-0"] * 4]


def test_a_file_saved_during_our_save_is_not_overwritten(desk, monkeypatch):
    update = workbook.update

    def overtaken(*given):
        monkeypatch.setattr(workbook, "update", update)
        with editing(desk.path) as book:
            add_row(book, "Players", {"Name": "Zoe Quill"})
        return update(*given)

    monkeypatch.setattr(workbook, "update", overtaken)
    desk.play()
    desk.save()
    assert desk.state()["unsaved"] == 4
    desk.save()
    assert all(on_disk(desk.path)) and tablegen.load(desk.path).sections[0].players[-1].name == "Zoe Quill"


def test_a_dialog_says_at_once_that_excel_holds_the_file_and_goes_on_when_it_lets_go(desk):
    asked = desk.asking("enter", values={"name": "Zoe Quill"})
    (lock := desk.path.with_name(f"~${desk.name}")).touch()
    effect = desk.send("effect", **asked).json
    assert "open in Excel" in desk.state()["problems"][0]
    assert "open in Excel" in effect["mistakes"][0] and not effect["changes"]
    lock.unlink()
    assert desk.send("effect", **asked).json["changes"] and not desk.state()["problems"]


def test_while_excel_holds_the_file_results_wait_and_nothing_is_paired(desk):
    before = desk.path.read_bytes()
    (lock := desk.path.with_name(f"~${desk.name}")).touch()
    desk.play()
    for step in ("pair", "undo"):
        assert said(desk.do(step)).startswith(f"{desk.name}: The workbook is open in Excel.")
    copy = desk.client.post(f"/events/download/workbook?event={desk.name}", headers=HEADERS).data
    assert all(game.result for game in workbook.read(copy, "").event.sections[0].games)
    assert desk.path.read_bytes() == before and desk.state()["event"]["round"] == 1
    assert "4 results could not be saved" in str(desk.folder.close()[0])
    lock.unlink()
    assert desk.do("pair").status_code == 200 and not desk.state()["problems"]


@pytest.mark.parametrize("mishap", ["mistyped", "cut short", "moved"])
def test_a_workbook_that_cannot_be_read_is_left_alone_until_it_is_mended(desk, mishap):
    good = desk.path.read_bytes()
    desk.play()
    if mishap == "mistyped":
        with editing(desk.path) as book:
            change(book, "Players", {"Name": "Ada Ashby"}, {"Rating": "strong"})
    elif mishap == "cut short":
        desk.path.write_bytes(good[:900])
    else:
        desk.path.unlink()
    left = {path: path.read_bytes() for path in desk.path.parent.iterdir()}
    desk.save()
    assert desk.state()["problems"] and desk.do("pair").status_code == 422
    assert {path: path.read_bytes() for path in desk.path.parent.iterdir()} == left
    desk.path.write_bytes(good)
    desk.save()
    assert not desk.state()["problems"] and all(on_disk(desk.path))


def test_undo_and_redo_walk_through_results_and_pairings(desk):
    desk.play()
    desk.do("pair")
    paired = tablegen.load(desk.path)
    for left in (4, 3):
        desk.do("undo")
        assert on_disk(desk.path) == ["1-0"] * left + [None] * (4 - left)
    desk.do("redo"), desk.do("redo")
    assert tablegen.load(desk.path) == paired


# Stops for good in the second save, with its draft on the disk.
_STALLING = """
import os, time
synced, fsync = [], os.fsync
def stall(file):
    synced.append(fsync(file))
    if len(synced) == 3:
        print("saving", flush=True)
        time.sleep(600)
os.fsync = stall
"""


def test_a_kill_in_mid_save_loses_nothing_that_was_called_saved(desk):
    with serving(desk.path, first=_STALLING) as running:
        assert f"/desk?event={desk.name}#" in running.link

        def ask(address, body=None):
            headers = {
                SECRET_HEADER: running.link.partition("#secret-")[2],
                "Content-Type": "application/json",
            }
            address = f"{running.address}events/{address}?{urlencode({'event': desk.name})}"
            request = Request(address, body and json.dumps(body).encode(), headers)
            return json.load(build_opener(ProxyHandler({})).open(request, timeout=30))

        first, second, *_ = (game | {"was": "", "result": "1-0"} for game in ask("state")["event"]["games"])
        ask("results", {"results": [first]})
        while ask("state")["unsaved"]:
            threading.Event().wait(0.1)
        ask("results", {"results": [second]})
        assert running.process.stdout.readline() == "saving\n"
        assert ask("state")["unsaved"] == 1
        running.process.kill()
    assert list(desk.path.parent.glob(".tablegen-*")) and on_disk(desk.path) == ["1-0", None, None, None]
    desk.play()
    desk.save()
    assert all(on_disk(desk.path))
    assert os.name != "posix" or not list(desk.path.parent.glob(".tablegen-*"))


def test_a_restart_takes_the_same_port(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy, socket.create_server(("127.0.0.1", 0)) as free:
        ports = [each.getsockname()[1] for each in (busy, free)]
        free.close()
        monkeypatch.setattr(server, "_USUAL_PORTS", ports)
        for _ in range(2):
            with server._listener(None) as listener:
                assert listener.getsockname()[1] == ports[1]


def test_serving_what_is_no_folder_or_workbook_is_explained(tmp_path):
    (tmp_path / "list.csv").write_text("Ann\nBen")
    for name, words in (("list.csv", "Give a folder"), ("club.xlsx", "no such file")):
        with pytest.raises(TablegenError, match=words):
            server.serve(0, place=tmp_path / name, open_browser=False)
