"""Bring the catalogues up to date with the messages in the source.

    python tools/catalogues.py            update and compile them, and list what they lack in owed.json
    python tools/catalogues.py owed.json  the same, after taking in the translations written into that file

An empty .po file, named by its code, starts a language. A .po file may also be edited itself. American
English is drafted by its spelling, so it is never owed.
"""

import ast
import json
import re
import sys
from collections.abc import Iterable, Iterator
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from tablegen.text import messages

PACKAGE = Path(messages.__file__).parents[1]
AMERICAN = "en-US"
OWED = Path("owed.json")

_AMERICAN_WORDS = {
    r"([Cc]olo|[Nn]eighbo)ur": r"\1r",
    r"\b([Kk]nock|[Pp]lay|[Ll]ine|[Tt]eam|[Tt]ie|[Ss]emi|[Qq]uarter|[Mm]ake)-(?=[a-z])": r"\1",
    r"(?<= )v(?= [{e])": "vs.",
    r"\bTick\b": "Check",
    r"\btimes running\b": "times in a row",
    r"\b(twice|two|Blacks|Whites) running\b": r"\1 in a row",
    r"\bsudden death\b": "Armageddon",
    r"\bafterwards\b": "afterward",
}

# A comment for the translator, on every message in which the pattern is found.
NOTES = {
    r"^No\.|No\.$": "The pairing number. As a heading it has room for about four letters.",
    r"\bRd\b": "Short for round: two or three letters.",
    r"\bBd\b": "Short for board: two or three letters.",
    r"^Fed$": "Short for the player's federation.",
    r"^Title$": "A chess title, such as GM.",
    r"^Here$": "Heads the boxes that are ticked as players arrive.",
    r"^Place$": "The rank in the standings.",
    r"^Reached$": "Heads the stage of a knock-out that each player got to.",
    r"^(Games|Played|Won|Drawn|Lost)$": "Heads a narrow column with a number of games or matches.",
    r"^(Old|New)$": "Heads a row of pairing numbers.",
    r"^Due$|\bdue\b": "The colour due is the one that a Swiss player should have next.",
    r"^Plays$": "Heads the colour and the opponent's number.",
    r"\b[Ff]loats?\b": "A float is a Swiss pairing outside the player's own score group.",
    r"\b[Ff]ree\b": "Free means having no game in that round.",
    r"\b[Bb]yes?\b": "A bye is a round without a game, which may bring points.",
    r"\b[Ss]eed\b(?! \{)": "The seed is a player's number in a knock-out.",
    r"\bseed \{": "This seed is the number from which a random draw can be repeated.",
    r"\b[Qq]uad\b": "A quad is a round robin of four players.",
    r"\b[Ss]tage\b": "A stage is a round of a knock-out.",
    r"^Bracket": "The tree of a knock-out. A large one is printed in parts, called sections.",
    r"^Last \{": "Knocked out when that many players were left.",
    r"\bv\b": "v is short for versus.",
    r"\b(on|of) Games\b|^\? Games": "Games is a tab of the workbook, and keeps its English name.",
    r"tablegen pair": "tablegen pair is a command, and stays as it is.",
    r"\bX won\b": "The capital letters that stand alone are US Chess's codes, and stay as they are.",
    r"^(?!ID$)[A-Z]{2,4}(/C1)?$": "A tie-break's short name, for a narrow column.",
    r"^24$": "12 or 24.",
    r"^(Jan|Mon),": "Short names, with only a comma between them.",
    r"^\{n\}(st|nd|rd|th)$": "An ordinal number other than the first.",
}


def extracted(package: Path = PACKAGE) -> Catalog:
    """Every message in the source, with its files and notes."""
    template = Catalog()
    for path in sorted(package.rglob("*.py")):
        for english, meaning in _messages_in(path):
            notes = [note for pattern, note in NOTES.items() if re.search(pattern, english[0])]
            places = [(path.relative_to(package).as_posix(), None)]
            id = english if english[1:] else english[0]
            template.add(id, locations=places, auto_comments=notes, context=meaning)
    return template


def _messages_in(path: Path) -> Iterator[tuple[tuple[str, ...], str | None]]:
    for call in ast.walk(ast.parse(path.read_bytes())):
        name = getattr(call.func, "id", "") if isinstance(call, ast.Call) else ""
        if name not in ("say", "plural", "translatable"):
            continue
        forms = call.args[: 2 if name == "plural" else 1]
        if all(isinstance(form, ast.Constant) for form in forms):
            meaning = next((each.value.value for each in call.keywords if each.arg == "meaning"), None)
            yield tuple(form.value for form in forms), meaning
        elif name != "say" or not isinstance(forms[0], ast.Name | ast.Attribute | ast.Subscript):
            raise SystemExit(f"{path}:{call.lineno}: A message is a plain string or a translatable constant.")


def read(path: Path) -> Catalog:
    if not path.exists() or not path.stat().st_size:
        return Catalog(path.stem.replace("-", "_"), header_comment="", project="tablegen", fuzzy=False)
    return pofile.read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file, which leaves out a message that is empty or marked fuzzy."""
    written = BytesIO()
    mofile.write_mo(written, catalogue)
    return written.getvalue()


def forms(text: str | Iterable[str]) -> tuple[str, ...]:
    """A message's one form, or its singular and plural."""
    return (text,) if isinstance(text, str) else tuple(text)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string or "")))]


def update(path: Path, template: Catalog, given: Iterable[dict] = ()) -> list[Message]:
    """Write and compile the catalogue with the template's messages. Returns those still to be translated.

    `given` has translations, as in owed.json.
    """
    catalogue = read(path)
    # Babel takes in the very messages that it is given, and the next language needs them blank.
    catalogue.update(deepcopy(template), no_fuzzy_matching=True, update_creation_date=False)
    for each in given:
        message = catalogue.get(forms(each["message"])[0], each["meaning"])
        if message and all(words := forms(each.get(path.stem, ""))):
            message.string = words if message.pluralizable else words[0]
    for message in untranslated(catalogue) if path.stem == AMERICAN else ():
        words = tuple(map(_in_american, forms(message.id)))
        message.string = words if message.pluralizable else words[0]
    written = BytesIO()
    pofile.write_po(written, catalogue, width=110, sort_by_file=True, ignore_obsolete=True)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(written.getvalue())
    path.with_suffix(".mo").write_bytes(compiled(read(path)))
    return untranslated(catalogue)


def _in_american(text: str) -> str:
    parts = re.split(r"(?<=\{)(\w+)(?=\})", text)  # Every second part is a placeholder's name.
    for british, american in _AMERICAN_WORDS.items():
        parts[::2] = [re.sub(british, american, part) for part in parts[::2]]
    return "".join(parts)


def main(*files: str) -> None:
    template, owed = extracted(), {}
    given = [each for name in files for each in json.loads(Path(name).read_bytes())]
    for path in sorted(Path(messages.CATALOGUES).glob("*.po")):
        for message in update(path, template, given):
            about = {"message": message.id, "meaning": message.context, "in": message.locations[0][0]}
            owed.setdefault((message.id, message.context), about)[path.stem] = message.string or ""
    OWED.unlink(missing_ok=True)
    if owed:
        OWED.write_text(json.dumps(list(owed.values()), ensure_ascii=False, indent=1), encoding="utf-8")
        print(f"{len(owed)} messages are owed. Translate them in {OWED}, and run this again with that file.")


if __name__ == "__main__":
    main(*sys.argv[1:])
