"""An entry list row by row, as it was read, and the director's answers about its rows.

The page knows a row by what is in it, so an answer stays with its row when lines are added above.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from zlib import crc32

from tablegen.api import sources
from tablegen.api.options import parse
from tablegen.errors import Question, TablegenError
from tablegen.files.entries import ListRow, Verdict
from tablegen.files.entries.answers import CELLS, OPTIONS
from tablegen.files.entries.rows import HEADER
from tablegen.web.form import Form
from tablegen.web.submission import Json, Submission


def answered(sent: Submission) -> Submission:
    """The submission with the page's answers as the options that a command would be given."""
    options = dict(sent.options)
    answers = _answers(sent)
    with suppress(TablegenError):  # Reading the list says what is wrong with it.
        for identity, row in _rows(sent).items() if answers else ():
            if identity in answers:
                verdict, cells = answers[identity]
                lines = [row.key, *(f"{row.key}={field}: {text}" for field, text in cells.items())]
                options[OPTIONS[verdict]] = "\n".join([options.get(OPTIONS[verdict], ""), *lines]).strip()
    return sent._replace(options=options, answers=None)


def shown(sent: Submission) -> Json:
    """The `rows` with their verdicts, or the `question` that has to be answered first."""
    try:
        rows = _rows(sent)
    except Question as question:
        return {"question": {"field": question.field, "choices": list(question.choices.items())}}
    except TablegenError:
        return {}
    answers = _answers(sent)
    with suppress(TablegenError):  # Such as when nobody has been checked in yet.
        rows = _rows(answered(sent)) if answers else rows
    return {
        "rows": [
            _row(identity, row, *answers.get(identity, (None, {})))
            for identity, row in rows.items()
            if any(map(str.isalnum, row.text)) and row.reason != HEADER.reason
        ]
    }


def _row(identity: str, row: ListRow, answer: Verdict | None, cells: Mapping[str, str]) -> Json:
    return {
        "id": identity,
        "number": row.number,
        "text": row.text,
        "verdict": answer or row.verdict,
        "reason": "" if answer else row.reason,
        "players": [
            {
                "name": each.name,
                "rating": each.rating or "",
                "byes": ", ".join(map(str, each.byes)),
                "section": each.section,
                "club": each.club,
            }
            | dict(cells)
            for each in row.players
        ],
    }


def _rows(sent: Submission) -> Mapping[str, ListRow]:
    form = Form(sent, sent.kind())
    rows: Sequence[ListRow] = ()
    if form.kind in ("names", "list"):
        rows = sources.reviewed(sent.source, parse(form.reading_values())).rows
    seen: Counter[int] = Counter()
    found = {}
    for row in rows:
        seen[mark := crc32(json.dumps(row.cells).encode())] += 1
        found[f"{mark:x}-{seen[mark]}"] = row
    return found


def _answers(sent: Submission) -> Mapping[str, tuple[Verdict, dict[str, str]]]:
    verdicts = {str(each): each for each in OPTIONS}
    try:
        return {
            identity: (verdicts[each["verdict"]], _cells(each.get("cells", {})))
            for identity, each in json.loads(sent.answers or "{}").items()
        }
    except (ValueError, KeyError, TypeError, AttributeError):
        raise TablegenError("The answers about the list's rows cannot be read. Reload the page.") from None


def _cells(typed: Mapping[str, str]) -> dict[str, str]:
    return {field: " ".join(text.split()) for field, text in typed.items() if field in CELLS}
