"""What is said in an arcade hand: secrets, the cards turned over, and the score."""

from collections.abc import Iterator

from game.arcade.course import hands_of, target_of
from game.arcade.events import CharmUsed, HandBegan, Restacked, Scored, TableEnded, TurnedOver
from game.arcade.powers import CERTAIN
from game.arcade.run import Run, Secret, Step, Tally
from game.base.plain_text import one_line
from game.poker import events
from game.poker.cards import Cards, rank_of
from game.poker.habits import is_aggressive
from game.poker.moments import Moment, may_be_joined
from game.poker.showdown import showdown_value
from game.poker.view import View
from game.words import naming
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import card_names, hand_name, player_name, subject
from game.words.narration import has_folded

_REMINDERS = (1, 3)  # hands left


def narration(words: Words, moment: Moment, usual: list[str], hears_cues: bool) -> list[str]:
    """A run is brisk, so it leaves to the cues what they say well, except at full verbosity."""
    lines = _lines(words, moment, usual, hears_cues and words.verbosity != "full")
    return [capitalised(line) for line in lines if line]


def _lines(words: Words, moment: Moment, usual: list[str], by_cue: bool) -> Iterator[str]:
    view = moment.after
    match event := moment.event:
        case events.HandStarted():  # the usual line counts the hands of the whole run
            yield from usual[: event.blinds_rose]
        case HandBegan():
            yield _hand_began(words, event.run, view)
        case events.BlindsPosted() if words.verbosity != "full":
            yield _my_blind(words, view)
            yield from usual[1:]
        case events.Acted() if by_cue and _is_plain_from_its_cue(view, event):
            pass
        case events.BetReturned() if by_cue and len(view.table.live) == 1:
            pass
        case events.PotWon() if by_cue and has_folded(view):
            pass
        case events.PlayerOut():
            seats = [out.seat for out in moment.of_kind(events.PlayerOut)]
            yield words("arcade-out", **subject(words, view, seats))
        case CharmUsed():
            yield secret_line(words, view, event.secret)
        case TurnedOver():
            yield _turned_over(words, view, event.seats)
        case Scored():
            yield _scored(words, event, says_heat=not by_cue)
        case Restacked():
            yield words("restacked")
        case TableEnded():
            yield _table_ended(words, event)
        case _:
            yield from usual


def _is_plain_from_its_cue(view: View, act: events.Acted) -> bool:
    """A knock, or the player's own fold or call."""
    return act.move is events.Move.CHECK or (view.is_mine(act.seat) and may_be_joined(act))


def to_go(run: Run) -> int:
    return max(0, target_of(run) - run.points)


def _hand_began(words: Words, run: Run, view: View) -> str:
    """What is needed is said twice a table, and not after every score: numbers are slow to say."""
    left, button = (
        hands_of(run) - run.hands_played,
        subject(words, view, [view.table.positions.button]),
    )
    key = "arcade-hands-left" if left in _REMINDERS and run.hands_played else "arcade-hand"
    return words(key, number=run.hands_played + 1, left=left, needed=to_go(run), **button)


def _my_blind(words: Words, view: View) -> str:
    positions = view.table.positions
    roles = {positions.small_blind: "small", positions.big_blind: "big"}
    return words("arcade-blind", role=roles.get(view.seat, "none"))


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


def _telling_seats(view: View, rivals: tuple[int, ...]) -> list[int]:
    """The opponent whose cards say whether a fold was right, the player's or theirs."""
    table = view.table
    if len(table.shown) > 1:
        return []
    bettors = [act.seat for act in table.history if is_aggressive(act) and act.seat in rivals]
    if has_folded(view):
        return bettors[-1:]
    return [max(rivals, key=lambda at: _value_of(view, table.seats[at].exposed))]


def _value_of(view: View, cards: Cards) -> int:
    return showdown_value(view.table.board, cards, view.table.rules)


def _turned_over(words: Words, view: View, rivals: tuple[int, ...]) -> str:
    """Everyone's cards are a key away, so only those that matter are said."""
    table, parts = view.table, []
    for seat in rivals if words.verbosity == "full" else _telling_seats(view, rivals):
        if not table.seats[seat].shown:
            cards, name = table.seats[seat].exposed, player_name(words, view, seat)
            made = hand_name(words, table.best_hand(cards))
            values = {"ranks": _ranks(words, cards), "cards": card_names(words, cards)}
            key = "had-hand" if table.board else "had-cards"
            parts.append(words(key, name=name, hand=made, **values))
    return sentences([*parts, words("folded-the-best") if folded_the_best(view, rivals) else ""])


def folded_the_best(view: View, rivals: tuple[int, ...]) -> bool:
    table = view.table
    if not (table.board and has_folded(view)):
        return False
    theirs = (_value_of(view, table.seats[at].exposed) for at in rivals)
    return _value_of(view, view.cards) > max(theirs)


def step_name(words: Words, step: Step) -> str:
    return words(f"{step.source}-{step.name}")


def _scored(words: Words, scored: Scored, says_heat: bool) -> str:
    tally, run, parts = scored.tally, scored.run, []
    if tally.total:
        # The sounds name every step, so the words name only the best, a feat before a charm.
        notable = [step for step in tally.steps if step.name not in ("chips", "hand")]
        best = max(notable, key=lambda step: (step.source == "feat", step.points), default=None)
        name = step_name(words, best) if best else ""
        parts.append(words("scored-for" if best else "scored", name=name, points=tally.total))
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
