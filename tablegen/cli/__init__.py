"""The `tablegen` command: a thin layer over `tablegen.api`."""

import errno
import gc
import os
import sys
from collections.abc import Callable
from functools import partial
from io import TextIOWrapper
from typing import Any

import click

import tablegen
from tablegen.cli import prompts
from tablegen.cli.help import Command, Group
from tablegen.cli.progress import progress
from tablegen.handouts.catalogue import HANDOUTS

_SOURCE = (
    "SOURCE is a number of players (10, or 3-24 for a book), an entry list (csv, tsv, txt, xlsx, xls, ods, "
    "or - for standard input), an event workbook or a TRF file."
)


@click.group(cls=Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="chess-tablegen", prog_name="tablegen")
def command() -> None:
    """The paperwork of a chess tournament, as PDF, HTML and Excel.

    \b
      tablegen table 10                     a blank table for ten players
      tablegen pack club.csv -f all         all the sheets for an entry list
      tablegen new club.csv -o club.xlsx    a workbook to run the event from
      tablegen pair club.xlsx               the next round, or a late entry
      tablegen serve                        the same in a browser
    """


def _run(name: str, /, *arguments: str, source: str, **options: Any) -> None:
    def run(**given: Any) -> Any:
        with progress():
            return getattr(tablegen, name)(*arguments, source, **given)

    try:
        done = prompts.answering(run, options) if source != "-" and prompts.can_ask() else run(**options)
    except tablegen.TablegenError as error:
        click.echo(str(error), err=True)
        sys.exit(1)
    for notice in done.notices:
        click.echo(notice, err=True)
    click.echo(done.text, nl=False)
    for path in done.paths:
        click.echo(path)


def _add(name: str, text: str, run: Callable[..., None]) -> None:
    command.add_command(Command(name, callback=run, help=text))


for _name, _handout in HANDOUTS.items():
    _add(_name, f"{_handout.help}\n\n{_SOURCE}", partial(_run, "write", _name))

_add("new", f"Start a workbook to run the event from.\n\n{_SOURCE}", partial(_run, "new"))
_add(
    "pair",
    "Take in results and changes, and pair what can be paired.\n\n"
    "SOURCE is an event workbook, which has to be closed. It is updated in place, with a backup, and the new "
    "pairings or a notice of the changes are printed. For a TRF file, a copy with the next round goes to -o.",
    partial(_run, "pair"),
)
_add("export", f"Write the event as JSON, CSV, TRF or a calendar.\n\n{_SOURCE}", partial(_run, "export"))
_add(
    "publish",
    "Write a small site for the players' phones.\n\n"
    f"Copy the folder to any web host. Publish again after each round, to the same folder.\n\n{_SOURCE}",
    partial(_run, "publish"),
)


@command.command()
@click.argument("place", metavar="[FOLDER or WORKBOOK]", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to use. Default: 8640, or the next that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address; do not open a browser.")
def serve(place: str | None, port: int | None, no_browser: bool) -> None:
    """Print sheets and run whole events on a page in your browser.

    Events are kept as workbooks in FOLDER, or else in a folder called tablegen among your documents. The page
    can be reached from this computer only. Stop it with Ctrl+C.
    """
    from pathlib import Path

    from tablegen import web

    gc.enable()
    try:
        web.serve(
            port, place=Path(place) if place else None, open_browser=not no_browser, announce=click.echo
        )
    except tablegen.TablegenError as error:
        click.echo(str(error), err=True)
        sys.exit(1)


def main() -> None:
    # Windows gives a pipe its old code page, which has no room for most names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # One short job never needs the collector, and it would slow the imports and the exit.
    gc.disable()
    try:
        # On Windows click would turn --title "club*" into the names of files.
        command(prog_name="tablegen", windows_expand_args=False)
    except OSError as error:  # Standard output may be a file on a full disk.
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        click.echo(f"The disk refused the output ({error.strerror}). Make room and try again.", err=True)
        os._exit(1)  # Python would try to write the rest on its way out.
    finally:
        gc.freeze()
        gc.enable()
