"""Turns the host's messages into JSON and back, for a client in another process.

msgspec does nearly all of it. Events and mode states are plain dataclasses, which it cannot tell
apart in a union, so each of those is written as the name of its class followed by its fields.
"""

from dataclasses import dataclass
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import Raw

from game.base.messages import Message
from game.host.messages import Happened, Request, TableInfo, Update
from game.poker.events import Event, ModeEvent
from game.poker.moments import Moment
from game.poker.setup import ModeState

Kind = TypeVar("Kind")
_Named = tuple[str, Raw]


class BadMessageError(ValueError):
    """The bytes are not a message of this version of the protocol."""


@dataclass(frozen=True, slots=True)
class _JsonMoment(Moment):
    events: tuple[_Named, ...]  # type: ignore[assignment]


class _JsonHappened(Happened, frozen=True, tag="Happened"):
    moments: tuple[_JsonMoment, ...]


class _JsonTableInfo(TableInfo, frozen=True, tag="TableInfo"):
    mode_state: _Named  # type: ignore[assignment]


_JsonUpdate: Any = _JsonHappened | _JsonTableInfo
for _kind in get_args(Update):
    if _kind not in (Happened, TableInfo):
        _JsonUpdate |= _kind


def encode(message: Request | Update) -> bytes:
    if isinstance(message, Happened):
        moments = [
            _copy(moment, _JsonMoment, events=tuple(map(_named, moment.events)))
            for moment in message.moments
        ]
        message = _JsonHappened(tuple(moments), message.held)
    elif isinstance(message, TableInfo):
        message = _copy(message, _JsonTableInfo, mode_state=_named(message.mode_state))
    return bytes(_raw(message))


def decode_request(data: bytes) -> Request:
    """Raises BadMessageError if the bytes are not a request."""
    request: Request = _decode(data, Request)
    return request


def decode_update(data: bytes) -> Update:
    """Raises BadMessageError if the bytes are not an update."""
    update: Update = _decode(data, _JsonUpdate)
    if isinstance(update, _JsonHappened):
        kinds = _by_name(*get_args(Event), *_subclasses(ModeEvent))
        moments = []
        for moment in update.moments:
            events = tuple(_unnamed(event, kinds) for event in moment.events)
            moments.append(_copy(moment, Moment, events=events))
        return Happened(tuple(moments), update.held)
    if isinstance(update, _JsonTableInfo):
        state = _unnamed(update.mode_state, _by_name(ModeState, *_subclasses(ModeState)))
        return _copy(update, TableInfo, mode_state=state)
    return update


def _decode(data: bytes | Raw, kind: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=kind, dec_hook=_from_builtins)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise BadMessageError(str(error)) from error


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value, enc_hook=_to_builtins))


def _copy(source: Any, kind: type[Kind], **changes: object) -> Kind:
    """Return the fields of a dataclass or a struct, with these changes, in another class."""
    names = getattr(source, "__struct_fields__", None) or source.__dataclass_fields__
    return kind(**{name: getattr(source, name) for name in names} | changes)


def _named(value: object) -> _Named:
    return type(value).__name__, _raw(value)


def _unnamed(named: _Named, kinds: dict[str, type]) -> Any:
    name, fields = named
    if name not in kinds:
        raise BadMessageError(f"{name!r} is not a known event or mode")
    return _decode(fields, kinds[name])


def _subclasses(base: type) -> list[type]:
    children: list[type] = base.__subclasses__()
    return [each for child in children for each in (child, *_subclasses(child))]


def _by_name(*kinds: type) -> dict[str, type]:
    """``dataclass(slots=True)`` replaces a class with a later one of the same name, which wins."""
    return {kind.__name__: kind for kind in kinds}


def _to_builtins(value: object) -> object:
    if isinstance(value, range):
        return value.start, value.stop
    if isinstance(value, Message):
        return value.key, value.values
    raise TypeError(f"a message cannot hold a {type(value).__name__}")


def _from_builtins(kind: type, value: Any) -> object:
    if kind is range:
        return range(*msgspec.convert(value, tuple[int, int]))
    key, values = msgspec.convert(value, tuple[str, dict[str, Any]])
    for name, each in values.items():
        if isinstance(each, list):
            values[name] = _from_builtins(Message, each)
    return Message(key, **values)
