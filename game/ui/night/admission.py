"""Whether a name may have a seat."""

from game.poker.limits import MAX_SEATS
from game.storage.nights import NightRecord
from game.storage.settings import MAX_NAME_LENGTH
from game.ui.core.entries import why_not_a_name
from game.words.catalogue import Words


def name_refusal(record: NightRecord, name: str, words: Words, hosts_words: Words) -> str:
    known = record.guest(name)
    if known and not known.digest:  # the host has freed the seat
        return ""
    if known and known.is_stranded:
        return "" if record.is_door_open else words("guest-door-closed")
    if record.has(name):
        return words("guest-name-taken", name=name)
    if not record.is_door_open:
        return words("guest-door-closed")
    if len(record.guests) + len(record.people) >= MAX_SEATS:
        return words("guest-table-full")
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        return words("guest-name-length", most=MAX_NAME_LENGTH)
    return why_not_a_name(words, name) or why_not_a_name(hosts_words, name) or ""
