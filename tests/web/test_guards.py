import gc
import io
import re
import socket
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tablegen import TablegenError, limits
from tablegen.render import fonts
from tablegen.web import guards, server
from tablegen.web import preview as previews
from tests.web.asking import CLUB, PORT, download, post, preview, rated, upload

pytestmark = pytest.mark.lowest


@pytest.mark.parametrize("host", [f"127.0.0.1:{PORT}", f"localhost:{PORT}", f"LOCALHOST:{PORT}"])
def test_own_host_and_origin_are_served(client, host):
    headers = {"Host": host, "Origin": f"http://{host.lower()}"}
    assert client.post("/preview", data={"source": "4"}, headers=headers).json["sheets"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": f"elsewhere.test:{PORT}"},
        {"Host": f"localhost.elsewhere.test:{PORT}"},
        {"Host": f"127.0.0.1:{PORT + 1}"},
        {"Host": "127.0.0.1"},
        {"Host": f"elsewhere.test:{PORT}", "Origin": f"http://elsewhere.test:{PORT}"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": f"http://127.0.0.1:{PORT + 1}"},
        {"Origin": f"https://127.0.0.1:{PORT}"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused_at_every_address(client, headers):
    for address in ("/", "/sheets", "/assets/page.js"):
        assert client.get(address, headers=headers).status_code == 403
    for address in ("/preview", "/download/pdf", "/pair"):
        assert client.post(address, data={"source": "4"}, headers=headers).status_code == 403


def test_request_past_the_limit_is_refused_unread(client):
    response = client.post(
        "/preview",
        content_type="multipart/form-data; boundary=x",
        environ_overrides={"CONTENT_LENGTH": str(guards.REQUEST_BYTES + 1)},
    )
    assert response.status_code == 413
    assert "limit of 20 MB" in response.json["mistakes"][0]["message"]


def test_large_upload_is_refused_without_touching_the_disk(client, monkeypatch):
    body = b'--x\r\nContent-Disposition: form-data; name="file"; filename="big.csv"\r\n\r\n%s\r\n--x--\r\n'
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    response = client.post(
        "/preview",
        data=body % (b"a" * (limits.FILE_BYTES + 1)),
        content_type="multipart/form-data; boundary=x",
    )
    assert response.json["mistakes"] == [
        {"field": "source", "message": "big.csv: The file is over the limit of 20 MB."}
    ]


@pytest.mark.parametrize("text", ["list.csv", "./list.csv", "{folder}/list.csv", "-"])
def test_text_is_never_a_path_or_standard_input(client, tmp_path, monkeypatch, text):
    (tmp_path / "list.csv").write_text(rated(4), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(rated(4).encode())))
    answer = preview(client, source=text.format(folder=tmp_path))
    assert answer["mistakes"]
    assert not answer["players"]


@pytest.mark.parametrize("option", ["css", "output", "format", "nonsense"])
@pytest.mark.parametrize("address", ["/preview", "/download/html", "/download/workbook", "/pair"])
def test_options_that_name_files_are_refused(client, tmp_path, option, address):
    response = post(client, address, source="4", **{option: str(tmp_path / "x.html")})
    assert response.status_code == 422
    assert response.json["mistakes"][0]["message"] == f'The page has no field "{option}".'
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["page.html", "..%2Fprint.css", "missing.js"])
def test_only_the_assets_are_served(client, name):
    assert client.get(f"/assets/{name}").status_code == 404


def test_policies_allow_no_inline_script_and_no_other_site(client):
    page, sheets = (client.get(each).headers["Content-Security-Policy"] for each in ("/", "/sheets"))
    assert "default-src 'none'" in page and "default-src 'none'" in sheets
    assert not re.search(r"unsafe|http|\*", page)
    assert "sandbox" in sheets and "script" not in sheets
    assert 'sandbox="allow-same-origin"' in client.get("/").text


@pytest.mark.parametrize("address", ["/preview", "/download/html", "/pair"])
def test_answers_are_not_for_the_browser_to_keep(client, address):
    assert post(client, address, source="4").headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(("sent", "saved"), [("../up/club.csv", "club.json"), ("", "file.json")])
def test_download_is_named_without_the_uploads_folders(client, sent, saved):
    response = post(client, "/download/json", file=upload(CLUB.read_bytes(), sent))
    assert response.headers["Content-Disposition"] == f"attachment; filename={saved}"


def test_nothing_is_written_and_no_name_is_remembered(client, tmp_path, monkeypatch):
    preview(client, source="4")  # Compiled templates are kept in the temporary folder.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for what in ("pdf", "html", "xlsx", "workbook", "csv"):
        download(client, what, source=rated(4), handout="table")
    assert not list(tmp_path.iterdir())
    assert fonts.ems.cache_info().currsize == 0
    assert gc.isenabled()


def test_jobs_take_turns(client, monkeypatch):
    together = threading.Barrier(2)

    def meet(_):
        with suppress(threading.BrokenBarrierError):
            together.wait(0.3)
            return {"met": True}
        return {"met": False}

    monkeypatch.setattr(previews, "_answer", meet)
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda _: preview(client.application.test_client()), range(2))
    assert list(answers) == [{"met": False}] * 2


def test_server_listens_on_loopback_only():
    listening, address = server.listening(None)
    try:
        host, port = listening.socket.getsockname()
        assert (host, address) == ("127.0.0.1", f"http://127.0.0.1:{port}/")
    finally:
        listening.task_dispatcher.shutdown()
        listening.close()


def test_port_in_use_is_a_plain_message():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(TablegenError, match="cannot be used"),
    ):
        server.serve(taken.getsockname()[1], open_browser=False)
