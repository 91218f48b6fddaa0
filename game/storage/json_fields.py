"""Our frozen dataclasses to JSON and back, checking each value against its annotation."""

import math
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, cast, get_args, get_origin, get_type_hints

Kind = TypeVar("Kind")
_hints = cache(get_type_hints)


def fields_of(value: Any) -> dict[str, Any]:
    """For ``json.dumps(default=...)``. Unlike ``asdict`` it copies nothing."""
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def decode(kind: type[Kind], value: object) -> Kind:
    """A field that an earlier version lacked takes its default.

    Raises LookupError, TypeError or ValueError for anything else that does not fit.
    """
    return cast(Kind, _decode(kind, value))


def _decode(kind: Any, value: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:  # always something or None
        return None if value is None else _decode(parts[0], value)
    if origin is Literal and value in parts:
        return value
    if origin is tuple and isinstance(value, list):
        kinds = parts[:1] * len(value) if parts[-1] is ... else parts
        return tuple(_decode(*pair) for pair in zip(kinds, value, strict=True))
    if origin is dict and isinstance(value, dict):
        return {key: _decode(parts[1], each) for key, each in value.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        return kind(**{name: _decode(_hints(kind)[name], each) for name, each in value.items()})
    if kind in (str, bool) and type(value) is kind:
        return value
    if kind in (int, float) and type(value) in (int, kind) and abs(value) < math.inf:
        return value
    raise TypeError(f"not a {kind}")
