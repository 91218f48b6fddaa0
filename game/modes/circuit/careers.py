"""A career on the Circuit: what is open, what it costs and pays, and its trophies."""

from collections.abc import Callable, Collection
from dataclasses import replace

from game.base.messages import Message, ProblemError
from game.bots.characters import CHAMPION, player_for
from game.modes.circuit.rooms import ROOMS, Room, RoomEvent, name_before, room_event_of, rooms_in
from game.modes.mode import Finish, Mode
from game.poker.events import chips_won
from game.poker.record import GameRecord
from game.poker.referee import Referee
from game.storage.mode_states import CircuitState
from game.storage.profiles import FIRST_BANKROLL, Career, Profile, Score

ME = 0  # the player's seat
_GAMES_TO_REMATCH = 2
_HOSTS_SHARE = 50  # A room's host who pays for the seat takes this percentage of the winnings.
SPRINT_HANDS, HABIT_WINS, FORTUNE = 15, 10, 10_000
ALL_STARS = sum(len(room.events) for room in ROOMS.values())
# The high-score table starts with these characters' bankrolls.
HOUSE_SCORES = {CHAMPION: 20_000, "ada": 8000, "felix": 3000, "bruno": 1200, "rocco": 600}


def has_star(career: Career, room_event: RoomEvent) -> bool:
    return room_event.name in career.stars


def has_won(career: Career, room: str) -> bool:
    """Return whether the room's host has been beaten this season."""
    return f"{room}-duel" in career.stars


def stars_in(career: Career, room: Room) -> tuple[bool, ...]:
    return tuple(has_star(career, RoomEvent(room, event)) for event in room.events)


def room_to_win_first(career: Career, room: Room) -> Room | None:
    earlier = name_before(room)
    return ROOMS[earlier] if earlier and not has_won(career, earlier) else None


def rooms_ever_opened(career: Career) -> list[str]:
    return [
        name
        for name, room in ROOMS.items()
        if career.season > 1 or not room_to_win_first(career, room)
    ]


def stars_missing(career: Career, room: Room) -> int:
    """Return how many more stars are needed before the host will play a duel."""
    stars = stars_in(career, room)
    return 0 if stars[-1] else max(0, room.stars_for_duel - sum(stars))


def is_champion(career: Career) -> bool:
    return all(has_won(career, name) for name, room in ROOMS.items() if room.host == CHAMPION)


def next_season(career: Career) -> Career:
    return replace(
        career, season=career.season + 1, stars=(), scenes=(), match=Score(), games_to_rematch=0
    )


def is_staked(career: Career, room: Room) -> bool:
    """Whether the player cannot pay, so that the host pays and takes half of the winnings."""
    return career.bankroll < room.buy_in


def why_locked(career: Career, room_event: RoomEvent) -> Message | None:
    """Return the reason why the player cannot enter this event, or None if they can."""
    room, host = room_event.room, player_for(room_event.room.host).name
    if earlier := room_to_win_first(career, room):
        return Message("room-locked", host=player_for(earlier.host).name)
    if room_event.event.kind != "duel":
        return None
    if missing := stars_missing(career, room):
        return Message("duel-locked", host=host, count=missing)
    if is_staked(career, room) and career.games_to_rematch:
        return Message("duel-too-dear", host=host, fee=room.buy_in, count=career.games_to_rematch)
    return None


def verify_entry(career: Career, room_event: RoomEvent) -> None:
    if career.entry:
        raise ProblemError("circuit-one-at-a-time")
    if reason := why_locked(career, room_event):
        raise ProblemError(reason.key, **reason.values)


def with_missing_game_forfeited(career: Career, saved_games: Collection[str]) -> Career:
    """Return the career with its paid game counted as lost, if that game's save has gone."""
    if not career.entry or career.entry in saved_games:
        return career
    for room in rooms_in(career.season).values():
        if career.latest == RoomEvent(room, room.duel).name:
            career = _after_duel(career, room, is_won=False)
    return replace(career, entry="", curve=career.curve.then(career.bankroll))


def entered(career: Career, room_event: RoomEvent, slot: str) -> Career:
    is_free = is_staked(career, room_event.room)
    return replace(
        career,
        bankroll=career.bankroll - (0 if is_free else room_event.room.buy_in),
        entry=slot,
        entry_was_free=is_free,
        hosts_share=_HOSTS_SHARE if is_free else 0,
        latest=room_event.name,
        progress={},
    )


def winnings(career: Career, room_event: RoomEvent, finish: Finish) -> int:
    """Return what the game last entered pays into the bankroll, apart from any star."""
    players_share = 100 - career.hosts_share
    if room_event.event.kind != "cash":
        won = room_event.prize(finish.place, finish.places)
        won += room_event.bounty * career.progress.get("knockouts", 0)
        return won * players_share // 100
    if career.entry_was_free:
        return max(0, finish.profit) * players_share // 100
    return room_event.room.buy_in + finish.profit


class CircuitMode(Mode[CircuitState]):
    """A game of one event. It counts towards the career only if its buy-in was paid."""

    kind = "circuit"

    def __init__(self, record: GameRecord[CircuitState], memories: Profile | None = None) -> None:
        super().__init__(record, memories)
        room_event = room_event_of(record.mode_state)
        assert room_event
        self._room_event = room_event

    @staticmethod
    def room(state: CircuitState) -> str:
        return state.room

    def count(self, profile: Profile, referee: Referee, slot: str) -> Profile:
        if profile.career.entry != slot:
            return profile
        return replace(profile, career=_with_hand(profile.career, self._room_event, referee))

    def settle(self, profile: Profile, finish: Finish) -> Profile:
        if profile.career.entry == finish.slot:
            profile = replace(profile, career=_settled(profile.career, self._room_event, finish))
        return super().settle(profile, finish)


def _with_star(career: Career, room_event: RoomEvent) -> Career:
    """Add the event's star and its prize, if the star is new."""
    if has_star(career, room_event):
        return career
    bankroll = career.bankroll + room_event.room.star_prize
    return replace(career, stars=(*career.stars, room_event.name), bankroll=bankroll)


def _with_hand(career: Career, room_event: RoomEvent, referee: Referee) -> Career:
    """Count a finished hand towards the goal. A star is won at once, however the game ends."""
    hand, so_far, goal = referee.game.hand, career.progress, room_event.event.goal
    won = chips_won(hand.awards, ME)
    added = {
        "knockouts": len(hand.knocked_out_by(ME)),
        "pots": bool(won),
        "showdowns": bool(won) and len(hand.live) > 1,
        "uncalled": bool(won) and len(hand.live) == 1,
    }
    progress = {kind: so_far.get(kind, 0) + count for kind, count in added.items()}
    progress["big-pot"] = max(so_far.get("big-pot", 0), won)
    career = replace(career, progress=progress)
    if goal is None or room_event.event.kind == "duel":
        return career
    if goal.kind == "place":
        places = referee.game.places
        is_reached = (places[ME] or places.count(None)) <= goal.amount
    else:
        is_reached = progress[goal.kind] >= goal.amount
    return _with_star(career, room_event) if is_reached else career


def _after_duel(career: Career, room: Room, is_won: bool) -> Career:
    match = career.match.plus(is_won, not is_won) if room.duels_to_win > 1 else None
    if match and max(match.mine, match.theirs) < room.duels_to_win:
        return replace(career, match=match, games_to_rematch=0)
    career = replace(career, match=Score() if match else career.match)
    if not is_won:
        return replace(career, games_to_rematch=_GAMES_TO_REMATCH)
    career = _with_star(career, RoomEvent(room, room.duel))
    wins = {**career.wins, room.name: career.wins.get(room.name, 0) + 1}
    return replace(career, wins=wins, games_to_rematch=0)


def _settled(career: Career, room_event: RoomEvent, finish: Finish) -> Career:
    room, is_won = room_event.room, finish.place == 1
    career = replace(
        career, bankroll=career.bankroll + winnings(career, room_event, finish), entry=""
    )
    if room_event.event.kind == "duel":
        career = _after_duel(career, room, is_won)
    else:
        waiting = max(0, career.games_to_rematch - 1)
        career = replace(career, games_to_rematch=waiting, table_wins=career.table_wins + is_won)
    if is_won:
        hands = min(career.quickest.get(room.name, finish.hands), finish.hands)
        career = replace(
            career,
            quickest={**career.quickest, room.name: hands},
            comebacks=career.comebacks + career.entry_was_free,
        )
    return replace(career, curve=career.curve.then(career.bankroll))


def games_won(career: Career) -> int:
    return sum(career.wins.values()) + career.table_wins


def _won(room: str) -> Callable[[Career], bool]:
    return lambda career: room in career.wins


# The catalogue has each as ``trophy-NAME``, and how it is won as ``trophy-NAME-for``.
TROPHIES: dict[str, Callable[[Career], bool]] = {
    "profit": lambda career: career.curve.highest > FIRST_BANKROLL,
    **{name: _won(name) for name in ROOMS},
    "comeback": lambda career: career.comebacks > 0,
    "sprint": lambda career: any(hands <= SPRINT_HANDS for hands in career.quickest.values()),
    "habit": lambda career: games_won(career) >= HABIT_WINS,
    "fortune": lambda career: career.curve.highest >= FORTUNE,
    "encore": lambda career: career.season > 2 or (career.season == 2 and is_champion(career)),
}


def trophies_won(career: Career) -> list[str]:
    return [name for name, is_won in TROPHIES.items() if is_won(career)]
