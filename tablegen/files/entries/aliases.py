"""What directors call their columns, in English, French, German, Spanish and Portuguese.

Aliases are written without case, accents or punctuation. One that starts with = must be the whole heading;
the others may stand anywhere in it, as in a form's question. Where several fit, the earlier field wins.
"""

from enum import StrEnum

from tablegen.files.entries.known_words import vocabulary


class Field(StrEnum):
    """What a column holds. Those down to `STATUS` can be named with --column."""

    NAME = "name"
    SURNAME = "surname"
    GIVEN = "given"
    RATING = "rating"
    SECOND_RATING = "rating2"
    TITLE = "title"
    FEDERATION = "federation"
    CLUB = "club"
    ID = "id"
    NUMBER = "number"
    SECTION = "section"
    BYES = "byes"
    TEAM = "team"
    VENUE = "venue"
    STATUS = "status"

    SECOND_ID = "second id"
    SECOND_SURNAME = "second surname"
    FULL_NAME = "full name"
    USERNAME = "username"  # The name, if there is no other.
    PREFIX = "prefix"  # The "van der" of Dutch lists.
    SEX = "sex"
    BORN = "born"
    STATE = "state"
    EXPIRES = "expires"
    SCHOOL = "school"
    GRADE = "grade"  # A school year.
    NOTES = "notes"
    COUNTER = "counter"  # "No.": pairing numbers if they are small, or else membership numbers.
    RATING_OR_ID = "rating or id"  # "FIDE": the values tell which.
    MAYBE_RATING = "maybe rating"  # "Grade", "Classement": a rating, a school year or a place.
    SOMEBODY_ELSE = "somebody else"
    UNUSED = "unused"


DETAILS = (Field.SEX, Field.BORN, Field.STATE, Field.EXPIRES, Field.SCHOOL, Field.GRADE)

ALIASES = {
    Field.SOMEBODY_ELSE: """
        parent, parents, guardian, guardians, mother, father, carer, adult, coach, teacher, captain, contact,
        emergency, secretary, manager, organiser, organizer, arbiter, director, opponent, sibling, buyer,
        purchaser, billing, payer, cardholder, submitted by, registered by, entered by, next of kin,
        mum, mums, mom, moms, dad, dads, mothers, fathers, customer, maman, papa, mama, payeur, acheteur,
        responsable, tuteur, pere, mere, capitaine, entraineur, arbitre, urgence, representant,
        eltern, elternteil, elternteils, elternname, erziehungsberechtigte, erziehungsberechtigter,
        erziehungsberechtigten, mutter, vater, betreuer, betreuers, trainer, trainers, ansprechpartner,
        mannschaftsfuhrer, kontakt, schiedsrichter,
        padre, madre, padres, tutor, apoderado, acudiente, capitan, delegado, entrenador, contacto, arbitro,
        pai, mae, responsavel, encarregado, capitao, treinador, tecnico, contato""",
    Field.USERNAME: "username, user name, nickname, =handle, pseudo, benutzername, usuario",
    Field.BORN: """
        birth, birthday, birthdate, born, dob, yob, =b day, =b year, naissance, ne le, nee le, geburtsdatum,
        geburtsjahr, geburt, geb, jahrgang, jg, nacimiento, nascimento, geboortedatum, nascita""",
    Field.EXPIRES: "expiry, expires, expiration, exp",
    Field.SEX: "sex, gender, =m f, =boy girl, sexe, geschlecht, =m w, sexo, genero, geslacht, sesso",
    Field.STATE: "=state, =st, =province, =state province",
    Field.GRADE: """
        school year, year group, grade level, school grade, =year, =yr, =class, =form, =classe, =klasse,
        =klassenstufe, =curso, =grado, =turma, =serie""",
    Field.NOTES: """
        note, notes, comment, comments, remark, remarks, anything else, =info, =message, special requests,
        remarque, remarques, commentaire, commentaires, bemerkung, bemerkungen, anmerkung, kommentar,
        observaciones, comentarios, notas, observacoes, =obs, opmerking, opmerkingen""",
    Field.UNUSED: """
        email, mail, phone, telephone, tel, mobile, cell, whatsapp, age, rating year, date, timestamp, time,
        address, postcode, zip, middle, paid, fee, payment, order id, order no, order number, ticket,
        transaction, submission, response, passport, change, performance, prize, limit, type, how many,
        number of, tournament name, event name, file name, signature, =pts, =points, =score, =rank, =rk,
        =place, =pos, =board, =city, =town, =cat, =category, =present, =here, =typ, =gr, =rp, =k, =amount,
        name prefix, name suffix, =name middle,
        =white, =black, =result, =playing, =attending, =participe, =teilnahme, =juega, =joga,
        courriel, portable, annee, horodateur, adresse, paye, =ligue, =categorie, =ville, =pl,
        telefon, handy, alter, zeitstempel, datum, bezahlt, startgeld, =punkte, =platz, =rang, =rg, =brett,
        correo, telefono, movil, celular, edad, ano, fecha, marca temporal, direccion, pagado, dni,
        =categoria, =puntos, =ciudad, telefone, telemovel, idade, data, endereco, pago, cpf, =pontos,
        =cidade""",
    Field.BYES: "bye, byes, =exempt, =absences, =spielfrei, freilos, descanso, descansos, =folga, =folgas",
    Field.NUMBER: """
        pairing number, pairing no, start number, start no, starting number, starting no, draw number,
        lot number, =starting rank, =start rank, =sno, =tpn, =lot, =seed, =pair, =pair no,
        numero d appariement, =tirage, startnummer, losnummer, =start nr, =snr, =los, =los nr,
        numero de sorteo, =sorteo, =no ini, =no inicial, numero de sorteio, =sorteio""",
    Field.ID: """
        id, fideid, uscfid, code, membership, member number, member no, uscf number, uscf no, ecf number,
        ecf no, fide number, fide no, =fin, =ident, =ident number, =pin, =ref,
        licence, license, =nr ffe, =no ffe, =n ffe, =matricule, =identifiant,
        mitgliedsnummer, =mgl nr, =pkz, =fide nr, =passnummer, licencia, codigo, licenca""",
    Field.SECOND_RATING: """
        =rating 2, =rtg 2, =elo 2, second rating, secondary rating, other rating, local rating, club rating,
        =alt rating, =rapid, =blitz, =quick, =rapide, =rapido, =schnellschach, =relampago,
        =rrtng, =brtng""",
    Field.RATING: """
        rating, ratings, elo, rtg, rtng, dwz, =rate, =rat, =irtg, =frtg, =nrtg, =rtg i, =rtg n, =rtg int,
        =rtg nat, =rtg avg, =elo i, =elo n, =standard, =std, =regular, =classical, =strength, =srtng,
        =cote, twz, nwz, wertungszahl, =wertung, =spielstarke, =puntaje elo, =рейтинг, =等级分""",
    Field.RATING_OR_ID: """
        =fide, =uscf, =us chess, =ecf, =cfc, =acf, =ffe, =fqe, =dsb, =feda, =cbx, =fpx, =national""",
    Field.MAYBE_RATING: """
        grade, grading, ranking, classement, =clt, =level, =niveau, clasificacion, classificacao, =nivel""",
    Field.SECTION: """
        section, division, =sect, =sec, =group, =pool, =quad, =flight, =groupe, =poule,
        =gruppe, sektion, =staffel, seccion, =grupo, seccao, secao, divisao""",
    Field.VENUE: """
        venue, =room, =ground, =home, =home ground, =location, =hall, =plays at, =lieu, salle,
        spiellokal, spielort, spielstatte, =lokal, sede, =local, local de juego, local de jogo""",
    Field.TEAM: """
        team, =teams, =side, equipe, =equipes, mannschaft, =mannschaften, =mannschaftsname, =teamname,
        equipo, =equipos, equipa, =equipas""",
    Field.CLUB: "club, =clubs, =affiliation, cercle, verein, vereins, =vereinsname, =klub, clube, =клуб",
    Field.SCHOOL: "school, =college, ecole, schule, colegio, escuela, escola, scuola",
    Field.FEDERATION: """
        federation, =fed, =country, =country code, =fed code, =nation, =nationality, =nat, =fede, =pays,
        =land, =verband, foderation, federacion, =pais, federacao""",
    Field.TITLE: "=title, =tit, =titre, =titre fide, =titel, =titulo, =titulo fide, =fide title",
    Field.STATUS: "status, =statut, =estado, =situacion, =situacao",
    Field.PREFIX: "=tussenvoegsel, =tussenvoegsels, =voorvoegsel, =tv",
    Field.FULL_NAME: """
        full name, first and last, first last, last first, name surname, name and surname, surname name,
        surname first name, surname and first name, surname given, surname forename, first name last name,
        last name first name, first name and last name, first name and surname, first name surname,
        nom prenom, nom et prenom, prenom nom, prenom et nom, nom complet,
        name vorname, vorname name, vor und nachname, vorname nachname, nachname vorname,
        vorname und nachname, name und vorname, vollstandiger name,
        nombre completo, nombre y apellido, nombre y apellidos, nombres y apellidos, apellidos y nombre,
        apellidos y nombres, apellido y nombre, apellidos nombre, nome completo, nome e sobrenome,
        nome e apelido""",
    Field.SECOND_SURNAME: "segundo apellido, apellido 2, apellido materno, 2o apellido",
    Field.SURNAME: """
        surname, last name, lastname, family name, name last, =last, =lname, =surnames, =second name,
        nom de famille, nachname, familienname, zuname, apellido, apellidos, sobrenome, apelido, apelidos,
        ultimo nome, =cognome, =achternaam, =nazwisko, =фамилия""",
    Field.GIVEN: """
        first name, firstname, given name, given names, forename, forenames, christian name, name first,
        =first, =fname, =given, prenom, prenoms, vorname, nombre de pila, primer nombre, primeiro nome,
        nome proprio, prenome, =voornaam, =imie""",
    Field.NAME: """
        name, =names, nom, =noms, =namen, =spielername, nombre, nombres, nome, =nomes, =naam,
        =who, =display name, =nominativo, =navn, =namn, =nimi, =nev, =jmeno, =imie i nazwisko,
        =ad soyad, =isim, =nama, =ho ten, =имя, =фио, =ονομα, =الاسم, =שם,
        =姓名, =名字, =名前, =氏名, =이름""",
    Field.COUNTER: "=no, =nr, =n, =num, =number, =numero, =nummer, =nro, =lfd nr, =sl no, =sr no",
}

# Alone, one of these heads the names. Beside "name", it marks the player's from the parent's.
PLAYER_WORDS = vocabulary("""
    player players child childs children student students pupil participant participants entrant entrants
    competitor attendee member joueur joueurs joueuse enfant eleve spieler spielers spielerin teilnehmer
    teilnehmers teilnehmerin kind kindes jugador jugadores jugadora participante participantes alumno nino
    hijo hija jogador jogadores aluno atleta enxadrista crianca filho filha son daughter fils fille sohn
    tochter kid kids giocatore giocatori speler spelers
""")

# These are also what people are called, so they do not make a header by themselves.
HEADING_OR_NAME = frozenset(("son", "nino", "childs"))

# A rating of this kind is the main one only if the list has no other.
SECOND_RATING_WORDS = vocabulary("""
    rapid blitz quick bullet online lichess com rapide rapido rapidas schnell schnellschach
    old previous peak highest best team ancien alte anterior
""")
