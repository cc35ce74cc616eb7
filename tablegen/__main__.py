"""The command as a process of its own."""

import atexit
import os
import sys

from tablegen.cli import main


def run() -> None:
    """End without freeing each object and module in turn, which is a twentieth of a small job's time."""
    status = 1

    @atexit.register  # The first to be registered is the last to be called.
    def end() -> None:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)

    try:
        main()
    except SystemExit as asked:
        status = asked.code if isinstance(asked.code, int) else int(asked.code is not None)
        raise


if __name__ == "__main__":
    run()
