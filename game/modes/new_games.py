"""Turns the player's choices into the record of a new game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.base.plain_text import one_line
from game.bots.characters import draw_opponents, player_beside
from game.modes.circuit.rooms import RoomEvent
from game.poker.blind_levels import hourly_breaks, level_length_for
from game.poker.house_rules import HouseRules
from game.poker.limits import MAX_SEATS, CardDelivery
from game.poker.record import GameRecord, first_record
from game.poker.setup import ModeState, Options, Setup, random_stream
from game.poker.stakes import CashLimits, Prizes
from game.poker.view import Player
from game.storage.mode_states import CircuitState, HotSeatState, NightState, card_deliveries
from game.storage.own_levels import parse_levels
from game.storage.settings import Person, Settings

_PRESET_SETTINGS = (
    *("game", "seats", "stack", "hands_per_level", "antes", "rebuys", "rebuy_levels"),
    *("small_blind", "least_buy_in", "most_buy_in", "buy_in", "double", "hole_kicker"),
    *("pot_limit", "straddle", "run_twice"),
)
_STANDARD = {name: getattr(Settings(), name) for name in _PRESET_SETTINGS}
_DEPARTURES: dict[str, dict[str, Any]] = {
    "standard": {},
    "turbo": {"stack": 1000, "hands_per_level": 3},
    "deep": {"seats": 9, "stack": 5000, "hands_per_level": 20, "antes": True},
    "heads-up": {"seats": 2},
    "re-buy": {"seats": 10, "rebuys": 2},
    "house": {"double": True, "hole_kicker": True},
    "cash": {"game": "cash"},
    "high-stakes": {"game": "cash", "small_blind": 100, "most_buy_in": 200, "buy_in": 200},
}
PRESETS = {name: _STANDARD | changes for name, changes in _DEPARTURES.items()}
FIRST_GAME: dict[str, Any] = {**_STANDARD, "seats": 4, "level": "easy", "odds": True, "coach": True}


def preset_in_use(settings: Settings) -> str | None:
    chosen = {name: getattr(settings, name) for name in _PRESET_SETTINGS}
    return next((name for name, values in PRESETS.items() if values == chosen), None)


def bots_beside(settings: Settings) -> int:
    """Return how many bots sit down with the people in a hot-seat game."""
    return min(settings.bots, MAX_SEATS - len(settings.people))


def lone_game(settings: Settings, seed: int) -> GameRecord:
    people = [Person(settings.name)]
    return _seated(_setup(settings), _options(settings), seed, people, settings.seats - 1)


def beginners_game(settings: Settings, seed: int) -> GameRecord:
    """Return a short tournament against easy opponents, in which the coach speaks unasked."""
    record = lone_game(replace(settings, **FIRST_GAME), seed)
    return replace(record, options=replace(record.options, hints=True))


def hot_seat_game(settings: Settings, seed: int) -> GameRecord:
    bots = bots_beside(settings)
    return _seated(_setup(settings), _options(settings), seed, settings.people, bots)


def night_game(
    settings: Settings, seed: int, here: Sequence[Person], guests: Sequence[str], bots: int
) -> GameRecord:
    """The people at the laptop sit first, and then the guests in the order that they came."""
    people = [*here, *map(Person, guests)]
    record = _seated(_setup(settings), _options(settings), seed, people, bots, len(guests))
    return record if record.setup.cash else replace(record, setup=_timed(record.setup, settings))


def night_setup(settings: Settings) -> Setup:
    """Return the terms of a night's next game, before it is known who will play."""
    setup = _setup(settings)
    return setup if setup.cash else replace(setup, levels=parse_levels(settings.own_levels)[0])


def _timed(setup: Setup, settings: Settings) -> Setup:
    """Return a night's tournament with the host's own levels, clock and breaks."""
    levels, breaks = parse_levels(settings.own_levels)
    setup, seconds = replace(setup, levels=levels), 60 * settings.level_minutes
    if settings.game_minutes:
        seconds = level_length_for(setup, settings.game_minutes)
    if seconds and settings.hourly_break:
        breaks += hourly_breaks(seconds, settings.hourly_break)
    return replace(setup, seconds_per_level=seconds, breaks=breaks)


def rematch(record: GameRecord, seed: int) -> GameRecord:
    """Return a new game with the same people, rules and options, and other opponents."""
    setup, deliveries = record.setup, card_deliveries(record.mode_state)
    people = [
        Person(setup.players[seat].name, deliveries[seat] if deliveries else "both")
        for seat in setup.people
    ]
    return _seated(setup, record.options, seed, people, len(setup.players) - len(people))


def circuit_game(settings: Settings, seed: int, room_event: RoomEvent) -> GameRecord:
    room, event, me = room_event.room, room_event.event, Player(one_line(settings.name))
    opponents = [player_beside(character, me) for character in room_event.opponents]
    random_stream(seed, "cast").shuffle(opponents)
    setup = Setup(
        (me, *opponents), event.stack, hands_per_level=event.hands_per_level, rules=event.rules
    )
    if event.kind == "cash":
        limits = CashLimits(room.buy_in // 100, room.buy_in, room.buy_in, is_one_buy_in=True)
        setup = replace(setup, stack=room.buy_in, cash=limits)
    elif event.kind != "duel":
        setup = replace(
            setup, prizes=Prizes(room_event.prizes(room_event.seats), room_event.bounty)
        )
    options = Options(room_event.level, settings.odds, settings.coach, tells=room.has_tells)
    return first_record(
        setup, seed, options, CircuitState(room.name, event.name, room_event.season)
    )


def _options(settings: Settings) -> Options:
    return Options(settings.level, settings.odds, settings.coach, tells=settings.tells)


def _setup(settings: Settings) -> Setup:
    """Return the set-up that the settings describe, with nobody seated yet."""
    rules = HouseRules(settings.double, settings.hole_kicker, settings.pot_limit)
    setup = Setup(
        (),
        settings.stack,
        hands_per_level=settings.hands_per_level,
        antes=settings.antes,
        rules=rules,
    )
    if settings.game == "tournament":
        return replace(setup, rebuys=settings.rebuys, rebuy_levels=settings.rebuy_levels)
    big_blind = 2 * settings.small_blind
    least, most = sorted((settings.least_buy_in * big_blind, settings.most_buy_in * big_blind))
    stack = max(least, min(settings.buy_in * big_blind, most))
    rules = replace(rules, straddle=settings.straddle, run_twice=settings.run_twice)
    return replace(
        setup, stack=stack, rules=rules, cash=CashLimits(settings.small_blind, least, most)
    )


def _seated(
    setup: Setup, options: Options, seed: int, people: Sequence[Person], bots: int, guests: int = 0
) -> GameRecord:
    """Seat the people, of whom the last ``guests`` are guests, and draw the bots.

    People keep their order, so that the laptop can be passed round. Bots sit anywhere among them.
    """
    rng = random_stream(seed, "cast")
    seats: list[tuple[Player, CardDelivery]] = [(Player(one_line(p.name)), p.cards) for p in people]
    for bot in draw_opponents(bots, rng, [player for player, _ in seats]):
        seats.insert(rng.randint(1, len(seats)) if len(people) > 1 else len(seats), (bot, "both"))
    players, deliveries = zip(*seats, strict=True)
    setup = replace(setup, players=players, is_shared=len(people) > 1 or guests > 0)
    state = ModeState()
    if guests:
        state = NightState(deliveries, tuple(setup.people[-guests:]))
    elif setup.is_shared:
        state = HotSeatState(deliveries)
    return first_record(setup, seed, options, state)
