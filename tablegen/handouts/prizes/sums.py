"""The sums behind shared prizes, written out so that a player can check them."""

from collections.abc import Sequence
from fractions import Fraction

from tablegen.event import Sharing
from tablegen.handouts.prizes.award_words import AwardWords
from tablegen.scoring.prizes.awards import Award
from tablegen.scoring.prizes.cash import Share, Sum
from tablegen.text import plural, say
from tablegen.text.phrases import separated

Member = tuple[Award, Share]


def sums(words: AwardWords, awards: Sequence[Award]) -> list[tuple[list[Award], list[str]]]:
    """Each pool's winners and the sentences that explain it. A prize that is won outright needs none."""
    pools: dict[object, list[Member]] = {}
    for award in awards:
        share = award.share
        if share and (share.among > 1 or share.pool != (Sum(words.main_prize(award), award.cents),)):
            pools.setdefault(share.pool, []).append((award, share))
    return [([award for award, _ in members], _explained(words, members)) for members in pools.values()]


def _explained(words: AwardWords, members: Sequence[Member]) -> list[str]:
    first = members[0][1]
    total = sum(each.cents for each in first.pool)
    pool = " + ".join(_part(words, each) for each in sorted(first.pool))
    pool += f" = {words.money(total)}" if len(first.pool) > 1 else ""
    sentences = [plural("{pool}, for {n} winner.", "{pool}, among {n} winners.", first.among, pool=pool)]
    free = [(award, share) for award, share in members if not share.held]
    sentences += [_held(words, award, share) for award, share in members if share.held]
    if free and first.among > 1:
        sentences += _divided(words, free, total)
    if lucky := [words.name(award.winner) for award, share in members if share.odd_cent]:
        sentences.append(
            say("{cent} more, by tie-break: {names}.", cent=words.money(1), names=separated(lucky))
        )
    for award, share in members:
        if extra := award.cents - share.cents:
            name, amount = words.name(award.winner), words.money(extra)
            sentences.append(say("{name} also wins {amount} for the score.", name=name, amount=amount))
    if len(sentences) == 2 and len(free) == len(members):  # The usual case fits on one line.
        return [" ".join(sentences)]
    return sentences


def _part(words: AwardWords, part: Sum) -> str:
    name, amount = words.prizes[part.prize].name, words.money(part.cents)
    if part.passed_on:
        return say("{amount} (passed on from {prize})", amount=amount, prize=name)
    return f"{amount} ({name})"


def _held(words: AwardWords, award: Award, share: Share) -> str:
    name, amount = words.name(award.winner), words.money(share.ceiling)
    if share.limited:
        return say("{name} gets {amount}, the limit for an unrated player.", name=name, amount=amount)
    return say("{name} gets {amount}, the most that they could have won alone.", name=name, amount=amount)


def _divided(words: AwardWords, free: Sequence[Member], total: int) -> list[str]:
    """How those who are not held to a ceiling divide what is left for them."""
    first = free[0][1]
    is_hort = words.section.rules.sharing is Sharing.HORT and len({share.own for _, share in free}) > 1
    halves = Fraction(sum(share.own for _, share in free) * is_hort, 2)
    terms = [words.money(each) for each in (total, first.taken_by_held, halves) if each]
    rest = f"({' − '.join(terms)})" if len(terms) > 1 else terms[0]
    even = words.money((total - first.taken_by_held - halves) // first.free)
    division = f"{rest} ÷ {first.free} = {even}"
    if not is_hort:
        return [say("Each other share: {sum}.", sum=division) if first.taken_by_held else f"{division}."]
    own = separated(f"{words.name(award.winner)} {words.money(share.own / 2)}" for award, share in free)
    return [
        say(
            "Each keeps half the prize for their place: {halves}. Each also gets {sum}.",
            halves=own,
            sum=division,
        )
    ]
