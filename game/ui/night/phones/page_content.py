"""Builds what a guest's page shows, in their language and from their view of the table alone."""

from collections.abc import Sequence
from functools import cache

from game.modes.awards import open_to
from game.modes.new_games import night_setup
from game.network.transport import Address
from game.network.wire import QUICK_LINES
from game.poker.blind_levels import schedule_at
from game.poker.cards import DECK, Cards, card_codes
from game.poker.events import PotWon, chips_won
from game.poker.moments import Moment
from game.poker.view import LEFT, Snapshot, View
from game.storage.nights import NightRecord
from game.storage.profiles import Profile
from game.storage.settings import CHOICES, Settings
from game.ui.commands import SEATS, Command
from game.ui.night.admission import SeatRequest
from game.ui.night.phones import page_messages
from game.ui.pages.learn import RANKING_EXAMPLES
from game.ui.table.questions import COACHED, QUERIES
from game.ui.table.raise_entry import raise_presets
from game.words import naming
from game.words.arcade.items import prize_name
from game.words.catalogue import Words, available_languages, capitalised, key_name, sentences
from game.words.commentary import pots_won

_ONE_BY_ONE = (*(Command(f"card-{number}") for number in range(1, 8)), *SEATS)
# These are what a guest may ask about the table. Each has a key.
QUESTIONS = (
    *(each for each in QUERIES if each not in _ONE_BY_ONE),
    *(*COACHED, Command.OPPONENTS, Command.LAST_HAND, Command.RANKING),
    *_ONE_BY_ONE,
)
# These have buttons too, each group under the heading ``page-group-NAME``.
_QUESTION_GROUPS = {
    "advice": (Command.COACH, Command.ODDS, Command.LAST_HAND),
    "cards": (Command.MY_CARDS, Command.BOARD, Command.MY_HAND),
    "chips": (Command.MY_CHIPS, Command.POT, Command.BLINDS),
    "players": (Command.STILL_IN, Command.ALL_CHIPS, Command.OPPONENTS, Command.LIKELY_HANDS),
}
_SHORT_LABELS = {
    Command.COACH: "label-coach",
    Command.LAST_HAND: "story-title",
    Command.OPPONENTS: "page-opponents",
    Command.LIKELY_HANDS: "page-likely-hands",
}

_AMOUNT = "#"  # The page replaces this with the amount that the guest has chosen.
GUEST_FACES = open_to(Profile(""), "face")
# The page shares these texts with the laptop.
_SHARED_TEXTS = (
    *("label-fold", "label-pot", "label-button", "label-tagline", "label-back", "label-close"),
    *("label-help", "label-menu", "chat-title", "chat-type", "home-title"),
    *("home-sit-out-on", "home-auto-top-up-on", "home-leave-queue", "home-stay", "home-rename"),
)


def spoken_address(words: Words, address: Address | None, record: NightRecord) -> str:
    """Return the sentence that tells guests where to join, spelt out for a voice."""
    if address is None:
        return words("night-no-network")
    host = words("night-dot").join(f" {part} " for part in address.host.split("."))
    port, code = (" ".join(digits) for digits in (str(address.port), record.code))
    return words("night-where", host=host.strip(), port=port, code=code)


@cache
def fixed_words(language: str) -> page_messages.PageWords:
    words = Words(language)
    keys = [*words.keys_from("page-"), *_SHARED_TEXTS]
    return page_messages.PageWords(
        language=language,
        texts={key: words(key) for key in keys},
        cards={card_codes((card,)): naming.card_name(words, card) for card in DECK},
        questions=[_question(words, command) for command in QUESTIONS],
        question_groups=[
            page_messages.QuestionGroup(words(f"page-group-{name}"), [c.value for c in commands])
            for name, commands in _QUESTION_GROUPS.items()
        ],
        quick_lines={name: words(f"chat-{name}") for name in QUICK_LINES},
        guide=_guide(words),
        faces={name: prize_name(words, "face", name) for name in GUEST_FACES if name},
        languages={code: Words(code)("language-name") for code in available_languages()},
        verbosities={v: words("value-verbosity", value=v) for v in CHOICES["verbosity"]},
    )


def _question(words: Words, command: Command) -> page_messages.Question:
    label = words(_SHORT_LABELS.get(command, f"command-{command.value}"))
    keys = command.default_keys
    return page_messages.Question(command.value, label, keys, key_name(words, keys[0]))


def _guide(words: Words) -> list[str]:
    """Return a few lines of rules, followed by the ranking of hands."""
    kinds = (words(f"ranking-{name}").splitlines()[:2] for name in RANKING_EXAMPLES)
    ranking = (words.labelled(name, meaning) for name, meaning in kinds)
    heading = f"{words('ranking-title')}. {words('ranking-order')}"
    return [*words("guest-rules").splitlines(), heading, *ranking]


def lobby(
    words: Words, name: str, record: NightRecord, settings: Settings
) -> page_messages.LobbyState:
    people = [
        page_messages.ListedPerson(guest.name, guest.face, is_me=guest.name == name)
        for guest in record.guests
    ]
    people += [page_messages.ListedPerson(person.name, "") for person in record.people]
    return page_messages.LobbyState(
        words("guest-hello", name=name), people, _terms(words, settings)
    )


def _terms(words: Words, settings: Settings) -> str:
    setup = night_setup(settings)
    stakes = words(
        "label-blinds", stakes=naming.stakes_name(words, schedule_at(setup, 1, 0).stakes)
    )
    game = words("guest-terms", game=settings.game, chips=setup.stack, stakes=stakes)
    rules = (words("terms-house", rule=words(f"house-{name}")) for name in setup.rules.names)
    return sentences([game, *([] if setup.cash else _tournament_terms(words, settings)), *rules])


def _tournament_terms(words: Words, settings: Settings) -> list[str]:
    terms = {}
    if settings.rebuys:
        terms["setting-rebuys"] = words.number(settings.rebuys)
    if settings.game_minutes:
        terms["setting-game-minutes"] = words("value-about-minutes", minutes=settings.game_minutes)
    return [f"{words.labelled(words(key), value)}." for key, value in terms.items()]


def request(words: Words, asked: SeatRequest) -> page_messages.RequestState:
    if asked.is_refused:
        note = words("guest-refused-note", name=asked.name)
        return page_messages.RequestState(words("guest-refused"), note, number="")
    note = words("guest-asking-note", name=asked.name)
    number = words("guest-asking-number", number=asked.number)
    return page_messages.RequestState(words("guest-asking"), note, number)


def _codes(cards: Cards) -> list[str]:
    return [card_codes((card,)) for card in cards]


def table(
    words: Words, moment: Moment, faces: Sequence[str], paid: Sequence[PotWon]
) -> page_messages.TableState:
    """Return the table after this moment, with the guest's own seat first.

    ``paid`` holds this hand's pots so far, so that every winner stays marked until the next deal.
    """
    view, public = moment.after, moment.after.table
    count = len(public.seats)
    has_hand = bool(view.cards) and view.me.live
    order = [(view.seat + step) % count for step in range(count)]
    # No hand is dimmed while a pot that it may win is still to be paid.
    winning = {card for pot in paid if pot.hand and not public.pots for card in pot.hand.cards}
    hand = naming.own_hand_name(words, view.cards, public.board) if has_hand else ""
    return page_messages.TableState(
        title=words("label-hand-number", number=public.hand_number),
        status=_blinds(words, public),
        seats=[_seat(words, moment, at, faces, chips_won(paid, at)) for at in order],
        board=_codes(public.board),
        first_board=_codes(public.first_board),
        winning=_codes(tuple(sorted(winning))),
        pot=_pot(words, public, paid),
        cards=_codes(view.cards) if has_hand else [],
        hand=capitalised(hand),
    )


def _blinds(words: Words, public: Snapshot) -> str:
    return f"{naming.forced_bets(words, public)}\n{naming.next_rise(words, public)}".strip()


def result(words: Words, paid: Sequence[Moment]) -> page_messages.HandResult:
    """Return every pot of one hand. The winning hand is named, however little the guest hears."""
    words, lines = Words(words.language), []
    for moment in paid:
        line, run = pots_won(words, moment.after, moment.of_kind(PotWon)), moment.after.table.run
        label = words("guest-board", number=run)
        lines.append(sentences([words.labelled(label, line) if run else line]))
    title = words("label-hand-number", number=paid[-1].after.table.hand_number)
    hand = paid[-1].of_kind(PotWon)[-1].hand
    return page_messages.HandResult(title, lines, _codes(hand.cards) if hand else [])


def _pot(words: Words, public: Snapshot, paid: Sequence[PotWon]) -> str:
    """Return the size of the main pot, followed by any side pots that have been gathered."""
    total = public.total_pot + sum(chips for pot in paid for _, chips in pot.shares)
    sides = [] if paid else [pot.amount for pot in public.pots[1:]]
    named = (f"{words('label-side-pot')} {words.number(amount)}" for amount in sides)
    return " · ".join([words.number(total - sum(sides)), *named])


def _seat(
    words: Words, moment: Moment, at: int, faces: Sequence[str], won: int
) -> page_messages.PageSeat:
    view, public = moment.after, moment.after.table
    seat = public.seats[at]
    if at in dict(moment.chances) and not public.is_board_complete:
        tone, short_note = "chance", f"{naming.percent(dict(moment.chances)[at])}%"
        note = short_note
        if (side := dict(moment.side_chances).get(at)) is not None:
            note += f" · {words('label-side-pot')} {naming.percent(side)}%"
    elif won:
        tone, note = "win", words("guest-wins", chips=won)
        short_note = f"+{words.number(won)}"
    else:
        tone, note = _last_move(words, view, at)
        short_note = words.number(seat.bet) if seat.bet and seat.live else note
    is_seated = seat.place is None and not seat.is_away
    return page_messages.PageSeat(
        name=seat.player.name,
        face=seat.player.character or faces[at],
        stack="" if seat.place == LEFT else words.number(seat.stack),
        note=note,
        short_note=short_note,
        tone=tone,
        cards=_codes(seat.shown or seat.exposed),
        is_me=view.is_mine(at),
        is_in=seat.place == 1 or (is_seated and (seat.live or not public.cards_dealt)),
        has_cards=seat.live and public.cards_dealt,
        is_turn=public.to_act == at,
        is_button=public.positions.button == at,
    )


def _last_move(words: Words, view: View, at: int) -> tuple[str, str]:
    """Return a CSS class and a note that describe a seat's last move and its bet."""
    seat = view.table.seats[at]
    acts = [act for act in view.table.history if act.seat == at]
    bet = words.number(seat.bet) if seat.bet else ""
    if seat.place == 1:
        return "fold", ""
    if seat.place is not None:
        return "fold", words("label-left" if seat.place == LEFT else "label-out")
    if seat.is_away:
        return "fold", words("label-away")
    if seat.all_in:
        return "all-in", f"{words('label-all-in')} {bet}".strip()
    if acts and (acts[-1].street is view.table.street or not seat.live):
        move = acts[-1].move.value
        label = words("label-did", move=move)
        return move, f"{label} {bet}".strip() if seat.live else label
    if bet and at == view.table.straddler:
        return "raise", f"{words('setting-straddle')} {bet}"
    return "blind", bet


def turn(
    words: Words, view: View, name: str
) -> page_messages.TurnWithRaise | page_messages.TurnWithoutRaise:
    """Return the legal moves and their labels, as the decision with this name."""
    options, is_bet = view.options, not view.table.price
    assert options
    cost = options.call_cost
    if cost == view.me.stack:
        call = words("guest-call-all-in", cost=cost)
        confirm_call = words("confirm-all-in-call", cost=cost)
    else:
        call, confirm_call = words("label-call" if cost else "label-check", cost=cost), ""
    if options.no_raise:
        reason = words(options.no_raise.value)
        return page_messages.TurnWithoutRaise(
            name, call, confirm_call, is_free=not cost, no_raise=reason
        )
    presets = raise_presets(view).items()
    return page_messages.TurnWithRaise(
        name,
        call,
        confirm_call,
        is_free=not cost,
        raise_label=words("label-bet-amount" if is_bet else "label-raise-amount", total=_AMOUNT),
        open_label=words("label-bet" if is_bet else "label-raise"),
        raise_all_in=words("guest-all-in", is_bet=int(is_bet), total=options.all_in_to),
        least=options.min_raise_to,
        most=options.max_raise_to,
        all_in=options.all_in_to,
        step=view.table.stakes.small_blind,
        presets=[
            page_messages.Preset(words(f"label-preset-{size}"), total) for size, total in presets
        ],
    )


def rebuy(words: Words, buyable: range, is_cash: bool, name: str) -> page_messages.Rebuy:
    """Offer the most and the fewest chips that can be bought, as the decision with this name."""
    amounts = sorted({buyable[-1], buyable[0]}, reverse=True)
    purchases = [
        page_messages.Purchase(words("guest-buy", chips=amount), amount) for amount in amounts
    ]
    decline = words("guest-leave" if is_cash else "rebuy-decline")
    warning = words("home-leave-cash" if is_cash else "guest-give-up-warning")
    return page_messages.Rebuy(name, purchases, decline, warning)
