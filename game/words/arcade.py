"""What is said in an arcade hand: secrets, the cards turned over, and the score."""

from collections.abc import Iterator

from game.arcade.course import hands_of, target_of
from game.arcade.events import CharmUsed, HandBegan, Restacked, Scored, TableEnded, TurnedOver
from game.arcade.powers import CERTAIN
from game.arcade.run import Run, Secret, Step, Tally
from game.base.plain_text import one_line
from game.poker import events
from game.poker.cards import Cards, rank_of
from game.poker.moments import Moment
from game.poker.showdown import showdown_value
from game.poker.view import View
from game.words import naming
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import card_names, hand_name, player_name, subject
from game.words.narration import has_folded


def narration(words: Words, moment: Moment, usual: list[str], says_heat: bool) -> list[str]:
    """``says_heat`` is for a player who hears no cues, or wants everything in words."""
    lines = _lines(words, moment, usual, says_heat)
    return [capitalised(line) for line in lines if line]


def _lines(words: Words, moment: Moment, usual: list[str], says_heat: bool) -> Iterator[str]:
    view = moment.after
    match event := moment.event:
        case events.HandStarted():  # the usual line counts the hands of the whole run
            yield from usual[: event.blinds_rose]
        case HandBegan():
            yield _hand_began(words, event.run, view)
        case events.PlayerOut():
            seats = [out.seat for out in moment.of_kind(events.PlayerOut)]
            yield words("arcade-out", **subject(words, view, seats))
        case CharmUsed():
            yield secret_line(words, view, event.secret)
        case TurnedOver():
            yield _turned_over(words, view, event.seats)
        case Scored():
            yield _scored(words, event, says_heat)
        case Restacked():
            yield words("restacked")
        case TableEnded():
            yield _table_ended(words, event)
        case _:
            yield from usual


def to_go(run: Run) -> int:
    return max(0, target_of(run) - run.points)


def _hand_began(words: Words, run: Run, view: View) -> str:
    number, button = run.hands_played + 1, subject(words, view, [view.table.positions.button])
    key = "arcade-last-hand" if number == hands_of(run) else "arcade-hand"
    return words(key, number=number, needed=to_go(run), **button)


def secret_line(words: Words, view: View, secret: Secret) -> str:
    names = [player_name(words, view, seat) for seat in secret.seats]
    cards = [card_names(words, each) for each in secret.cards]
    match secret.kind:
        case "cards":
            pairs = zip(names, cards, strict=True)
            return sentences(words("secret-cards", name=name, cards=c) for name, c in pairs)
        case "ahead":
            return capitalised(words("secret-ahead", **subject(words, view, secret.seats)))
        case "chance":
            return words("secret-chance", percent=naming.percent(secret.values[0] / CERTAIN))
        case "kinds":
            kinds = zip(names, secret.values, strict=True)
            return sentences(words("secret-kind", name=name, kind=kind) for name, kind in kinds)
        case "coming" | "board":
            count = len(secret.cards[0])
            return words(f"secret-{secret.kind}", at=secret.values[0], count=count, cards=cards[0])
        case "hole":
            return words("secret-hole", cards=cards[0])
        case "nothing":
            return words("secret-nothing")


def _ranks(words: Words, cards: Cards) -> str:
    return ", ".join(words("rank", rank=rank_of(card)) for card in sorted(cards, reverse=True))


def _turned_over(words: Words, view: View, seats: tuple[int, ...]) -> str:
    """Only those that the player was up against, and that a showdown has not told already."""
    table, parts = view.table, []
    for seat in seats:
        if not table.seats[seat].shown:
            cards, name = table.seats[seat].exposed, player_name(words, view, seat)
            made = hand_name(words, table.best_hand(cards))
            values = {"ranks": _ranks(words, cards), "cards": card_names(words, cards)}
            key = "had-hand" if table.board else "had-cards"
            parts.append(words(key, name=name, hand=made, **values))
    return sentences([*parts, words("folded-the-best") if folded_the_best(view, seats) else ""])


def folded_the_best(view: View, rivals: tuple[int, ...]) -> bool:
    table = view.table
    if not (table.board and has_folded(view)):
        return False
    theirs = (showdown_value(table.board, table.seats[at].exposed, table.rules) for at in rivals)
    return showdown_value(table.board, view.cards, table.rules) > max(theirs)


def step_name(words: Words, step: Step) -> str:
    return words(f"{step.source}-{step.name}")


def _scored(words: Words, scored: Scored, says_heat: bool) -> str:
    tally, run, parts = scored.tally, scored.run, []
    if tally.total:
        feats = [words(f"feat-{name}") for name in tally.feats if name != "hand"]
        named = ", ".join([*feats[:1], *(feat.lower() for feat in feats[1:])])
        parts.append(words("scored", feats=named, count=len(feats), points=tally.total))
        is_followed = hands_of(run) - run.hands_played > 1  # or the last hand says it
        parts += [words("scored-to-go", needed=to_go(run))] if to_go(run) and is_followed else []
    if scored.slip == "good-start" and run.heat < scored.before.heat:
        parts.append(words("slip-good-start"))
    parts += [words(f"charm-{name}-fires", chips=scored.refund) for name in scored.rescues]
    if says_heat and run.heat != scored.before.heat:
        parts.append(words("heat-now", heat=run.heat))
    return sentences(parts)


def _table_ended(words: Words, ended: TableEnded) -> str:
    run, before = ended.run, ended.before
    if ended.ending != "cleared":
        how = words(f"table-{ended.ending}", needed=to_go(before))
        return sentences([how, words("lives-left", lives=run.lives)])
    reward = before.door.reward
    return sentences(
        [
            words("table-cleared", bonus=ended.bonus),
            words(f"reward-{reward}-given") if reward not in ("", "points") else "",
        ]
    )


def where_the_run_stands(words: Words, run: Run, hand: int) -> str:
    """What is needed comes first, since the rest may be cut off."""
    return sentences(
        [
            words("answer-target", needed=to_go(run), hand=hand, hands=hands_of(run)),
            words("heat-now", heat=run.heat),
            words("lives-left", lives=run.lives),
            words("answer-score", table=run.table, target=target_of(run), score=run.score),
        ]
    )


def sum_in_full(words: Words, tally: Tally | None) -> str:
    if tally is None:
        return words("sum-none-yet")
    steps = [
        words("sum-doubles" if step.doubles else "sum-step", name=name, points=step.points)
        for step in tally.steps
        if (name := step_name(words, step))
    ]
    total = words("sum-total", subtotal=tally.subtotal, heat=tally.heat, total=tally.total)
    cards = [
        words("sum-cards", name=one_line(name), cards=card_names(words, cards))
        for name, cards in tally.turned_over
    ]
    return sentences([*steps, total if steps else words("sum-nothing"), *cards])
