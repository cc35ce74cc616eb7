"""Prizes as the rows that a director types, in a file, on the workbook's sheet or on the page."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from tablegen import limits
from tablegen.errors import Mistake
from tablegen.event import PrizeList
from tablegen.event.prizes import TROPHY, Prize
from tablegen.event.who import EVERYBODY, parse_who
from tablegen.text.money import PLAIN, currency_sign, parse_money, plain_amount
from tablegen.text.remedies import where
from tablegen.text.typed_values import clean, is_no, is_yes, text_of, words, yes_or_no

COLUMNS = {
    "name": "Prize",
    "amount": "Amount",
    "who": "Who",
    "section": "Section",
    "trophy": "Trophy",
    "guaranteed": "Guaranteed",
}
_GIFTS = re.compile("(?i)troph|medal|cup|plaque|shield|ribbon|certificate|book|voucher")
_TOTAL = re.compile(
    r"(grand |sub ?|prizes? )?totals?( (?!.*(points|score|wins)).*)?|sum|summe|gesamt|prize (fund|pool)"
)
_PLACE = r"\d+(?:st|nd|rd|th|\.)"
_PLACES = rf"(?i)(?:{_PLACE}|\d+) ?(?:[-–&]|to|and) ?{_PLACE}(?: (?:place|prize)s?)?"


def cells_of_prize(prize: Prize) -> dict[str, str | int | float | None]:
    """A prize's cells by the keys of `COLUMNS`, with None for an empty one."""
    needs_saying = prize.cents or prize.trophy != TROPHY
    return {
        "name": prize.name,
        "amount": plain_amount(prize.cents) or None,
        "who": prize.who.text or None,
        "section": prize.section or None,
        "trophy": (needs_saying and prize.trophy) or None,
        "guaranteed": "yes" if prize.guaranteed else None,
    }


def rows_of(prizes: PrizeList) -> list[dict[str, str]]:
    """The list as text by heading, which reads back as the same list."""
    rows = []
    for prize in prizes.prizes:
        row = {COLUMNS[key]: str(cell or "") for key, cell in cells_of_prize(prize).items()}
        figure = f"{prize.cents / 100:.2f}".removesuffix(".00")
        rows.append(row | {COLUMNS["amount"]: prizes.currency.replace(PLAIN, figure) if prize.cents else ""})
    return rows


def prize_list(
    rows: Iterable[tuple[Mapping[str, object], dict[str, str]]], currency: str = PLAIN
) -> PrizeList:
    """Read each row's cells and their places, both by the keys of `COLUMNS`. A total is no prize."""
    prizes: list[Prize] = []
    faulty: list[Prize] = []
    mistakes: list[Mistake] = []
    for typed, places in rows:
        texts = {key: clean(text_of(typed.get(key, ""))) for key in COLUMNS}
        if not any(map(words, texts.values())) or _TOTAL.fullmatch(" ".join(words(texts["name"]))):
            continue
        if len(prizes) + len(faulty) >= limits.PRIZES:
            message = f"There are more prizes than the limit of {limits.PRIZES}. Delete some."
            mistakes.append(Mistake(message, places.get("name", "")))
            break
        values = {}
        for key, parse in _READERS.items():
            try:
                cell = typed.get(key, "")
                values[key] = parse(f"{cell:.2f}" if key == "amount" and type(cell) is float else texts[key])
            except ValueError as error:
                mistakes.append(Mistake(str(error), places.get(key) or places.get("name", "")))
        if re.fullmatch(_PLACES, texts["name"]) and not values.get("who", EVERYBODY).comparisons:
            message = f'"{texts["name"]}" is several places, and a row is one prize. Give each place a row.'
            mistakes.append(Mistake(message, places.get("name", "")))
        cents, own_currency, gift = values.get("amount", (0, PLAIN, ""))
        if PLAIN not in (currency, own_currency) and own_currency != currency:
            message = f'"{texts["amount"]}" is not in {currency_sign(currency)}. Use one currency for all.'
            mistakes.append(Mistake(message, places.get("amount", "")))
        currency = own_currency if currency == PLAIN else currency
        if len(values) < len(_READERS):
            who = values.get("who", EVERYBODY)
            faulty.append(Prize(texts["name"], who=who, section=texts["section"], places=places))
            continue
        trophy = gift or values["trophy"] or ("" if cents else TROPHY)
        guaranteed = bool(values["guaranteed"])
        prizes.append(
            Prize(values["name"], cents, values["who"], texts["section"], trophy, guaranteed, places)
        )
    return PrizeList(tuple(prizes), currency, tuple(mistakes), tuple(faulty))


def _name(text: str) -> str:
    if not text:
        raise ValueError(
            f"This prize has no name. Type one, such as 1st, or {where('delete', 'empty')} the row."
        )
    if len(text) > limits.NAME_LENGTH:
        raise ValueError(f"This name is too long. The limit is {limits.NAME_LENGTH} characters.")
    return text


def _amount(text: str) -> tuple[int, str, str]:
    """The cents, the currency and the trophy in `$100`, `Medal` or `100 + trophy`."""
    parts = [part.strip() for part in re.split(r"\+|&| and ", text)]
    sums = [part for part in parts if re.search(r"[\d#=]", part)]
    gifts = [part for part in parts if part not in sums and not is_no(part)]
    are_gifts = all(_GIFTS.search(gift) for gift in gifts)
    if len(sums) == 1 and are_gifts:
        with suppress(ValueError):
            return *parse_money(sums[0]), _gift(" + ".join(gifts))
    if sums or not are_gifts:
        remedy = "Write it like 100, $62.50, 62,50 € or 100 + trophy, or leave it empty for a trophy."
        remedy += " Any other gift goes in a column headed Trophy." * (not are_gifts)
        raise ValueError(f'"{text}" is not an amount. {remedy}')
    return 0, PLAIN, _gift(" + ".join(gifts))


def _gift(text: str) -> str:
    return TROPHY if is_yes(text) else "" if is_no(text) else text[:1].upper() + text[1 : limits.NAME_LENGTH]


_READERS: Mapping[str, Callable[[str], Any]] = {
    "name": _name,
    "amount": _amount,
    "who": parse_who,
    "trophy": _gift,
    "guaranteed": yes_or_no,
}
