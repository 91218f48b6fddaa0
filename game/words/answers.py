"""The answers to the keys that ask about the table. Each is made from one seat's view."""

from game.odds.holdings import holding_of
from game.poker.actions import IllegalActionError
from game.poker.events import Street
from game.poker.view import View
from game.words import holdings, naming
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import card_name, card_names, dealt_names, player_name, subject


def my_chips(words: Words, view: View) -> str:
    if view.onlooker:
        return all_chips(words, view)
    return words("answer-chips", chips=view.me.stack, bet=view.me.bet)


def all_chips(words: Words, view: View) -> str:
    seats = view.table.seats
    playing = [at for at, seat in enumerate(seats) if seat.place in (None, 1)]
    entries = [
        words("answer-in-all-in", name=player_name(words, view, at), bet=0)
        if seats[at].all_in
        else f"{player_name(words, view, at)} {naming.stack_name(words, seats[at])}"
        for at in sorted(playing, key=lambda at: -seats[at].stack)
    ]
    return capitalised(", ".join(entries)) + "." if entries else words("answer-table-empty")


def my_result(words: Words, view: View) -> str:
    """Give my gain at a cash table, or my rank in a tournament. An onlooker hears everyone's."""
    table = view.table
    # Chips in the pot are still their owner's until the payout begins.
    is_paid = table.total_pot < sum(each.bet + each.invested for each in table.seats)
    chips = [each.stack + (0 if is_paid else each.bet + each.invested) for each in table.seats]
    people = [at for at, seat in enumerate(table.seats) if seat.player.is_person]
    lines = []
    for at in people if view.onlooker else [view.seat]:
        seat, who = table.seats[at], subject(words, view, [at])
        if table.schedule.cash:
            gain = naming.gain(words, chips[at] - seat.bought)
            lines.append(words("answer-result-cash", gain=gain, **who))
            continue
        place = words("place", place=seat.place or 1 + sum(each > chips[at] for each in chips))
        count = len(chips) if seat.place else table.players_left
        lines.append(words("answer-result-place", place=place, count=count, **who))
    return sentences(map(capitalised, lines))


def call_cost(words: Words, view: View) -> str:
    if not view.me.live:
        return words("answer-not-in-hand")
    if view.me.all_in:
        return words("answer-all-in-already")
    all_in = view.call_cost == view.me.stack
    return words("answer-cost-all-in" if all_in else "answer-cost", cost=view.call_cost)


def no_cards(words: Words, view: View) -> str:
    is_out = not view.onlooker and (view.me.place is not None or view.me.is_away)
    return words("answer-not-in-hand" if is_out else "answer-not-dealt")


def my_cards(words: Words, view: View) -> str:
    if not view.cards:
        return no_cards(words, view)
    key = "answer-cards" if view.me.live else "answer-cards-given-up"
    answer = capitalised(words(key, cards=dealt_names(words, view.cards)))
    if len(view.me.exposed) == 1:
        return sentences([answer, words("answer-face-up", card=card_names(words, view.me.exposed))])
    return answer


def board(words: Words, view: View) -> str:
    if not view.table.board:
        return words("answer-no-board")
    answer = words("answer-board", cards=card_names(words, view.table.board))
    if first := view.table.first_board:
        boards = {"first": card_names(words, first), "second": card_names(words, view.table.board)}
        return words("answer-two-boards", **boards)
    is_dark = view.table.street is Street.RIVER and not view.table.is_board_complete
    return sentences([answer, words("river-face-down")]) if is_dark else answer


def my_hand(words: Words, view: View) -> str:
    if not view.cards:
        return no_cards(words, view)
    shared, holding = view.table.board, holding_of(view.cards, view.table.board)
    if all(card in shared for card in holding.made.cards):
        key = "answer-hand-on-board"
    else:
        key = "answer-combination-on-board" if holding.is_on_board else "answer-hand"
    hand = naming.hand_name(words, holding.made)
    if key == "answer-hand":
        hand = naming.own_hand_name(words, view.cards, shared)
    name = words(key, hand=hand)
    if view.coming and view.known_board:  # A draw may be known to come in, or to miss.
        later = holdings.short_name(words, view.cards, view.known_board)
        return sentences([name, words("hand-foreseen", hand=later)])
    return sentences([name, *holdings.details(words, view.cards, shared)])


def one_card(words: Words, view: View, number: int) -> str:
    """Name one card. Numbers 1 and 2 are the hole cards, and 3 to 7 are the board."""
    cards, at = (view.cards, number - 1) if number <= 2 else (view.table.board, number - 3)
    if at >= len(cards):
        return words("answer-not-dealt")
    return capitalised(card_name(words, cards[at])) + "."


def whose_turn(words: Words, view: View) -> str:
    waiting = view.table.waiting
    if not waiting:
        return words("answer-nobody-to-act")
    now = words("answer-turn", **subject(words, view, waiting[:1]))
    if len(waiting) == 1:
        return sentences([now, words("answer-last-to-act")])
    return sentences([now, words("answer-next", **subject(words, view, waiting[1:2]))])


def pot(words: Words, view: View) -> str:
    pots = view.table.pots_with_bets()
    parts = [words("answer-pot", pot=view.table.total_pot)]
    if len(pots) > 1:
        for index, each in enumerate(pots):
            names = subject(words, view, each.eligible)["name"]
            name = naming.pot_name(words, index, len(pots))
            parts.append(words("answer-one-pot", pot=name, amount=each.amount, names=names))
    return sentences(parts)


def raise_limits(words: Words, view: View) -> str:
    options = view.options
    if options is None:
        return words("answer-limits-later") if view.me.live else words("answer-not-in-hand")
    if options.no_raise:
        return words(options.no_raise.value)
    if options.min_raise_to == options.all_in_to:
        return words("answer-only-all-in", most=options.all_in_to)
    key = "answer-raise-limits" if view.table.price else "answer-bet-limits"
    return words(key, least=options.min_raise_to, most=options.max_raise_to)


def still_in(words: Words, view: View) -> str:
    entries = []
    for at in view.table.live:
        seat, name = view.table.seats[at], player_name(words, view, at)
        entry = words("answer-in-all-in" if seat.all_in else "answer-in", name=name, bet=seat.bet)
        if (cards := view.cards_known(at)) and not view.is_mine(at):
            entry = words("answer-in-showing", entry=entry, cards=card_names(words, cards))
        entries.append(entry)
    return words("answer-still-in", count=len(entries), players=", ".join(entries))


def button(words: Words, view: View) -> str:
    return capitalised(
        words("answer-button", **subject(words, view, [view.table.positions.button]))
    )


def my_role(view: View) -> dict[str, int | str]:
    """Return the values that a message needs to name the viewer's position."""
    table, positions = view.table, view.table.positions
    blinds = {
        positions.big_blind: "big",
        positions.small_blind: "small",
        positions.button: "both" if positions.button == positions.small_blind else "button",
    }
    roles = {positions.button: "button"} if table.rules.bomb_pot else blinds
    before_button = len(table.order) - 1 - table.order.index(view.seat)
    return {"role": roles.get(view.seat, "other"), "before": before_button}


def my_position(words: Words, view: View) -> str:
    table = view.table
    if view.seat not in table.order:
        return words("answer-not-in-hand")
    parts = [words("answer-position", **my_role(view))]
    if view.me.live:
        turn = words("place", place=table.live.index(view.seat) + 1)
        parts.append(words("answer-order", turn=turn, count=len(table.live)))
    return sentences(parts)


def blinds(words: Words, view: View) -> str:
    table = view.table
    now, coming = naming.forced_bets(words, table), table.next_stakes
    then = words.number(coming.ante) if table.rules.bomb_pot else naming.stakes_name(words, coming)
    key = "answer-blinds" if table.hands_to_rise else "answer-blinds-fixed"
    if minutes := table.schedule.minutes_to_rise:
        rise = words("answer-blinds-by-clock", now=now, then=then, minutes=minutes)
    else:
        rise = words(key, now=now, then=then, hands=table.hands_to_rise)
    number = words("story-hand", number=table.hand_number) if table.hand_number else ""
    return sentences([rise, *terms(words, view), number])


def terms(words: Words, view: View) -> list[str]:
    """Return sentences for whatever sets this table apart from a plain tournament."""
    schedule, lines = view.table.schedule, []
    if schedule.cash and not schedule.cash.is_one_buy_in:
        lines.append(words("terms-cash", least=schedule.cash.least, most=schedule.cash.most))
    if schedule.rebuy_hands:
        left = (
            max(s.rebuys_left for s in view.table.seats) if view.onlooker else view.me.rebuys_left
        )
        lines.append(words("terms-rebuys", count=left, hands=schedule.rebuy_hands))
    if schedule.rebuy_minutes:
        lines.append(words("terms-rebuy-minutes", minutes=schedule.rebuy_minutes))
    return lines + [
        words("terms-house", rule=words(f"house-{name}")) for name in view.table.rules.names
    ]


def raise_reading(words: Words, view: View, total: int) -> str:
    """Describe a raise by both its increase and its total, as in "raise by 10, to 30"."""
    price = view.table.price
    reading = words("raise-reading" if price else "bet-reading", by=total - price, total=total)
    return (
        words("all-in-reading", reading=reading)
        if total == view.me.stack + view.me.bet
        else reading
    )


def refusal(words: Words, error: IllegalActionError) -> str:
    return words(error.rule.value, **error.details)
