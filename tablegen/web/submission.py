"""What the form sent. Nothing in it is ever taken for a path."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from flask import Request

from tablegen import limits
from tablegen.api import sources
from tablegen.api.sources import File
from tablegen.errors import Mistake, TablegenError
from tablegen.settings import BY_NAME
from tablegen.settings.kinds import read_path

Json = dict[str, Any]
Kind = Literal["nothing", "count", "teams", "names", "list", "workbook", "trf", "kit"]

# No file on this computer can be named, and the format goes by the button.
ACCEPTED = {
    name: each for name, each in BY_NAME.items() if each.kind.read is not read_path and name != "format"
}
TYPED = "typed list"  # What messages call the text, where they would name a file.
_COUNTED = re.compile(r"(?i)(?<=[0-9]) *(players?|teams?|people|entries)$")  # As in "10 players".


class Submission(NamedTuple):
    """A `file` takes the place of the `text`. `before` is that file as it was until it was last paired.

    An empty `handout` is the one that suits the source. `answers` are the page's, about a list's rows.
    """

    text: str = ""
    file: File | None = None
    before: File | None = None
    handout: str = "pack"
    options: Mapping[str, str] = MappingProxyType({})
    page: int = 1
    answers: str | None = None
    logo: File | None = None

    @property
    def source(self) -> File | str:
        """Text is handed on as text only if it is a count, since any other would be a file's name."""
        if self.file:
            return self.file
        count = _COUNTED.sub("", self.text.strip().replace(" to ", "-")) if len(self.text) < 40 else ""
        if sources.COUNT.fullmatch(count):
            return count
        if not self.text.strip():
            raise TablegenError("Type a number of players, paste their names, or choose a file.")
        return File(TYPED, self.text.encode())

    def kind(self) -> Kind:
        """What the source is, told without reading it, since that decides which options it is read with."""
        if not self.file and not self.text.strip():
            return "nothing"
        source = self.source
        if isinstance(source, str):
            return "teams" if re.search("[xXv×]", source) else "count"
        try:
            kind = sources.kind_of(source)
        except TablegenError:
            return "list"  # Reading it says what is wrong.
        return "names" if kind == "list" and not self.file else kind


def read(request: Request) -> Submission:
    fields = request.form.to_dict()
    text, handout, page = fields.pop("source", ""), fields.pop("handout", "pack"), fields.pop("page", "1")
    answers = fields.pop("answers", None)
    unknown = (fields.keys() - ACCEPTED.keys()) | (request.files.keys() - {"file", "before", "logo"})
    if unknown:
        raise TablegenError(*(Mistake(f'The page has no field "{name}".') for name in sorted(unknown)))
    if not re.fullmatch("[1-9][0-9]{0,6}", page):
        raise TablegenError(f'"{page}" is not a page number.')
    options = {name: value.strip() for name, value in fields.items() if value.strip()}
    file, before = _upload(request, "file"), _upload(request, "before")
    return Submission(text, file, before, handout, options, int(page), answers, _upload(request, "logo"))


def _upload(request: Request, field: str) -> File | None:
    if field not in request.files:
        return None
    upload = request.files[field]
    name = re.split(r"[/\\]", upload.filename or "")[-1][-limits.NAME_LENGTH :]
    return File("".join(filter(str.isprintable, name)) or "file", upload.read())
