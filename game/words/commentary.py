"""The sentences that describe each moment of a hand."""

from collections import Counter
from collections.abc import Iterator

from game.base.plain_text import one_line
from game.odds.holdings import is_on_board
from game.poker import events
from game.poker.cards import rank_of
from game.poker.events import Move
from game.poker.moments import Chances, Moment
from game.poker.pots import leaders
from game.poker.ranking import Category
from game.poker.view import View
from game.words import naming
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import card_names, name_beside_board, own_hand_name, subject

RESULTS = (events.PotWon, events.BoughtIn, events.LeftTable, events.PlayerOut, events.GameWon)
_HAS_KICKERS = (Category.PAIR, Category.TWO_PAIR, Category.TRIPS, Category.QUADS)
_MOST_CHANCES_SAID = 3  # With more hands in an all-in, the whole list is said only on request.


def has_folded(view: View) -> bool:
    return any(view.is_mine(act.seat) and act.move is Move.FOLD for act in view.table.history)


def describe(words: Words, moment: Moment) -> list[str]:
    return event_lines(words, moment) + all_in_status(words, moment)


def event_lines(words: Words, moment: Moment) -> list[str]:
    return [capitalised(line) for line in _lines(words, moment) if line]


def all_in_status(words: Words, moment: Moment) -> list[str]:
    """Say who leads and give the chances, while the hands of an all-in are face up."""
    if not isinstance(moment.event, events.BoardDealt | events.Showed):
        return []
    is_later_card = isinstance(moment.event, events.BoardDealt)
    if is_later_card and words.verbosity == "terse" and has_folded(moment.after):
        return []
    chances = all_in_chances(words, moment, in_brief=len(moment.chances) > _MOST_CHANCES_SAID)
    return [capitalised(line) for line in (_who_leads(words, moment), chances) if line]


def _lines(words: Words, moment: Moment) -> Iterator[str]:
    view = moment.after
    table = view.table
    match event := moment.event:
        case events.HandStarted():
            if event.blinds_rose:
                yield _new_level(words, moment)
            button = subject(words, view, [table.positions.button])
            yield words("hand-started", number=table.hand_number, **button)
        case events.AntesPosted():
            yield _antes(words, view, event.payments)
            yield from _forced_all_ins(words, view, event.payments)
        case events.BlindsPosted():
            yield from _blinds(words, view, event.payments)
            yield from _forced_all_ins(words, view, event.payments)
        case events.HoleCardsDealt():
            key = "cards-dealt" if view.cards else "cards-dealt-unseen"
            yield words(key, cards=naming.dealt_names(words, view.cards))
            yield open_cards(words, view)
        case events.Acted():
            yield action_line(words, view, moment.of_kind(events.Acted))
        case events.BetReturned():
            key = "bet-returned" if len(table.live) > 1 else "bet-uncalled"
            yield words(key, amount=event.amount, **subject(words, view, [event.seat]))
        case events.BoardDealt(cards=()):
            yield words("river-face-down")
        case events.BoardDealt():
            yield _board(words, view, event)
        case events.Showed():
            yield _showed(words, view, event)
        case events.Mucked():
            yield words("mucked", **subject(words, view, [event.seat]))
        case events.PotWon():
            if table.run == 1 and not moment.before.table.run:
                yield words("first-board")
            yield pots_won(words, view, moment.of_kind(events.PotWon))
            is_all_paid = not table.pots and table.run != 1
            if is_all_paid and view.cards and view.me.stack and not has_folded(view):
                yield words("chips-after-hand", chips=view.me.stack)
        case events.BoughtIn():
            if event.replaced:
                key = "sat-down"
            else:
                key = "topped-up" if table.schedule.cash else "rebought"
            who = subject(words, view, [event.seat])
            yield words(key, chips=event.chips, other=one_line(event.replaced), **who)
        case events.LeftTable():
            yield words("left-table", chips=event.chips, **subject(words, view, [event.seat]))
        case events.SatDown():
            if event.replaced:
                yield words("home-gave-up-seat", name=one_line(event.replaced))
            yield words("home-sat-down", chips=event.chips, **subject(words, view, [event.seat]))
        case events.SatOut():
            yield words("home-sat-out", **subject(words, view, [event.seat]))
        case events.CameBack():
            yield words("home-came-back", **subject(words, view, [event.seat]))
        case events.Renamed():
            name = one_line(table.seats[event.seat].player.name)
            yield words("home-renamed", former=one_line(event.former), name=name)
        case events.RunAgain():
            yield _second_board(words, view)
        case events.Commented():
            yield words("comment", text=one_line(event.text))
        case events.PlayerOut():
            seats = [out.seat for out in moment.of_kind(events.PlayerOut)]
            place = words("place", place=event.place)
            key = "player-is-out" if view.table.schedule.cash else "player-out"
            yield words(key, place=place, **subject(words, view, seats))
            if view.is_mine(event.seat):  # The player's own exit is told apart from the others'.
                yield naming.place_shared(words, view, seats)
        case events.GameWon():
            yield words("game-won", **subject(words, view, [event.seat]))


def _new_level(words: Words, moment: Moment) -> str:
    """Re-buys close only at a new level. One line has both, so that a summary keeps both."""
    table = moment.after.table
    if table.rules.bomb_pot:
        rise = words("ante-up", ante=table.stakes.ante)
    else:
        rise = words("blinds-up", stakes=naming.stakes_name(words, table.stakes))
    if moment.before.table.schedule.allows_rebuys and not table.schedule.allows_rebuys:
        return sentences([rise, words("rebuys-closed")])
    return rise


def open_cards(words: Words, view: View) -> str:
    """Name each player's face-up card, under the rule that deals one face up."""
    return sentences(
        words("open-card", card=card_names(words, cards), **subject(words, view, [at]))
        for at in sorted(view.table.live, key=lambda at: not view.is_mine(at))
        if (cards := view.table.seats[at].exposed)
    )


def _antes(words: Words, view: View, payments: events.Payments) -> str:
    if view.table.stakes.ante:
        return words("antes-posted", ante=view.table.stakes.ante)
    posts = naming.with_amounts(words, view, (pair for pair in payments if pair[1]))
    # In an imported hand, only some of the players may pay an ante.
    return words("antes-by-some", posts=posts) if posts else ""


def _blinds(words: Words, view: View, payments: events.Payments) -> Iterator[str]:
    positions = view.table.positions
    blinds = [pair for pair in payments if pair[0] in (positions.small_blind, positions.big_blind)]
    if blinds:
        names = ", ".join(naming.player_name(words, view, seat) for seat, _ in blinds)
        which = "both"
        if len(blinds) == 1:
            which = "big" if blinds[0][0] == positions.big_blind else "small"
        posts = naming.with_amounts(words, view, blinds)
        yield words("blinds-posted", which=which, names=names, posts=posts)
    for seat, chips in payments:
        if (seat, chips) not in blinds:
            yield words("straddled", amount=chips, **subject(words, view, [seat]))


def my_blind(words: Words, view: View) -> str:
    positions = view.table.positions
    roles = {positions.small_blind: "small", positions.big_blind: "big"}
    return words("my-blind", role="none" if view.onlooker else roles.get(view.seat, "none"))


def _forced_all_ins(words: Words, view: View, payments: events.Payments) -> Iterator[str]:
    for seat, chips in payments:
        if view.table.seats[seat].all_in:
            yield words("forced-all-in", amount=chips, **subject(words, view, [seat]))


def action_line(words: Words, view: View, acts: list[events.Acted]) -> str:
    act = acts[-1]
    return words(
        f"{'all-in' if act.all_in else 'act'}-{act.move.value}",
        paid=act.paid,
        total=act.total,
        by=act.total - act.price,
        **subject(words, view, [each.seat for each in acts]),
    )


def _board(words: Words, view: View, event: events.BoardDealt) -> str:
    street, cards = event.street.name.lower(), naming.dealt_names(words, event.cards)
    if view.table.is_showing_all_in:
        return words("board-run-out", street=street, cards=cards)
    if not (view.cards and view.me.live):
        return words("board-dealt-unseen", street=street, cards=cards, pot=view.table.total_pot)
    hand = own_hand_name(words, view.cards, view.table.board)
    return words("board-dealt", street=street, cards=cards, pot=view.table.total_pot, hand=hand)


def _second_board(words: Words, view: View) -> str:
    """Name only the cards that differ from the first board's."""
    table = view.table
    new = [card for card in table.board if card not in table.first_board]
    return words("second-board", cards=naming.dealt_names(words, new))


def _showed(words: Words, view: View, event: events.Showed) -> str:
    cards = sorted(event.cards, reverse=True)
    who = subject(words, view, [event.seat])
    ranks = naming.rank_names(words, cards)
    hand = own_hand_name(words, event.cards, view.table.board)
    if view.table.is_uncalled:
        key = "showed-uncalled"
    elif not view.table.is_board_complete:
        key = "turned-up"
    else:
        key = "showed-to-bystander" if has_folded(view) else "showed"
    return words(key, cards=naming.dealt_names(words, cards), ranks=ranks, hand=hand, **who)


def _who_leads(words: Words, moment: Moment) -> str:
    view, table, earlier = moment.after, moment.after.table, moment.before.table
    if not table.is_showing_all_in or table.is_board_complete:
        return ""
    ahead = leaders(table.board, table.shown, table.rules)
    who = subject(words, view, ahead)
    if earlier.is_showing_all_in and ahead == leaders(earlier.board, earlier.shown, table.rules):
        return words("still-leads", **who)
    hand = own_hand_name(words, table.shown[ahead[0]], table.board)
    return words("leads", hand=hand, **who)


def all_in_chances(words: Words, moment: Moment, in_brief: bool = False) -> str:
    """In brief, each pot has only its favourites' chances and the player's own."""
    view = moment.after
    if not moment.chances or view.table.is_board_complete:
        return ""

    def listed(chances: Chances) -> str:
        best = max(share for _, share in chances)
        kept = tuple(pair for pair in chances if pair[1] == best or view.is_mine(pair[0]))
        return listed_chances(words, view, kept if in_brief else chances)

    if not moment.side_chances:
        return words("chances", shares=listed(moment.chances))
    main = words("chances-main", shares=listed(moment.chances))
    return sentences([main, side_pot_chances(words, view, listed(moment.side_chances))])


def side_pot_chances(words: Words, view: View, shares: str) -> str:
    contested = sum(len(pot.eligible) > 1 for pot in view.table.pots_with_bets()[1:])
    return words("chances-largest-side" if contested > 1 else "chances-side", shares=shares)


def listed_chances(words: Words, view: View, chances: Chances) -> str:
    """List the players with their percentages, the best first."""
    best_first = sorted(chances, key=lambda pair: -pair[1])
    return naming.with_amounts(words, view, [(at, naming.percent(p)) for at, p in best_first])


def pots_won(words: Words, view: View, awards: list[events.PotWon]) -> str:
    shares: Counter[int] = Counter()
    for award in awards:
        shares.update(dict(award.shares))
    last = awards[-1]  # This pot had the most contenders, so its hand is the one to name.
    part = "side" if last.index else "both" if len(awards) > 1 else "main"
    pot = "whole" if len(awards) == last.pot_count else part
    how = _won_with(words, view, last)
    if len(shares) > 1:
        return words(
            "pot-split", pot=pot, how=how, shares=naming.with_amounts(words, view, shares.items())
        )
    return words(
        "pot-won", pot=pot, how=how, amount=shares.total(), **subject(words, view, list(shares))
    )


def _won_with(words: Words, view: View, award: events.PotWon) -> str:
    if not award.hand:
        return ""
    hand, board = award.hand, view.table.board
    how = words("won-with", hand=name_beside_board(words, hand, board))
    own_best = max((rank_of(card) for card in hand.cards if card not in board), default=0)
    kicker = award.kicker
    if not kicker and hand.category in _HAS_KICKERS and is_on_board(hand, board):
        kicker = own_best  # Everyone has the board's pair, even if no loser has shown their cards.
    if kicker and not (hand.category is Category.HIGH_CARD and kicker == own_best):
        how += words("won-by-kicker", rank=words("rank", rank=kicker))
    return how


def prompt(words: Words, view: View) -> str:
    """Say what it costs to call, for the start of the player's turn."""
    cost = view.call_cost
    if not cost:
        return words("prompt-option" if view.table.price else "prompt-free")
    key = "prompt-all-in" if cost == view.me.stack else "prompt-call"
    return words(key, cost=cost, pot=view.table.total_pot)
