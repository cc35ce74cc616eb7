"""Which column holds what: from --column first, then from the headings, checked against the values."""

import re
from collections.abc import Mapping, Sequence
from itertools import filterfalse

from tablegen.errors import TablegenError
from tablegen.files.entries import shapes, values
from tablegen.files.entries.aliases import DETAILS, Field
from tablegen.files.entries.columns import Chosen, Column, Layout, columns_of, named_columns
from tablegen.files.entries.headings import NAME_FIELDS, key, list_of
from tablegen.files.entries.rows import Log, Row
from tablegen.text import typed_values
from tablegen.text.remedies import option

Offers = Mapping[Field | None, list[Column]]
Placed = Mapping[Field, Column]

_YOUR = ("your", "votre", "ihr", "dein", "su", "tu", "seu")
_PLAIN_FIELDS = (
    *(Field.TITLE, Field.FEDERATION, Field.CLUB, Field.TEAM, Field.VENUE, Field.ID, Field.NUMBER),
    *(Field.SECTION, Field.BYES, Field.STATUS, *DETAILS),
)


def layout(header: Sequence[str], rows: Sequence[Row], chosen: Chosen, log: Log) -> Layout:
    columns = columns_of(header, rows)
    found = named_columns(columns, chosen, log)
    taken = {column.position for column in found.values()}
    free = [column for column in columns if column.position not in taken]
    offers: dict[Field | None, list[Column]] = {}
    for column in sorted(free, key=lambda column: (not column.sample, not column.heading.exact)):
        offers.setdefault(_field_of(column, len(rows)), []).append(column)

    teams = inferred = False
    if Field.NAME not in found:
        names = _name_columns(offers, found, chosen, log)
        usernames = [column for column in offers.get(Field.USERNAME, []) if column.sample]
        if usernames and not (names or found.keys() & NAME_FIELDS or _unknown_texts(offers)):
            if usernames[1:]:
                raise _two_name_columns(Field.NAME, usernames[0], usernames[1], log)
            names, inferred = {Field.NAME: usernames[0]}, True
        elif not found.keys() & NAME_FIELDS and (team := _league_column(offers, names)):
            names, teams = {Field.NAME: team}, True
        elif not names and not found.keys() & NAME_FIELDS:
            names, inferred = {Field.NAME: _only_text_column(offers, columns, log)}, True
        found |= names
    found |= _rating_columns(offers, chosen, found, log)

    bye_rounds = {} if Field.BYES in chosen else _bye_rounds(offers.get(Field.BYES, []))
    offers.get(Field.ID, []).sort(key=lambda column: (not column.sample, "fide" not in key(column.text)))
    if Field.CLUB in chosen:
        offers.pop(Field.TEAM, None)
    used = {column.position for column in (*found.values(), *bye_rounds.values())}
    for field in _PLAIN_FIELDS:
        unused = [column for column in offers.get(field, []) if column.position not in used]
        if unused and field not in chosen:
            found[field] = unused[0]
            if field is Field.ID and unused[1:]:
                found[Field.SECOND_ID] = unused[1]
    if Field.SECTION not in {*found, *chosen}:  # A ticket shop has them under "Ticket type".
        for column in (*offers.get(Field.UNUSED, []), *offers.get(None, [])):
            if column.position not in used and column.holds_sections:
                found.setdefault(Field.SECTION, column)
    has_club = Field.CLUB in chosen or (Field.CLUB in found and found[Field.CLUB].sample)
    if Field.SCHOOL in found and not has_club:
        found[Field.CLUB] = found[Field.SCHOOL]
    if Field.SURNAME in found and Field.PREFIX in offers:
        found[Field.PREFIX] = offers[Field.PREFIX][0]
    rating = found.get(Field.RATING)
    if rating and not rating.has_rating and [*filterfalse(typed_values.is_unrated, rating.sample)][1:]:
        other, none = option("column", "rating=…"), option("column", "rating=none", lead="say")
        message = f"Column {rating.label} holds no ratings. Name the right one with {other}, or {none}."
        raise log.refusal(message, "column")
    return Layout(found, columns, bye_rounds, teams, inferred=inferred)


def _field_of(column: Column, rows: int) -> Field | None:
    field, exact, _ = column.heading
    figures = (any(map(str.isdigit, text)) for text in column.sample)
    if field is Field.GRADE and column.sample and values.could_be_years(column.sample):
        return Field.BORN  # "Year"
    if field in (Field.BORN, Field.EXPIRES, Field.GRADE) and 2 * sum(figures) < len(column.sample):
        return Field.UNUSED  # "Place of birth"
    if field is Field.CLUB and not exact and column.sample and all(map(str.isdigit, column.sample)):
        return Field.UNUSED  # "Club number"
    if not column.text:
        return Field.TITLE if column.holds_titles else None
    if field is Field.COUNTER:
        return Field.NUMBER if column.counts(rows) else Field.UNUSED
    if field is Field.RATING_OR_ID:
        return Field.RATING if column.holds_ratings else Field.ID
    if field is Field.MAYBE_RATING or (field in (Field.RATING, Field.SECOND_RATING) and not exact):
        if column.holds_ratings:
            return Field.RATING if field is Field.MAYBE_RATING else field
        if field is Field.MAYBE_RATING and "grade" in typed_values.words(column.text):
            return Field.GRADE
        rated = column.has_rating or all(map(typed_values.is_unrated, column.sample))
        if field is Field.MAYBE_RATING or not rated:
            return Field.UNUSED
    if field is Field.UNUSED and typed_values.words(column.text)[:1] in (("rating",), ("elo",), ("dwz",)):
        rated = column.holds_ratings and not values.could_be_years(column.sample)
        return Field.SECOND_RATING if rated else field  # "Rating on the date of entry", or "Rating year".
    if field is Field.FULL_NAME:
        return Field.NAME
    repeated = field is Field.NAME and len(set(column.sample)) < len(column.sample)
    question = (repeated or not exact) and field is not Field.BYES and column.sample
    if question and column.holds_answers:
        return Field.UNUSED  # "Are you a club member?"
    return field


def _name_columns(offers: Offers, found: Placed, chosen: Chosen, log: Log) -> dict[Field, Column]:
    best = {}
    for field in (*NAME_FIELDS, Field.SECOND_SURNAME):
        if field in chosen or not (candidates := [each for each in offers.get(field, []) if each.sample]):
            continue
        ranked = sorted(candidates, key=_claim, reverse=True)
        if len(ranked) > 1 and _claim(ranked[0]) == _claim(ranked[1]):
            raise _two_name_columns(field, ranked[0], ranked[1], log)
        best[field] = ranked[0]

    parts = {field: column for field, column in (best | dict(found)).items() if field in NAME_FIELDS[1:]}
    whole = best.pop(Field.NAME, None)
    if whole and not parts:
        _check_sender(whole, offers.get(None, []), log)
        if surnames := [each for each in offers.get(None, []) if _holds_surnames(each, whole)]:
            return {Field.SURNAME: surnames[0], Field.GIVEN: whole}
    if not whole or not parts:
        return {Field.NAME: whole} if whole else best
    if not found.keys() & parts and _claim(whole)[:2] > max(_claim(part)[:2] for part in parts.values()):
        return {Field.NAME: whole}  # "Child's name" beside the parent's "First name" and "Last name".
    if len(parts) == 2 or not whole.holds_words:
        return best
    # Beside "Prénom" or "Vorname" the name is the surname, and beside "Apellidos" it is the given name.
    ((field, part),) = parts.items()
    if part.heading.of_player and not whole.heading.of_player:
        remedy = f"Name the columns, as in {option('column', 'name=B')}."
        raise log.refusal(f"Is {whole.label} the player's? {remedy}", "column")
    everything = " ".join(whole.sample)
    if whole.heading.field is Field.FULL_NAME or all(text in everything for text in part.sample):
        return {Field.NAME: whole}
    return best | {Field.SURNAME if field is Field.GIVEN else Field.GIVEN: whole}


def _holds_surnames(column: Column, names: Column) -> bool:
    """Whether it stands beside given names in a half-known language, as Příjmení does beside Jméno."""
    given = key(names.text) != "name" and not names.heading.of_player and " " not in "".join(names.sample)
    varied = len(column.sample) == len(names.sample) > 2 and len(set(column.sample)) > 0.7 * len(names.sample)
    worded = all(text[0].isupper() and shapes.could_be_name(text) for text in column.sample)
    return given and varied and worded and abs(column.position - names.position) == 1


def _check_sender(names: Column, unknown: Sequence[Column], log: Log) -> None:
    """On a form, "Your name" or "Aunt's name" may stand beside a question we do not know, for the player."""
    yours = typed_values.words(names.text)[0] in _YOUR
    if names.heading.of_player or (names.heading.exact and not yours):
        return
    for column in unknown:
        varied = len(set(column.sample)) == len(column.sample) >= len(names.sample)
        lengths = range(1 if yours else 2, 5)
        if varied and all(len(text.split()) in lengths and text.istitle() for text in column.sample):
            raise _two_name_columns(Field.NAME, names, column, log)


def _two_name_columns(field: Field, first: Column, second: Column, log: Log) -> TablegenError:
    both = " and ".join(f"{each.letter} ({each.label})" for each in (first, second))
    choices = dict((first.offered, second.offered))
    message = f"Columns {both} could both hold the players."
    if first.text == second.text:
        message += " Only one is read, so if they are lists side by side, put one under the other."
    return log.choice(message, field, choices)


def _claim(column: Column) -> tuple[bool, bool, bool, bool]:
    numbers = all(text.isdigit() or "@" in text for text in column.sample)
    says_name = len(typed_values.words(column.text)) > 1 or not column.heading.of_player
    player = column.heading.of_player
    return not numbers, player, says_name, column.heading.exact and not player


def _league_column(offers: Offers, names: Placed) -> Column | None:
    """The teams, if they are the entries. Beside teams and venues, a plain "Name" is the captain's."""
    fields = (Field.TEAM, Field.CLUB, Field.SCHOOL)
    teams = [column for field in fields for column in offers.get(field, []) if column.sample]
    if not teams or len(set(teams[0].sample)) < len(teams[0].sample):
        return None
    if names:
        players = any(column.heading.of_player for column in names.values()) or Field.RATING in offers
        league = Field.VENUE in offers and teams[0].heading.field is Field.TEAM and not players
        return teams[0] if league else None
    before = [column for column in _unknown_texts(offers) if column.position < teams[0].position]
    return None if before and Field.VENUE not in offers else teams[0]


def _unknown_texts(offers: Offers) -> list[Column]:
    return [column for column in offers.get(None, []) if column.holds_words]


def _only_text_column(offers: Offers, columns: Sequence[Column], log: Log) -> Column:
    unknown = _unknown_texts(offers)
    if len(unknown) == 1 and 2 * len(set(unknown[0].sample)) > len(unknown[0].sample):
        return unknown[0]
    names = [column for column in columns if column.heading.field in NAME_FIELDS]
    if names and not any(column.sample for column in names):
        raise log.refusal("There are no names under the header.")
    message = "No column is headed as the players' names."
    if choices := dict(column.offered for column in unknown or columns if column.holds_words):
        raise log.choice(message, "name", choices)
    raise log.refusal(f"{message} Name one by its letter, as in {option('column', 'name=A')}.", "column")


def _rating_columns(offers: Offers, chosen: Chosen, found: Placed, log: Log) -> dict[Field, Column]:
    """The first from the left is the main rating, unless it is empty or a rapid or blitz rating."""
    mains, seconds = list(offers.get(Field.RATING, [])), offers.get(Field.SECOND_RATING, [])
    if len(mains) > 1:
        sure = (Field.RATING, Field.RATING_OR_ID)
        mains.sort(key=lambda each: (not each.has_rating, each.heading.field not in sure, each.position))
    wanted = [field for field in (Field.RATING, Field.SECOND_RATING) if field not in chosen]
    if Field.RATING in chosen:
        return dict(zip(wanted, seconds + mains, strict=False)) if Field.RATING in found else {}

    ranked = mains[:1] + [each for each in seconds if "2" in each.text] + mains[1:] + seconds
    if Field.NAME in found and (site := list_of(found[Field.NAME].text)):  # Beside a Lichess username.
        ranked.sort(key=lambda column: not list_of(column.text).startswith(site))
    ranked = list({column.position: column for column in ranked}.values())
    if len(mains) > 1 and mains[1].has_rating:
        main, other, typed = mains[0].label, mains[1].label, f'"{typed_values.clean(mains[1].text)}"'
        if key(mains[0].text) == key(mains[1].text):  # Only their letters tell them apart.
            main, other, typed = f"column {mains[0].letter}", f"column {mains[1].letter}", mains[1].letter
        remedy = option("column", f"rating={typed}", lead="add")
        log.notice(0, f"The main rating is {main}. For {other}, {remedy}.")
    unknown = [each for each in offers.get(None, []) if not ranked and each.holds_ratings]
    if len(unknown) == 1 and unknown[0].only_ratings_fit:
        ranked = unknown
    elif unknown:
        remedy = option("column", f"rating={unknown[0].letter}", lead="add")
        log.notice(0, f"No column is headed as ratings. If {unknown[0].label} holds them, {remedy}.")
    return dict(zip(wanted, ranked, strict=False))


def _bye_rounds(columns: Sequence[Column]) -> dict[int, Column]:
    rounds = {}
    for column in columns:
        numbers = re.findall(r"(?<!\d)\d\d?(?!\d)", column.text)
        if len(numbers) == 1 and column.holds_answers:
            rounds[int(numbers[0])] = column
    return rounds
