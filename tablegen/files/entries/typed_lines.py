"""Reading a list that is typed line by line, with no columns."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from tablegen.files.entries import one_line, values
from tablegen.files.entries.aliases import Field
from tablegen.files.entries.columns import Chosen
from tablegen.files.entries.headings import is_header, key, meaning
from tablegen.files.entries.known_words import is_preamble, is_sentence
from tablegen.files.entries.one_line import MARK, RATING, STEM, Style, tidied
from tablegen.files.entries.rows import HEADER, Candidate, Found, Log, Row, doubt, quoted
from tablegen.text import typed_values
from tablegen.text.remedies import option


def read(rows: Sequence[Row], chosen: Chosen, log: Log) -> Found:
    rows = [row for row in rows if not re.fullmatch(r"\s*(?:\d+[.)]\s*)?", row.cells[0])]  # A free place.
    log.check_length(len(rows))
    if len(rows) == 1 and len(parts := one_line.several(rows[0].cells[0])) > 2:  # "Ann, Ben, Cy and Di"
        rows = [Row(number, [part]) for number, part in enumerate(parts, 1)]
    rows, header = _with_header(_ratings_drawn_up(rows), chosen, log)
    texts = [tidied(" ".join(row.cells)) for row in rows]
    # A sign that every line has says nothing of any one of them.
    listed = [text for text in texts if re.match(MARK, text)] or texts or [""]
    for sign in filter(one_line.is_sign, set(listed[0]).intersection(*listed)):
        texts = [typed_values.clean(text.replace(sign, "")) or text for text in texts]

    style = _style(texts)
    found = [one_line.read(row, text, style) for row, text in zip(rows, texts, strict=True)]
    teams = meaning(header).field in (Field.TEAM, Field.CLUB)
    figures = [each for each in found if each.player.rating and "rating" in each.has]
    titles = typed_values.words(" ".join(each.text for each in found[:3] if not each.has))
    told = Field.RATING in chosen or any(meaning(word).field is Field.RATING for word in titles)
    if chosen.get(Field.RATING) == "":
        found = [each._replace(player=each.player._replace(rating=None, rating_list="")) for each in found]
    elif not told and (teams or (2 * len(figures) <= len(found) and any(map(_has_founding_year, figures)))):
        style = style._replace(rated=False)
        found = [one_line.read(row, text, style) for row, text in zip(rows, texts, strict=True)]
    elif figures and not told and not re.search(r"(?i)\b(unr|elo|dwz|rat(ed|ing)|uscf|fide|ecf)", str(texts)):
        years = [str(each.player.rating) for each in figures]
        if values.could_be_years(years) and len(figures) == 1 and found[3:]:
            noted = figures[0].noted or doubt("has a rating or a year, unlike the others")
            found[found.index(figures[0])] = figures[0]._replace(noted=noted)
        elif values.could_be_years(years):
            message = f"Numbers such as {years[0]} could be ratings or years of birth."
            raise log.choice(message, "rating", {"B": "ratings", "none": "years of birth"})
    notes = {each.player.column("Notes") for each in found if not each.player.rating}
    if len(notes) == len(found) > 2 and all(len(each.split()) == 2 and each.istitle() for each in notes):
        found = [each._replace(noted=doubt("may be two players")) for each in found]  # Last week's pairs.
    return Found(found, ("read line by line",), teams, typed=True)


def _style(texts: Sequence[str]) -> Style:
    marked = [text for text in texts if re.match(MARK, text)]
    counting = any(one.startswith("1") and other.startswith("2") for one, other in pairwise(marked))
    others = (not (re.match(MARK, text) or is_sentence(text) or text.endswith(":")) for text in texts)
    counted = Counter(match[1] for text in texts if (match := re.search(STEM, text)))
    return Style(
        len(marked) > 1 and (counting or len(marked) >= sum(others)),
        {stem for stem, count in counted.items() if count > 3},
        {each for each in (" - ", " – ", ": ", "(") if 2 * sum(each in text for text in texts) > len(texts)},
    )


def _has_founding_year(each: Candidate) -> bool:
    """As in TSV 1860 München."""
    return bool(re.search(rf" {each.player.rating} [A-ZÀ-Þ][a-zà-ÿ]", each.text)) and not each.noted


def _ratings_drawn_up(rows: Sequence[Row]) -> list[Row]:
    """Copied from a web page, each rating may be on a line of its own, below the name."""
    alone = [at for at, row in enumerate(rows) if at and re.fullmatch(RATING, row.cells[0].strip(" ()"))]
    below = [at for at in alone if not re.search(RATING, rows[at - 1].cells[0])]
    if len(below) < 2:
        return list(rows)
    rows = list(rows)
    unclear = min(later - at for at, later in pairwise(below)) > 2
    for at in below:
        ruling = doubt("has a rating below it, which may be for another line") if unclear else None
        rows[at - 1] = Row(rows[at - 1].number, [*rows[at - 1].cells, *rows[at].cells], ruling)
        rows[at] = rows[at]._replace(ruling=HEADER._replace(reason="is the rating of the row above"))
    return rows


def _with_header(rows: list[Row], chosen: Chosen, log: Log) -> tuple[list[Row], str]:
    """The rows with a ruling for any line such as "Name", "Name Rating" or "Teams" on top, and that line."""
    if unusable := [each for each, heading in chosen.items() if heading and each not in ("name", "rating")]:
        raise log.refusal(
            f"This list has no columns, so {option('column')} {unusable[0]} does not apply.", "column"
        )
    named = [heading for heading in chosen.values() if len(heading) > 2]
    for at, row in enumerate(rows):
        text = tidied(row.cells[0])
        if (key(text) == key(named[0]) and Field.RATING not in chosen) if named else is_header(text):
            return [*rows[:at], row._replace(ruling=HEADER), *rows[at + 1 :]], text
        if not (named or is_preamble(text)):
            break
    if named:
        raise log.refusal(f"No column is called {quoted(named[-1])}. This list has no header.", "column")
    return rows, ""
