"""The arcade's mode, what its runs add to a profile, and its high scores."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from game.arcade.dealing import shuffles_of
from game.arcade.grades import GRADES
from game.arcade.referee import ArcadeReferee
from game.arcade.route import STOPS, has_won
from game.arcade.run import Daily, Run, RunRecord, Scored, TableEnded
from game.arcade.twists import is_boss
from game.bots.characters import CHAMPION
from game.modes.mode import Mode
from game.poker.referee import Referee
from game.storage.profiles import ArcadeRecords, Profile, RunScore, best_runs
from game.storage.streaks import count_streak

_DAYS_KEPT = 400
_HIGH_SCORES_SHOWN = 10


class ArcadeMode(Mode[Run]):
    kind = "arcade"

    def __init__(self, record: RunRecord, memories: Profile | None = None) -> None:
        super().__init__(record, memories)
        self.deck_for = shuffles_of(record)

    @staticmethod
    def room(state: Run) -> str:
        return state.door.room

    def new_referee(self) -> Referee:
        return ArcadeReferee(self.record, self.deck_for)

    def count(self, profile: Profile, referee: Referee, slot: str) -> Profile:
        """Store the score after every hand, so that a run that is given up is still ranked."""
        scored = next(event for event in referee.happened if isinstance(event, Scored))
        ended = next((event for event in referee.happened if isinstance(event, TableEnded)), None)
        run, is_cleared = (ended or scored).run, bool(ended and ended.ending == "cleared")
        records = _with_score(profile.arcade, run, slot)
        done = {
            **dict.fromkeys(scored.deeds, 1),
            **{f"held-{held.name}": 1 for held in scored.before.charms},
            "arcade-hands": 1,
            "arcade-wins": scored.outcome == "won",
            "swaps": scored.before.swaps_made,
            "charms-used": len(scored.before.uses) - scored.before.swaps_made,
            "tables-cleared": is_cleared,
            "bosses-beaten": is_cleared and is_boss(run.door),
            "cleared-on-last-hand": is_cleared and not run.hands_left,
        }
        reached = {
            "furthest-table": run.table,
            "tables-beyond": run.cleared - len(STOPS),
            "grade-won": run.grade if has_won(run) else 0,
            "highest-heat": max(run.heat, scored.run.heat),
            "most-coins": run.coins,
            "best-hand-points": scored.tally.total,
            "daily-streak": streak_on(records, date.fromisoformat(run.daily.date))
            if run.daily
            else 0,
        }
        return replace(profile, arcade=records).having_done(done).having_reached(reached)


def charms_found(profile: Profile) -> set[str]:
    """Return the charms with which the player has played a hand, or has a score."""
    arcade = profile.arcade
    runs = (*arcade.best, *arcade.dailies.values())
    held = {name.removeprefix("held-") for name in profile.deeds if name.startswith("held-")}
    return held.union(*(run.charms for run in runs))


def hardest_open_grade(profile: Profile) -> int:
    return min(profile.deeds.get("grade-won", 0) + 1, len(GRADES))


def daily_for(profile: Profile, day: date, today: date) -> Daily:
    return Daily(day.isoformat(), day.isoformat() not in profile.arcade.dailies, day == today)


def with_daily_begun(profile: Profile, daily: Daily, slot: str) -> Profile:
    """Use up the day's first try before any card is seen, so that giving up earns no second one."""
    dailies = {daily.date: RunScore(slot), **profile.arcade.dailies}
    others = sorted(dailies.keys() - {daily.date})[1 - _DAYS_KEPT :]
    kept = {day: dailies[day] for day in (*others, daily.date)}
    return replace(profile, arcade=replace(profile.arcade, dailies=kept))


def streak_on(records: ArcadeRecords, day: date) -> int:
    return count_streak(records.days, day)


def _with_score(records: ArcadeRecords, run: Run, slot: str) -> ArcadeRecords:
    charms = tuple(held.name for held in run.charms)
    entry, daily = RunScore(slot, run.grade, run.score, run.cleared, charms), run.daily
    if daily is None:
        others = [each for each in records.best if each.slot != slot]
        return replace(records, best=best_runs([*others, entry]))
    if daily.is_first_try and records.dailies.get(daily.date, entry).slot == slot:
        records = replace(records, dailies={**records.dailies, daily.date: entry})
    if daily.is_on_the_day:
        records = replace(records, days=tuple(sorted({*records.days, daily.date})))
    return records


# Every high-score table starts with these characters' points and tables cleared.
_HOUSE = {
    CHAMPION: (5_000_000, 8),
    "teo": (1_000_000, 6),
    "ivo": (200_000, 4),
    "olga": (60_000, 3),
    "rocco": (8000, 1),
}


@dataclass(frozen=True, slots=True)
class HighScore:
    name: str
    run: RunScore
    is_house: bool = False  # The score is a built-in one, and the name is a character's.


def _best_first(scores: Iterable[HighScore]) -> list[HighScore]:
    return sorted(scores, key=lambda each: -each.run.score)[:_HIGH_SCORES_SHOWN]


def _house(grade: int) -> list[HighScore]:
    return [
        HighScore(name, RunScore("", grade, score, cleared), True)
        for name, (score, cleared) in _HOUSE.items()
    ]


def scores_at_grade(profiles: Iterable[Profile], grade: int) -> list[HighScore]:
    runs = (HighScore(profile.name, run) for profile in profiles for run in profile.arcade.best)
    return _best_first([*_house(grade), *(each for each in runs if each.run.grade == grade)])


def classic_scores(profiles: Iterable[Profile]) -> list[HighScore]:
    """Return every score kept from the earlier rules, best first."""
    scores = [
        HighScore(profile.name, run)
        for profile in profiles
        for run in (*profile.arcade.classic_best, *profile.arcade.classic_dailies.values())
    ]
    return sorted(scores, key=lambda each: -each.run.score)


def scores_on_day(profiles: Iterable[Profile], day: str) -> list[HighScore]:
    played = (profile for profile in profiles if day in profile.arcade.dailies)
    runs = (HighScore(each.name, each.arcade.dailies[day]) for each in played)
    return _best_first([*_house(1), *runs])
