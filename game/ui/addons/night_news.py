"""The sentences for a poker night's updates, for the table's screen and for the phones alike."""

from game.host import messages
from game.words.catalogue import Words


def table_news(words: Words, before: messages.Status, now: messages.Status) -> list[str]:
    """Return what has changed for the whole table. A break's last minute is announced too."""
    lines = []
    if now.break_minutes and not before.break_minutes:
        lines.append(words("break-begins", minutes=now.break_minutes))
    elif now.break_minutes == 1 < before.break_minutes:
        lines.append(words("break-last-minute"))
    elif before.break_minutes and not now.break_minutes:
        lines.append(words("break-over"))
    if now.needs_players and not before.needs_players:
        lines.append(words("home-needs-players"))
    return lines


def queue_news(words: Words, before: messages.OwnStatus, now: messages.OwnStatus) -> list[str]:
    is_news = now.place_in_queue and now.place_in_queue != before.place_in_queue
    return [words("home-in-queue", place=now.place_in_queue)] if is_news else []


def why_waiting(words: Words, status: messages.Status) -> str:
    """Return a short label for a break or a shortage of players, or nothing if play goes on."""
    if status.break_minutes:
        return words("label-break", minutes=status.break_minutes)
    return words("label-needs-players") if status.needs_players else ""
