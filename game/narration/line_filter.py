"""Chooses which of a moment's lines to say, by the player's settings and what the cues convey."""

from game.narration.narrator import KeyLine
from game.poker import events
from game.poker.events import Move
from game.poker.moments import Moment
from game.storage.settings import Settings
from game.words import commentary
from game.words.catalogue import Words
from game.words.commentary import RESULTS, has_folded
from game.words.naming import dealt_names
from game.words.outs import outs_in_brief


def is_narrated(moment: Moment, settings: Settings) -> bool:
    """Return False for the part of a hand that the player has chosen to skip after folding."""
    if not has_folded(moment.before) or settings.after_fold == "everything":
        return True
    if isinstance(moment.event, (*RESULTS, events.HandStarted, events.ModeEvent)):
        return True
    if settings.by_eye and any(act.all_in for act in moment.of_kind(events.Acted)):
        return True
    is_showdown = bool(moment.after.table.shown)
    is_about_cards = isinstance(moment.event, events.Showed | events.BoardDealt)
    return settings.after_fold == "showdown" and is_showdown and is_about_cards


def lines_for(words: Words, moment: Moment, settings: Settings, hears_cues: bool) -> list[str]:
    if not is_narrated(moment, settings):
        return []
    main = _with_key_lines(moment, commentary.event_lines(words, moment))
    if words.verbosity == "terse" and hears_cues:
        main = _without_what_cues_say(words, moment, main)
    elif words.verbosity == "terse" and _is_implied_fold(moment):
        main = []
    if not _is_switched_on(moment, settings):
        main = []
    if not (main or hears_cues) and _starts_unannounced(moment, settings):
        main = [words("new-hand")]
    status = commentary.all_in_status(words, moment) if settings.say_chances else []
    if status and not has_folded(moment.after) and (outs := outs_in_brief(words, moment)):
        status.append(outs)
    return [*_missed_board(words, moment, settings), *main, *status]


def _with_key_lines(moment: Moment, lines: list[str]) -> list[str]:
    """Mark the lines that announce an all-in, a winner, rising blinds or a knockout."""
    match event := moment.event:
        case (
            events.Acted(all_in=True)
            | events.PotWon()
            | events.GameWon()
            | events.HandStarted(blinds_rose=True)
            | events.PlayerOut()
        ):
            return [*map(KeyLine, lines[:1]), *lines[1:]]
        case events.AntesPosted() | events.BlindsPosted():
            seats = moment.after.table.seats  # Each forced all-in has a line at the end.
            first = len(lines) - sum(seats[seat].all_in for seat, _ in event.payments)
            return [*lines[:first], *map(KeyLine, lines[first:])]
    return lines


def _starts_unannounced(moment: Moment, settings: Settings) -> bool:
    """Return whether a hand starts with no line about the blinds to mark it off from the last."""
    blinds_are_said = settings.say_blinds and not moment.after.table.rules.bomb_pot
    return isinstance(moment.event, events.HandStarted) and not blinds_are_said


def _without_what_cues_say(words: Words, moment: Moment, lines: list[str]) -> list[str]:
    """Drop the lines for folds, checks, calls and other players' blinds, which cues convey.

    Players act in a known order and a bet is always spoken, so the sound of chips alone is a call.
    """
    match event := moment.event:
        case events.Acted(move=Move.FOLD | Move.CHECK | Move.CALL, all_in=False):
            return []
        case events.BlindsPosted(payments=(_, _)) if not _puts_someone_all_in(
            moment, event.payments
        ):
            return list(filter(None, [commentary.my_blind(words, moment.after)]))
    return lines


def _is_implied_fold(moment: Moment) -> bool:
    """Return whether opponents folded preflop with no chips in, which terse speech leaves out."""
    acts = moment.of_kind(events.Acted)
    return bool(acts) and all(
        act.move is Move.FOLD and not (act.street or act.total or moment.after.is_mine(act.seat))
        for act in acts
    )


def _is_switched_on(moment: Moment, settings: Settings) -> bool:
    match event := moment.event:
        case events.Acted(all_in=False) if moment.after.is_mine(event.seat):
            return settings.say_own_actions
        case events.Acted(all_in=False):
            quiet = {
                Move.FOLD: settings.say_folds,
                Move.CHECK: settings.say_checks,
                Move.CALL: settings.say_calls,
            }
            return quiet.get(event.move, settings.say_bets)
        case events.BetReturned():
            return settings.say_bets
        case events.AntesPosted() | events.BlindsPosted():
            return settings.say_blinds or _puts_someone_all_in(moment, event.payments)
        case events.BoardDealt():
            return settings.say_board
        case events.Showed() | events.Mucked():
            return settings.say_shown
    return True


def _puts_someone_all_in(moment: Moment, payments: events.Payments) -> bool:
    return any(moment.after.table.seats[seat].all_in for seat, _ in payments)


def _missed_board(words: Words, moment: Moment, settings: Settings) -> list[str]:
    """Return a line naming the board at a showdown, if the player folded before hearing it all."""
    before = moment.before
    is_first_hand_up = isinstance(moment.event, events.Showed) and not before.table.shown
    if not (is_first_hand_up and has_folded(before) and settings.after_fold == "showdown"):
        return []
    fold = next(act for act in reversed(before.table.history) if act.seat == before.seat)
    if len(before.table.board) <= fold.street.board_size or not settings.say_board:
        return []
    return [words("answer-board", cards=dealt_names(words, before.table.board))]
