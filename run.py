"""Run tablegen from a checkout with nothing but Python: `python run.py pack 10`, or `python run.py test`.

`python run.py benchmark` times it, and `python run.py windows-zip` builds the zip for Windows.
The first run makes a virtual environment in .venv and installs what is needed there.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install the project and its dependencies, unless that was done for this same pyproject.toml."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:16]
    done = HOME / f"installed-{digest}{extras}"
    if done.exists():
        return
    print("Setting up. This needs the internet and takes a minute, but only once.", file=sys.stderr)
    venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"]
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The set-up failed. Check the internet connection, and run the command again.")
    done.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("tablegen needs Python 3.11 or newer. Get it from python.org.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        # Many tests start the command, which would compile itself each time where Python writes no bytecode.
        subprocess.call([PYTHON, "-m", "compileall", "-q", "tablegen"], cwd=ROOT)
        # Each core takes neighbouring tests, so that what a file's tests share is seldom made twice.
        in_parallel = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *in_parallel, *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["benchmark"]:
        set_up("[benchmark]")
        return subprocess.call([PYTHON, "-m", "benchmarks", *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["windows-zip"]:
        set_up("[zip]")
        return subprocess.call([PYTHON, ROOT / "tools" / "windows_zip.py", *arguments[1:]])
    set_up("")
    try:
        return subprocess.call([PYTHON, "-m", "tablegen", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
