"""The cues for the arcade's events. The count-up climbs a scale, starting higher with more heat."""

from game.arcade.run import (
    SLEEVE,
    CountingUp,
    HandBegan,
    Scored,
    ScoreStep,
    TableEnded,
    Tally,
    TurnedOver,
    Used,
)
from game.arcade.twists import BOSSES, is_boss
from game.narration.cues import Cue, FamilySound, Sound, TimedCue
from game.narration.timing import HEAT_AFTER_TOTAL, PAY_STAGGER, count_up_times, tier_of
from game.poker.events import ModeEvent

_HIGHEST_NOTE = 15
HEAT_SOUNDS = 9
_TOTALS = (Cue.SMALL_TOTAL, Cue.BIG_TOTAL, Cue.HUGE_TOTAL, Cue.VAST_TOTAL)
_MOST_COINS_HEARD = 8


def heat_sound(heat: int) -> FamilySound:
    return FamilySound("heat", min(heat, HEAT_SOUNDS))


def step_sound(step: ScoreStep) -> Sound:
    match step.source:
        case "feat":
            return FamilySound("feats", step.name)
        case "mark":
            return FamilySound("marks", step.name)
        case "charm":
            return FamilySound("charms", step.name)
        case "kit":
            return FamilySound("kits", step.name)
        case "twist":  # A boss's own sound is a whole entrance, which is too long for one step.
            return Cue.HEAT_LOST if step.name in BOSSES else FamilySound("twists", step.name)


def _count_up(tally: Tally) -> list[TimedCue]:
    sounds = [*map(step_sound, tally.steps), heat_sound(tally.heat)]
    first_note = max(0, min(tally.first_heat - 1, _HIGHEST_NOTE + 1 - len(sounds)))
    timed = zip(count_up_times(tally), sounds, strict=False)
    return [
        TimedCue(each, time)
        for note, (time, sound) in enumerate(timed, first_note)
        for each in (sound, FamilySound("count", min(note, _HIGHEST_NOTE)))
    ]


def _total_cues(scored: Scored) -> list[TimedCue]:
    run, before, total = scored.run, scored.before, scored.tally.total
    cues = [TimedCue(_TOTALS[tier_of(total)])] if total else []
    if run.heat != before.heat:
        change = heat_sound(run.heat) if run.heat > before.heat else Cue.HEAT_LOST
        cues.append(TimedCue(change, HEAT_AFTER_TOTAL))
    for now, then in zip(run.charms, before.charms, strict=True):
        if now.is_asleep != then.is_asleep:
            cues.append(TimedCue(Cue.CHARM_SLEEPS if now.is_asleep else Cue.CHARM_WAKES, 0.2))
    if len(run.levels) > len(before.levels):
        cues.append(TimedCue(Cue.LEVEL_UP, HEAT_AFTER_TOTAL))
    return cues


def _cleared_cues(ended: TableEnded) -> list[TimedCue]:
    if ended.run.stage == "won":
        return [TimedCue(Cue.VICTORY)]
    fanfare = Cue.BOSS_BEATEN if is_boss(ended.run.door) else Cue.TABLE_CLEARED
    coins = min(sum(count for _, count in ended.pay), _MOST_COINS_HEARD)
    return [TimedCue(fanfare), *(TimedCue(Cue.COIN, 0.6 + at * PAY_STAGGER) for at in range(coins))]


def arcade_cues(event: ModeEvent) -> list[TimedCue]:
    match event:
        case HandBegan() if event.run.hands_left == 1:
            return [TimedCue(Cue.LAST_HAND)]
        case Used() if event.result.name == SLEEVE:
            return [TimedCue(Cue.SWAP)]
        case Used():
            return [TimedCue(FamilySound("charms", event.result.name))]
        case TurnedOver():
            return [TimedCue(Cue.CARD_TURN)]
        case CountingUp():
            return _count_up(event.tally)
        case Scored():
            return _total_cues(event)
        case TableEnded(ending="cleared"):
            return _cleared_cues(event)
        case TableEnded():
            return [TimedCue(Cue.LIFE_LOST if event.run.lives else Cue.RUN_OVER)]
    return []
