"""The same sheets as PDF: by tablegen, and by the programs that other tools print with."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks import inputs, swiss_events
from benchmarks.report import Row, faster, under_1_gb
from benchmarks.timing import Arguments, Bench, program, run, tablegen

Job = tuple[str | Path | int, ...]


def _finished(job: Job) -> None:
    """Rivals are handed a finished file, so their time leaves out pairing and layout, which ours includes."""
    run(tablegen(*job, "-f", "html,xlsx", "-o", "given.html"))


def _programs() -> dict[str, Arguments]:
    chromium, soffice = shutil.which("chromium") or shutil.which("google-chrome"), shutil.which("soffice")
    if not chromium or not soffice:
        raise FileNotFoundError("This part needs Chromium and LibreOffice on the PATH.")
    quiet = (
        "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update"
    )
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    printing = ["--user-data-dir=chromium", "--no-pdf-header-footer", "--print-to-pdf=chromium.pdf"]
    profile = f"-env:UserInstallation={Path('office').resolve().as_uri()}"
    return {
        "LibreOffice": [soffice, profile, "--headless", "--convert-to", "pdf", "given.xlsx"],
        "Chromium": [chromium, *quiet.split(), *as_root, *printing, "given.html"],
    }


def _jobs(seed: int) -> Iterator[tuple[str, Job, float]]:
    """Each with its name, and how many times faster it should be."""
    yield "One page", ("table", 10), 6
    for size in (20, 60):
        yield f"Pack, {size}", ("pack", inputs.entry_list(size, seed)), 6
    yield "Book, 3-24", ("table", "3-24"), 5
    yield "Wall chart, 100", ("wallchart", inputs.entry_list(100, seed)), 3
    Path("swiss.trf").write_bytes(swiss_events.as_trf(swiss_events.before_last_round("open", 500, 9, seed)))
    yield "Swiss chart, 500", ("wallchart", "swiss.trf"), 3
    yield "Knock-out pack, 1,024", ("pack", inputs.entry_list(1024, seed), "--system", "knockout"), 3
    two_teams = inputs.entry_list(200, seed, teams=True)
    yield "Scheveningen chart, 200", ("wallchart", two_teams, "--system", "scheveningen"), 3
    manual = inputs.saved(inputs.under_way(2000, seed, 5, system="manual"), "manual.xlsx")
    yield "Manual chart, 2,000", ("wallchart", manual), 3
    yield "The same, once edited", ("wallchart", inputs.as_if_edited(manual)), 3
    yield "League fixtures, 200", ("table", inputs.entry_list(200, seed), "--teams"), 3


def against_programs(bench: Bench) -> Iterator[Row]:
    programs = _programs()
    _finished(("table", 4))
    for each in programs.values():  # Each makes itself a profile the first time.
        run(each)
    for name, job, target in _jobs(bench.seed):
        _finished(job)
        yield faster(name, bench.race({"": tablegen(*job)}, programs), target)


def with_weasyprint(bench: Bench) -> Iterator[Row]:
    stock = {"weasyprint": [program("weasyprint"), "given.html", "stock.pdf"]}
    for name, job in (("One page", ("table", 10)), ("Pack, 20", ("pack", inputs.entry_list(20, bench.seed)))):
        _finished(job)
        times = bench.race({"": tablegen(*job, "--engine", "weasyprint")}, stock)
        yield faster(f"{name}, by WeasyPrint", times, 1)


def largest_jobs(bench: Bench) -> Iterator[Row]:
    double, many = (inputs.entry_list(200, bench.seed), "--double"), inputs.entry_list(5000, bench.seed)
    jobs: dict[str, Job] = {
        "Slips, double of 200": ("slips", *double),
        "Pack, double of 200": ("pack", *double),
        "Pack, 5,000 in quads": ("pack", many, "--system", "quads"),
    }
    for name, job in jobs.items():
        yield under_1_gb(f"{name}, `-f all`", run(tablegen(*job, "-f", "all"), watched=True))
    job = ("pack", inputs.entry_list(60, bench.seed), "--engine", "weasyprint")
    yield under_1_gb("Pack, 60, by WeasyPrint", run(tablegen(*job), watched=True))
