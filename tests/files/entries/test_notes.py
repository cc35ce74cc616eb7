"""Text beside a player is understood, asked about or quoted. None is passed over."""

import random

import pytest

from tablegen.files import entries

NAMES = ["Ann Marsh", "Ben Okoro", "Cy Young", "Di Patel", "Ed Novak"]
SHAPES = {
    "typed": ("", "{} {}", "{} {} - {}"),
    "in brackets": ("", "{} {}", "{} {} ({})"),
    "notes": ("Name;Rating;Notes", "{};{};", "{};{};{}"),
    "unknown heading": ("Name;Rating;Tila", "{};{};", "{};{};{}"),
    "no heading": ("Name;Rating", "{};{}", "{};{};{}"),
    "beside the rating": ("Name;Rating", "{};{}", "{};{} ({})"),
}


def reviewed(text):
    return entries.review(text.encode(), "list")


def with_note(shape, note):
    """A list in which only Ben has the note."""
    header, plain, noted = SHAPES[shape]
    rows = [(plain, noted)[at == 1].format(name, 1500 + 7 * at, note) for at, name in enumerate(NAMES)]
    return reviewed("\n".join([header, *rows, ""]))


def doubted(listed):
    return [row.number for row in listed.doubts]


@pytest.mark.parametrize("shape", ["typed", "in brackets", "notes", "no heading"])
@pytest.mark.parametrize("note", ["school play", "50/50", "not free"])
def test_an_excuse_in_harmless_words_is_asked_about(shape, note):
    listed = with_note(shape, note)
    assert doubted(listed) == [3]
    assert f'"{note}"' in listed.doubts[0].reason


@pytest.mark.parametrize("shape", SHAPES)
def test_a_note_with_any_unknown_word_is_asked_about_or_quoted(shape):
    rng = random.Random(shape)
    known = ["paid", "school", "first", "needs", "with", "the", "lunch", "brother", "Ann", "new"]
    for _ in range(30):
        words = [*rng.sample(known, rng.randint(0, 3)), rng.choice(["gala", "funeral", "Zumba"])]
        note = " ".join(rng.sample(words, len(words)))
        listed = with_note(shape, note)
        quoted = any(f'{note}" (row 3)' in each for each in listed.notices)
        assert doubted(listed) == [3] or quoted, note


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("note", ["paid", "not paid yet", "needs a lift", "gluten free", "junior"])
def test_a_routine_note_is_not_mentioned(shape, note):
    listed = with_note(shape, note)
    assert (len(listed.players), listed.notices) == (5, ())


def test_answers_unlike_the_usual_one_are_quoted_under_any_heading():
    listed = reviewed("Name,Step\nAnn,Booked\nBen,Lapsed\nCy,Booked\nDi,Lapsed\nEd,Booked\n")
    assert listed.notices == (
        'list: Entered, with notes for you to check: "Step: Lapsed" (rows 3, 5).'
        " To leave one out, add --leave-out 3.",
    )


def test_a_column_of_many_values_or_a_typed_club_sets_nobody_apart():
    assert reviewed("Name,House\nAnn,Red\nBen,Blue\nCy,Green\nDi,Red\nEd,Blue\n").notices == ()
    assert reviewed("Ann Lee 1500 (Oak)\nBob Ray 1400 (Elm)\nCy Fox 1300 (Oak)\nDi Orr 900\n").notices == ()


@pytest.mark.parametrize("heading", ["Comments", "What would you like to do?"])
def test_a_later_row_with_a_note_may_take_back_the_earlier(heading):
    text = f"Name,Rating,{heading}\nAnn Lee,1500,\nBob Ray,1400,\nAnn Lee,,Take me from the list\n"
    assert doubted(reviewed(text)) == [2, 4]


def test_a_namesake_with_another_id_takes_nothing_back():
    text = "Name,ID,Notes\nAnn Lee,71,\nBob Ray,72,\nCy Fox,73,\nAnn Lee,74,exams\n"
    assert doubted(reviewed(text)) == [5]


def test_the_names_below_a_player_in_doubt_are_not():
    assert doubted(reviewed("\n".join([*NAMES, "Ben is at a wedding with his aunt."]))) == [2]


@pytest.mark.parametrize("row", ["Ben Okoro,1400 withdrawn,Oak", "Ben Okoro,1400,can't come"])
def test_a_refusal_counts_in_the_cell_of_a_rating_or_a_club(row):
    listed = reviewed(f"Name,Rating,Club\nAnn Lee,1500,Oak\n{row}\nCy Fox,1300,Elm\n")
    assert [each.name for each in listed.players] == ["Ann Lee", "Cy Fox"]


def test_a_capital_does_not_make_a_note_part_of_the_name():
    listed = reviewed("Ann Lee Elo 1500\nBob Ray Unrated\nDi Orr 1300\nCy Fox Withdrawn\n")
    assert [each.name for each in listed.players] == ["Ann Lee", "Bob Ray", "Di Orr"]
    assert doubted(listed) == [4]
