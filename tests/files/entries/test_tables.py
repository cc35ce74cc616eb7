"""Lists with a header."""

from pathlib import Path

import pytest

import tablegen
from tests.lists import found, read, refusal

ANN_AND_BEN = [("Marsh, Ann", 1800), ("Okafor, Ben", None)]

HEADED = {
    "German club": "Nr.;Name;Vorname;Jahrgang;DWZ;Verein\n1;Marsh;Ann;1990;1800-45;SK Turm\n"
    "2;Okafor;Ben;2012;-;",
    "German, one column": "Lfd. Nr.;Name, Vorname;Geb.;TWZ\n1;Marsh, Ann;01.02.1990;1.800\n2;Okafor, Ben;;",
    "Chess-Results in German": "Aus der Schachturnier-Ergebnisdatenbank https://chess-results.com\n"
    "Stadtpokal\n"
    "Elo-Schnitt : 1800\nStartrangliste\nNr.;;Name;FideID;Land;EloI;sex;Verein/Ort\n"
    "1;WFM;Marsh, Ann;99000001;GER;1800;w;Ulm\n2;;Okafor, Ben;0;GER;0;;Ulm\n\n"
    "Alle Details zu diesem Turnier finden Sie unter https://chess-results.com/tnr0.aspx?lan=0",
    "Chess-Results in Portuguese": "Ranking inicial\nNº.;;Nome;ID FIDE;FED;EloN;Clube/Cidade\n"
    "1;;Marsh, Ann;99000001;BRA;1800;Recife\n2;;Okafor, Ben;;BRA;0;\nServidor de resultados: Chess-Results",
    "Chess-Results in French": "Liste de départ\nNo.\t\tNom\tFideID\tFED\tElo\n"
    "1\t\tMarsh, Ann\t1\tFRA\t1800\n"
    "2\t\tOkafor, Ben\t\tFRA\t0",
    "national ratings only": "No.;Name;RtgI;RtgN\n1;Marsh, Ann;0;1800\n2;Okafor, Ben;0;0",
    "final ranking": "Rk.;SNo;Name;Rtg;Pts.;TB1;Rp;rtg+/-\n1;2;Marsh, Ann;1800;4,5;12;1950;12\n"
    "2;1;Okafor, Ben;0;3;9;1500;",
    "Spanish": "Nombre;Apellidos;Año de nacimiento;ELO FIDE\nAnn;Marsh;1990;1.800\nBen;Okafor;2012;sin elo",
    "Portuguese": "Nome;Sobrenome;Telefone;Rating\nAnn;Marsh;(81) 99876-5432;1800\nBen;Okafor;;sem rating",
    "French form": "Horodateur,Nom du parent,Nom de l'enfant,Prénom de l'enfant,Classement Elo\n"
    "1/1/2027,Zoé Marsh,Marsh,Ann,1 800\n1/1/2027,Ada Okafor,Okafor,Ben,non classé",
    "German form": "Name des Erziehungsberechtigten,Vorname des Kindes,Nachname des Kindes,"
    "DWZ (falls vorhanden)\n"
    "Zoe Marsh,Ann,Marsh,1800\nAda Okafor,Ben,Okafor,keine",
    "the parent fills in the form": "First name,Last name,Child's full name,Rating\n"
    'Zoe,Marsh,"Marsh, Ann",1800\n'
    'Ada,Okafor,"Okafor, Ben",',
    "Microsoft Forms": "ID;Start time;Email;Name;Player name (not the parent's);"
    "What is your ECF rating?\n"
    "1;1/1/27;z@example.invalid;Zoe Marsh;Marsh, Ann;about 1800\n2;1/1/27;anonymous;;Okafor, Ben;",
    "name in brackets": "Name (Parent),Name (First),Name (Last),Rating\nZoe,Ann,Marsh,1800\nAda,Ben,Okafor,",
    "school name first": "School name;Coach name;Student;Grade;USCF\nOak;Mr Lee;Marsh, Ann;5;1800\n"
    "Oak;Mr Lee;Okafor, Ben;K;",
    "USCF is the ID": "Name;USCF;Rating\nMarsh, Ann;99000001;1800\nOkafor, Ben;99000002;",
    "rating date and code": "Name;Rating year;ECF rating code;Grade\nMarsh, Ann;2026;123456A;1800K\n"
    "Okafor, Ben;2026;;",
    "rapid comes first": "Name;Rapid rating;Standard rating\nMarsh, Ann;1700;1800\nOkafor, Ben;1500;",
    "program's keys": "last_name,firstName,fideRating\nMarsh,Ann,1800.0\nOkafor,Ben,NULL",
    "full name as well": "Name;First name;Rating\nMarsh, Ann;Ann;1800\nOkafor, Ben;Ben;",
    "Player holds the number": "Player;Name;Rating\n1;Marsh, Ann;1800\n2;Okafor, Ben;",
    "settings above": "Name;Winter Open\nRounds;5\n\nName;Rating;Club\nMarsh, Ann;1800;\nOkafor, Ben;;",
    "Excel's separator line": "sep=;\nName;Rating\nMarsh, Ann;1800\nOkafor, Ben;",
    "Markdown": "| Name | Rating |\n|---|---:|\n| Marsh, Ann | 1800 |\n| Okafor, Ben | |",
    "lined up": "Winter Open\n\nNo. Name            Club      Rtg\n--- --------------- -------- ----\n"
    "  1 Marsh, Ann                1800\n  2 Okafor, Ben     Oak Hill\n",
    "two spaces": "Name  Rating\nMarsh, Ann  1800\nOkafor, Ben",
    "tabs to line up": "Name\t\t\tRating\nMarsh, Ann\t\t1800\nOkafor, Ben\t\tUNR",
    "comma in the name": "Name,Rating\nMarsh, Ann,1800\nOkafor, Ben",
    "comma without a space": "Name,Rating,Club\nMarsh,Ann,1800,Oak\nOkafor,Ben,,Elm",
    "commas with spaces": "Name, Rating\nMarsh, Ann, 1800\nOkafor, Ben",
    "comma before the club": "Name,Club,Rating\nMarsh, Ann,Oak, West,1800\nOkafor, Ben,Elm,",
    "name last": "Rating,Name\n1800,Marsh, Ann\n,Okafor,Ben",
    "comma in the rating": 'Name,Rating\n"Marsh, Ann",1,800\n"Okafor, Ben",',
    "a note with no heading": 'Name,Rating\n"Marsh, Ann",1800,paid\n"Okafor, Ben",,owes 10',
    "a heading in another language": "Pelaaja;Elo\nMarsh, Ann;1800\nOkafor, Ben;",
    "two header rows": "Player;;Rating\nSurname;First name;Elo\nMarsh;Ann;1800\nOkafor;Ben;",
    "SwissSys records": "ID# = 1\nName = Marsh, Ann\nRating = 1800\n\nID# = 2\nName = Okafor, Ben\n"
    "Team = OAK",
    "form mails": "Name: Marsh, Ann\nE-mail: a@example.invalid\nRating: 1800\nName: Okafor, Ben\n"
    "Rating: none",
    "peak rating first": "Name;Peak rating;Current rating\nMarsh, Ann;1950;1800\nOkafor, Ben;1200;",
    "rating on a date": "Name;Rating on the date of entry\nMarsh, Ann;1800\nOkafor, Ben;",
    "son or daughter": "Name;Son/daughter;Rating\nZoe Marsh;Marsh, Ann;1800\nAda Okafor;Okafor, Ben;",
    "records in any order": "Rating = 1800\nName = Marsh, Ann\n\nName = Okafor, Ben\nTeam = OAK\n\nEnd=",
    "spare rows": "No;Name;Rating\n1;Marsh, Ann;1800\n2;Okafor, Ben;\n3;;\n4;;",
}


@pytest.mark.parametrize("text", HEADED.values(), ids=HEADED)
def test_kinds_of_table(text):
    assert found(text) == ANN_AND_BEN


@pytest.mark.parametrize(
    "footer",
    [
        "Total;2",
        "Average;1800",
        "Average rating:;1800",
        "Total (2 players);3600",
        "Durchschnitt;1800",
        "Moyenne Elo;1800",
        "2 players",
        "Number of entries: 2",
        "Page 1 of 1",
        "Highest rating;1800",
        "BYE;0",
        "Swiss-Manager 15.0",
        "```",
        "Printed 2027-01-02 09:15",
        "Generated by ChessClub 4",
        "Last updated;2027-01-02",
        "Arbiter: Joan Smith",
        "Arbiter;Joan Smith",
        "* has not paid",
        "Entries close on Friday",
        "Please arrive by nine.",
        "https://example.invalid/entries",
        "-----;----",
        "Name;Rating",
    ],
)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_footer_is_no_player(footer, gap):
    assert found(f"Name;Rating\nMarsh, Ann;1800\nOkafor, Ben;\n{gap}{footer}\n") == ANN_AND_BEN


def test_a_total_under_another_column_is_no_player():
    assert found("No;Name;Rating\n1;Marsh, Ann;1800\n2;Okafor, Ben;\nTotal;2;\nAverage;;1800") == ANN_AND_BEN


def test_what_is_left_out_is_named():
    assert read("Name;Elo\nAnn;1800\nBen;1700\nAverage;1750").notices == (
        'list: Not read as players: row 4 "Average".',
    )


@pytest.mark.parametrize(
    "name",
    ["Page, Ann", "Total Chess", "Sum Yi", "Ann Major", "Jan van der Berg", "will smith", "Li", "To Lam"],
)
def test_a_name_that_is_like_a_footer_is_a_player(name):
    assert found(f"Name;Rating\nAnn;1800\n{name};\nBen;1700", "name") == ["Ann", name, "Ben"]


def test_a_bare_name_below_the_table_is_asked_about():
    assert 'row 5: "Joan Smith" stands apart' in refusal("Name;Elo\nAnn;1800\nBen;1700\n\nJoan Smith\n")


def test_another_table_below_is_refused():
    assert 'row 5: "Item"' in refusal("Name;Elo\nAnn;1800\nBen;1700\n\nItem;Amount\nHall;120\n")


def test_a_header_on_every_page_makes_no_sections():
    text = "Winter Open\nName;Elo\nAnn;1800\nBen;\nPage 1 of 2\n\nWinter Open\nName;Elo\nCy;1600"
    assert found(text, "name", "section") == [("Ann", ""), ("Ben", ""), ("Cy", "")]


def test_a_second_header_may_order_its_columns_anew():
    text = "Name;Elo;Year\nAnn;1800;1990\nBen;1700;1991\nName;Year;Elo\nCy;2012;900"
    assert found(text) == [("Ann", 1800), ("Ben", 1700), ("Cy", 900)]


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Name;Elo;Section\nAnn;1800;Open\nBen;1700;Open\nCy;900;U1000", "Open", "U1000"),
        ("Name;Elo\nOpen\nAnn;1800\nBen;1700\nUnder 1000\nCy;900", "Open", "Under 1000"),
        ("Gruppe A\nName;Elo\nAnn;1800\nBen;1700\nGruppe B\nName;Elo\nCy;900", "Gruppe A", "Gruppe B"),
        ("Kings\nName;Elo\nAnn;1800\nBen;1700\n\nPawns\nName;Elo\nCy;900", "Kings", "Pawns"),
    ],
)
def test_sections_come_from_a_column_or_from_headings(text, first, second):
    assert found(text, "name", "section") == [("Ann", first), ("Ben", first), ("Cy", second)]


def test_a_column_can_be_switched_off():
    assert found("Name;Group\nAnn;Red\nBen;Blue", "section", section="none") == ["", ""]


def test_a_header_sorted_into_the_list_is_refused():
    assert 'row 2: "Ben" is above the header' in refusal("Ann;1800\nBen;1700\nName;Rating\nZoe;1600")


@pytest.mark.parametrize(
    "text",
    [
        "Name;Elo\nAnn;1800\nBen;1700\n\nWaiting list\nCy;1600",
        "Name;Status\nAnn;paid\nBen;\nCy;Cancelled",
        "Name;Withdrawn\nAnn;no\nBen;\nCy;x",
    ],
)
def test_those_who_are_not_playing_are_left_out_by_name(text):
    assert found(text, "name") == ["Ann", "Ben"]
    assert "Cy has withdrawn or is waiting" in read(text).notices[0]


def test_every_detail_is_read():
    text = (
        "Start No;Title;Name;Fed;Rating;Rating2;Club;FIDE ID;Section;Byes\n"
        "2;wfm;Ann;eng;1800;1750;Oak;99000001;Open;R1 & R3\n1;Dr;Ben;;;;none;NEW;Open;no"
    )
    ann, ben = read(text).players
    assert ann[:13] == (1, 2, "Ann", 1800, 1750, "WFM", "ENG", "Oak", "99000001", "", "Open", (1, 3), None)
    assert ben[:13] == (2, 1, "Ben", None, None, "", "", "", "", "", "Open", (), None)


def test_two_surnames_are_joined():
    text = "Nombre;Primer apellido;Segundo apellido\nÍñigo;Ibarra;Muñiz\nEva;Roig;"
    assert found(text, "name") == ["Ibarra Muñiz, Íñigo", "Roig, Eva"]


def test_byes_may_be_ticked_round_by_round():
    assert found("Name,Bye [Round 1],Bye [Round 3]\nAnn,Yes,Yes\nBen,No,x\nCy,,", "byes") == [
        (1, 3),
        (3,),
        (),
    ]


def test_membership_numbers_are_not_pairing_numbers():
    assert found("No;Name\n4411;Ann\n1208;Ben", "number") == [0, 0]


def test_a_team_wins_over_a_club():
    assert found("Name;Club;Team\nAnn;Oak;Juniors\nBen;Oak;Seniors", "club") == ["Juniors", "Seniors"]


def test_a_question_about_a_club_is_no_club():
    assert found("Name,Are you a club member?\nAnn,Yes\nBen,No", "club") == ["", ""]


@pytest.mark.parametrize(
    "header", ["Team;Captain;Venue", "Mannschaft;Mannschaftsführer;Spiellokal", "Team name;Name;Home venue"]
)
def test_a_league_lists_teams_and_venues(header):
    text = f"{header}\nMill A;Ann Marsh;Mill Hall\nTSV 1860;Ben Okafor;The Swan"
    assert found(text, "name", "venue") == [("Mill A", "Mill Hall"), ("TSV 1860", "The Swan")]
    assert read(text).summary.startswith("2 teams")
    assert read(text).teams


def test_summary_says_what_was_read():
    assert (
        read("Name;Elo\nAnn;1800\nBen;\nCy;1600").summary == "3 players, 1 unrated, ratings from column Elo"
    )


def test_a_year_of_birth_is_never_a_rating():
    assert read("Name;Year;Born\nAnn;1990;1990\nBen;2012;2012").summary == "2 players, all unrated"


def test_figures_under_an_unknown_heading_are_ratings_if_nothing_else_fits():
    text = "Name;Club;Styrke\nAnn;Oak;1800\nBen;Oak;1700"
    assert read(text).summary.endswith("ratings from column Styrke")
    assert found(text, "rating") == found(text, "rating", rating="styrke") == [1800, 1700]
    assert found(text, "rating", rating="none") == [None, None]


@pytest.mark.parametrize("figures", [(2011, 2016), (150, 250), (600, 600), (1001, 1002)])
def test_years_fees_and_counts_under_an_unknown_heading_are_only_pointed_out(figures):
    text = "Name;Luku\nAnn;{}\nBen;{}".format(*figures)
    assert found(text, "rating") == [None, None]
    assert "--column rating=B" in read(text).notices[0]


def test_column_picks_another_rating():
    text = "Name;DWZ;Elo;Rapid Elo\nAnn;1750;1800;1700\nBen;1400;;1500"
    assert found(text, "rating", "second_rating") == [(1750, 1800), (1400, None)]
    assert '--column rating="Elo"' in read(text).notices[0]
    assert found(text, "rating", rating="Rapid Elo") == [1700, 1500]


def test_column_reads_a_header_in_any_language():
    assert found("Kuka;Seura;Luku\nAnn;Oak;1800\nBen;Elm;", name="Kuka", rating="Luku") == [
        ("Ann", 1800),
        ("Ben", None),
    ]


def test_a_repeated_entry_takes_the_later_details():
    listed = read("Name;ID;Elo\nAnn Marsh;007;1800\nBen;8;\nmarsh, ann;7;1820")
    assert [(player.id, player.name, player.rating) for player in listed.players] == [
        (1, "Ann Marsh", 1820),
        (2, "Ben", None),
    ]
    assert listed.notices == (
        "list, rows 2 and 4 have the same name and ID; read as one player, with the rating of row 4.",
    )


def test_namesakes_stay_two_players():
    assert read("Name;ID\nAnn;1\nAnn;2").notices == ()
    listed = read("Name;ID\nAnn;NEW\nAnn;NEW")
    assert len(listed.players) == 2
    assert "rows 2 and 3 are both Ann" in listed.notices[0]


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("Child 1 name,Child 2 name,Rating\nAnn,Ben,800\nCy,,900", {}, "could both hold the players"),
        (
            "Parent name,Rating,Club\nZoe,800,Oak\nAda,900,Oak",
            {},
            "No column is headed as the players' names",
        ),
        (
            "Kuka;Club;Elo;Isä\nAnn;Oak;800;Bo\nBen;Elm;900;Al",
            {},
            "No column is headed as the players' names",
        ),
        ("Name;Rating\n", {}, "no names"),
        ("Your name;Who plays?\nZoe Marsh;Ann Marsh\nAda Lee;Ben Lee", {}, "could both hold the players"),
        ("Name;Rating\nAnn,1800\nBen;1700", {}, 'row 2: "Ann,1800" is in one cell'),
        ("Name;Rating\nAnn;1800\n;1700\nCy;1600", {}, 'row 3: "1700" has a rating but no name'),
        ("Name;Rating\nAnn;1800\nb@example.invalid;1700", {}, "row 3:"),
        ("Name;Rating\nAnn;1800\n#REF!;1700", {}, "row 3: The name is the spreadsheet error"),
        ("Name;Rating\nAnn;99000001\nBen;99000002", {}, "Column Rating holds no ratings"),
        ('Name,Rating\n"Ann,1800\nBen,1700\n"Cy",1600', {}, "line 2: A quotation mark"),
        ("Name,Club,Rating\nAnn Marsh,Oak,West,1800\nBen,Elm,1700", {}, 'row 2: "Ann Marsh" has more commas'),
        ("Name;Byes\nAnn;yes\nBen;", {}, 'row 2: "Ann" has "yes", which does not give the rounds'),
        ("Name;Elo\nAnn;1800", {"rating": "Rapid"}, 'No column is called "Rapid"'),
        ("Name;Elo\nAnn;1800", {"colour": "Elo"}, '"colour" is not something to read'),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, columns, message):
    assert message in refusal(text, **columns)


def test_all_doubts_come_at_once():
    assert refusal("Name;Elo\nAnn;18OO\nBen;1700\nCy;1500-1600").splitlines()[:-1] == [
        'list, row 2: "Ann" has "18OO", which is not one clear rating. If entered: Ann (unrated).',
        'list, row 4: "Cy" has "1500-1600", which is not one clear rating. If entered: Cy (unrated).',
    ]


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        *((each, "FIDE") for each in ("FIDE rating", "FRtg", "IRtg", "RtgI", "Elo FIDE", "Rating (FIDE)")),
        *((each, "national") for each in ("NRtg", "Rtg_Nat", "EloN", "Club rating")),
        *((each, "") for each in ("Rating", "Elo", "Rating (FIDE or national)")),
        *(("USCF", "US Chess"), ("DWZ", "DWZ"), ("FIDE rapid rating", "FIDE rapid")),
    ],
)
def test_a_rating_is_kept_with_its_list(heading, name):
    assert found(f"Name;{heading}\nAnn;1800\nBen;", "rating", "rating_list") == [(1800, name), (None, "")]


def test_two_ids_are_kept_with_their_lists():
    ann, ben = read("Name;USCF ID;FIDE ID\nAnn;12345678;99000001\nBen;12345679;").players
    assert ann.ids == (("FIDE", "99000001"), ("US Chess", "12345678"))
    assert ben.ids == (("US Chess", "12345679"),)


def test_a_long_national_id_is_kept_and_a_phone_number_is_not():
    assert found("Name;ID\nAnn;123456789012\nBen;07700900123", "member_id") == ["123456789012", ""]


def test_a_forms_prefix_middle_name_and_suffix_are_not_offered_as_the_name():
    header = "Name (Prefix),Name (First),Name (Middle),Name (Last),Name (Suffix),Rating"
    assert found(f"{header}\nDr.,Ann,,Marsh,,1800\n,Ben,K,Okafor,Jr,") == ANN_AND_BEN


@pytest.mark.parametrize("heading", ["Lichess rapid", "Chess.com blitz"])
def test_a_site_and_a_speed_head_ratings(heading):
    assert found(f"Name;Extension;{heading}\nMarsh, Ann;2214;1800\nOkafor, Ben;2380;") == ANN_AND_BEN


@pytest.mark.parametrize(("word", "taken"), [(" Section", True), ("", False)])
def test_tickets_that_call_themselves_sections_are_the_sections(word, taken):
    tickets = [f"Senior{word}", f"Junior{word}"] * 2
    rows = map(",".join, zip(("Ann Lee", "Bo Ray", "Cy Fox", "Di Orr"), tickets, strict=True))
    assert found("\n".join(("Name,Ticket type", *rows)), "section") == (tickets if taken else [""] * 4)


def test_lists_side_by_side_get_advice_that_can_be_followed():
    text = "Name,Rating,Name,Rating\nAnn Lee,1800,Cy Fox,1200\nBo Ray,1700,Di Orr,1100"
    assert "put one under the other" in refusal(text)
    assert any("rating=D" in each for each in read(text, name="C").notices)


def test_a_terminals_colours_are_not_part_of_the_list():
    text = "\x1b[1mName;Rating\x1b[0m\n\x1b[32mMarsh, Ann\x1b[0m;1800\nOkafor, Ben;\n"
    assert found(text) == ANN_AND_BEN


def test_the_dash_before_a_missing_rating_is_not_part_of_the_name():
    assert found("1. Ann Lee - 1640\n2. Wen Li -\n3. Bo Ray - 1210", "name")[1] == "Wen Li"


def test_a_club_beside_a_school_is_kept_under_a_teams_heading():
    rows = "Castle:\nAnn Lee,1800,Rooks,Oak\nBo Ray,1700,,Ash\nHarbour:\nCy Fox,1600,,Elm\nDi Orr,1500,,Elm"
    assert read(f"Name,Rating,Club,School\n{rows}").players[0].column("Club") == "Rooks"


@pytest.mark.parametrize(
    ("name", "options"),
    [("county", {"teams": True}), ("congress", {"system": "swiss", "rounds": 5, "apart": "Family"})],
)
def test_columns_that_the_event_uses_are_not_quoted_as_notes(name, options):
    path = Path(__file__).parents[3] / "examples" / f"{name}.csv"
    assert not any("notes for you" in each for each in tablegen.export(path, **options).notices)


def test_teams_headings_are_not_entered_as_players_because_one_team_is_short():
    text = "Name,Rating\nTeam A\nAnn Lee,1800\nBo Ray,1700\nTeam B\nCy Fox,1600"
    assert refusal(text).count("may head a team") == 2
