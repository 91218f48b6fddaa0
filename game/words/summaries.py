"""Summaries in a few sentences: a new or resumed game, a skipped stretch, a hand and a result."""

from collections.abc import Callable, Sequence
from itertools import groupby, takewhile

from game.arcade.run import HandBegan
from game.poker import events
from game.poker.cards import Cards
from game.poker.habits import is_aggressive
from game.poker.moments import Moment
from game.poker.view import View
from game.words import answers, naming
from game.words.catalogue import Words, sentences
from game.words.commentary import RESULTS, action_line, pots_won
from game.words.naming import card_names, own_hand_name, player_name, subject
from game.words.opponents import others_from_left


def new_table(words: Words, view: View) -> list[str]:
    table, count = view.table, len(view.table.seats)
    names = [player_name(words, view, seat) for seat in others_from_left(view)]
    stakes = naming.forced_bets(words, table)
    key = "table-intro-cash" if table.schedule.cash else "table-intro"
    return [
        words(key, players=count, chips=view.me.stack, stakes=stakes),
        *answers.terms(words, view),
        words(
            "table-order" if view.onlooker else "table-opponents",
            count=len(names),
            names=words.join(names),
        ),
    ]


def where_things_stand(words: Words, view: View) -> list[str]:
    table, left = view.table, view.table.players_left
    stakes = naming.forced_bets(words, table)
    key = "resumed-shared" if view.onlooker else "resumed"
    lines = [words(key, number=table.hand_number, left=left, chips=view.me.stack, stakes=stakes)]
    if table.schedule.cash:  # Nobody is knocked out here, so no players are "left".
        chips = "" if view.onlooker else answers.my_chips(words, view)
        lines = [sentences([words("resumed-hand", number=table.hand_number), chips, f"{stakes}."])]
    if view.onlooker:
        lines.append(answers.all_chips(words, view))
    lines += answers.terms(words, view)
    return lines + hand_so_far(words, view)


def rejoined(words: Words, view: View, hand_seen: int, last_result: str = "") -> str:
    """Return one line for a guest who knows the table. ``hand_seen`` is 0 if it is not known."""
    table = view.table
    lines = [words("resumed-hand", number=table.hand_number)]
    if 0 < hand_seen < table.hand_number:
        lines = [words("guest-missed-hands", count=table.hand_number - hand_seen), last_result]
        lines += [] if view.onlooker else [answers.my_result(words, view)]
    if not table.cards_dealt:
        return sentences([*lines, "" if view.onlooker else answers.my_chips(words, view)])
    lines += [answers.my_cards(words, view)] if view.cards else []
    if view.onlooker:
        lines += [answers.board(words, view)] if table.board else []
        return sentences([*lines, answers.pot(words, view)])
    return sentences([*lines, recap(words, view)])


def hand_so_far(words: Words, view: View) -> list[str]:
    if not view.table.cards_dealt:
        return []
    lines = [answers.my_cards(words, view)] if view.cards else []
    if view.table.board:
        lines.append(answers.board(words, view))
    return [*lines, answers.pot(words, view), answers.still_in(words, view)]


def recap(words: Words, view: View, whole_round: bool = False) -> str:
    """Sum up the board, this round and the pot, for somebody who has not been following."""
    table, words = view.table, Words(words.language)
    this_round = [act for act in table.history if act.street is table.street]
    since = max((at for at, act in enumerate(this_round) if act.total > act.price), default=0)
    told = this_round if whole_round else this_round[since:]
    staying = (act for act in told if act.move is not events.Move.FOLD)
    # Like actions in a row share a sentence, but each all-in has its own.
    groups = groupby(staying, lambda act: (act.move, act.total, act.seat if act.all_in else None))
    return sentences(
        [
            answers.board(words, view) if table.board else words("recap-before-flop"),
            *(_retold(words, view, list(acts)) for _, acts in groups),
            words("recap", count=len(table.live), pot=table.total_pot, chips=view.me.stack),
        ]
    )


def _retold(words: Words, view: View, acts: list[events.Acted]) -> str:
    """Name the listener too. A bare "Called" makes sense only straight after their key."""
    first = acts[0]
    is_bare = len(acts) == 1 and view.is_mine(first.seat) and not is_aggressive(first)
    return action_line(Words(words.language, "full") if is_bare else words, view, acts)


def result(words: Words, view: View, people: Sequence[int]) -> str:
    table, parts = view.table, []
    for at in sorted(people, key=lambda at: (table.seats[at].place, -table.seats[at].profit)):
        seat, who = table.seats[at], naming.subject(words, view, [at])
        if table.schedule.cash:
            parts.append(words("result-profit", gain=naming.gain(words, seat.profit), **who))
            continue
        place = words("place", place=seat.place or 0)
        key = "result-place" if view.onlooker else "result-intro"
        parts.append(
            words(key, place=place, players=len(table.seats), hands=table.hand_number, **who)
        )
        if not view.onlooker:
            parts.append(naming.place_shared(words, view, [at]))
    if view.onlooker or table.schedule.cash:
        parts.append(words("result-length", hands=table.hand_number))
    return sentences(parts)


def winner(words: Words, view: View) -> str:
    seat = next(at for at, each in enumerate(view.table.seats) if each.place == 1)
    won = words("game-won", **naming.subject(words, view, [seat]))
    return sentences([won, words("result-length", hands=view.table.hand_number)])


def decides_places(moment: Moment) -> bool:
    return isinstance(moment.event, events.PlayerOut)


def skipped(
    words: Words, moments: Sequence[Moment], view: View, lines_for: Callable[[Moment], list[str]]
) -> str:
    """Sum up skipped moments: every result, and what the next decision needs of this hand."""
    parts = []
    is_introduced = False  # The arcade has its own line for the start of a hand.
    for moment in moments:
        event = moment.event
        if isinstance(event, HandBegan):
            is_introduced = bool(lines_for(moment))
        elif isinstance(event, events.HoleCardsDealt) and not is_introduced:
            parts.append(words("new-hand"))
        current = moment.after.table.hand_number == view.table.hand_number
        new_cards = current and isinstance(event, events.HoleCardsDealt)
        blinds_rose = event == events.HandStarted(blinds_rose=True)
        if isinstance(event, events.ModeEvent) or new_cards:
            parts += lines_for(moment)
        elif isinstance(event, RESULTS) or blinds_rose:
            parts += lines_for(moment)[:1]
    if moments and view.table.waiting:
        if view.table.board and view.table.board != moments[0].before.table.board:
            parts.append(answers.board(words, view))
        this_round = (act for act in view.table.history if act.street is view.table.street)
        raises = [act for act in this_round if act.total > act.price]
        if raises:
            parts.append(action_line(words, view, raises[-1:]))
        parts.append(words("answer-pot", pot=view.table.total_pot))
    return sentences(parts)


def story(words: Words, moments: Sequence[Moment]) -> list[str]:
    """Retell a finished hand. ``moments`` run to its end, though they may begin late."""
    words = Words(words.language)  # The player asked for this, so it uses the normal verbosity.
    paid = [moment for moment in moments if isinstance(moment.event, events.PotWon)]
    view = (paid or moments)[-1].after
    # The main pot comes first, and each pot is told against the board that decided it.
    in_order = sorted(paid, key=lambda each: (each.after.table.run, len(each.after.table.pots)))
    results = [pots_won(words, each.after, each.of_kind(events.PotWon)) for each in in_order]
    lines = [
        sentences([words("story-hand", number=view.table.hand_number), *results]),
        _my_part(words, view, paid),
        answers.board(words, view) if view.table.board else "",
        *(_held(words, view, seat, cards) for seat, cards in _hands_seen(moments).items()),
        _betting(words, view, moments),
    ]
    return [sentences([line]) for line in lines if line]


def _my_part(words: Words, view: View, paid: Sequence[Moment]) -> str:
    if not view.cards:
        return ""
    awards = (award for moment in paid for award in moment.of_kind(events.PotWon))
    won = sum(dict(award.shares).get(view.seat, 0) for award in awards)
    result = naming.gain(words, won - view.me.invested - view.me.bet)
    values = {"cards": card_names(words, view.cards), "result": result}
    for act in view.table.history:
        if act.seat == view.seat and act.move is events.Move.FOLD:
            return words(
                "story-folded",
                when=_when(words, act),
                cost=view.me.invested + view.me.bet,
                **values,
            )
    return words("story-mine", hand=own_hand_name(words, view.cards, view.table.board), **values)


def _hands_seen(moments: Sequence[Moment]) -> dict[int, Cards]:
    """Return the other players' hands that were shown, or that the arcade turned over."""
    last = moments[-1].after
    seen: dict[int, Cards] = {
        at: seat.exposed for at, seat in enumerate(last.table.seats) if len(seat.exposed) == 2
    }
    for moment in moments:
        seen |= moment.after.table.shown
    return {seat: cards for seat, cards in seen.items() if not last.is_mine(seat)}


def _held(words: Words, view: View, seat: int, cards: Cards) -> str:
    hand = own_hand_name(words, cards, view.table.board)
    who = subject(words, view, [seat])
    return words(
        "story-had",
        cards=card_names(words, sorted(cards, reverse=True)),
        hand=hand,
        dealt=len(view.table.board),
        **who,
    )


def _when(words: Words, act: events.Acted) -> str:
    return words("story-when", street=act.street.name.lower())


def _betting(words: Words, view: View, moments: Sequence[Moment]) -> str:
    """List each round's last bet, and every all-in, in the order that they were made."""
    history = view.table.history
    last_bets = {act.street: act for act in history if is_aggressive(act)}.values()
    bets = _forced_all_ins(words, view, moments)
    bets += [_bet_and_calls(words, view, act) for act in history if act.all_in or act in last_bets]
    return words("story-betting", count=len(bets), bets=words("semicolon").join(bets))


def _forced_all_ins(words: Words, view: View, moments: Sequence[Moment]) -> list[str]:
    """Describe the all-ins caused by a blind or an ante, which leave no action in the history."""
    all_in = {
        at for moment in moments for at, seat in enumerate(moment.after.table.seats) if seat.all_in
    }
    forced = all_in - {act.seat for act in view.table.history}
    return [
        words(
            "story-all-in",
            name=player_name(words, view, at),
            total=view.table.seats[at].invested,
            when=words("story-when", street="preflop"),
            count=0,
            caller="other",
            callers="",
        )
        for at in sorted(forced)
    ]


def _bet_and_calls(words: Words, view: View, bet: events.Acted) -> str:
    """Describe a bet and its callers. An all-in call is left out, since it is listed by itself."""
    later = view.table.history[view.table.history.index(bet) + 1 :] if is_aggressive(bet) else ()
    replies = takewhile(lambda act: act.street is bet.street and not is_aggressive(act), later)
    seats = [act.seat for act in replies if act.paid and not act.all_in]
    callers = [player_name(words, view, seat) for seat in seats]
    return words(
        "story-all-in" if bet.all_in else "story-bet",
        name=player_name(words, view, bet.seat),
        total=bet.total,
        when=_when(words, bet),
        count=len(callers),
        caller="you" if any(map(view.is_mine, seats)) else "other",
        callers=words.join(callers)
        if len(callers) < 3
        else words("story-many", count=len(callers)),
    )
