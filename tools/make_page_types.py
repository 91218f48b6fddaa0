"""Writes the page's messages as TypeScript declarations, which `tsc` checks the page against."""

import inspect
import json
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, UnsetType, structs

from game.base.resources import ASSETS
from game.ui.night.phones import page_messages

DECLARATIONS = ASSETS / "page" / "messages.d.ts"
_HEADER = "// `python -m tools.make_page_types` writes this from page_messages.py. Do not edit it."
_ALIASES = ("PageRequest", "PageUpdate", "PageState", "Decision", "LineKind", "GuestRequestName")
_SCALARS = {str: "string", int: "number", bool: "boolean"}


def _typescript(annotation: Any) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return " | ".join(_typescript(each) for each in arguments if each is not UnsetType)
    if origin is Literal:
        return " | ".join(json.dumps(value) for value in arguments)
    if origin is list or (origin is tuple and arguments[-1] is ...):
        return f"Array<{_typescript(arguments[0])}>"
    if origin is dict:
        return f"Record<{_typescript(arguments[0])}, {_typescript(arguments[1])}>"
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if _is_message(annotation):
        return str(annotation.__name__)
    raise TypeError(f"There is no TypeScript for {annotation}")


def _is_message(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Struct) and value is not Struct


def _interface(message: type[Struct]) -> str:
    lines = [f"export interface {message.__name__} {{"]
    config, annotations = message.__struct_config__, get_type_hints(message)
    if config.tag_field:
        lines.append(f"  {config.tag_field}: {json.dumps(config.tag)};")
    is_request = message in get_args(page_messages.PageRequest)
    for field in structs.fields(message):
        annotation = annotations[field.name]
        # A page may leave out a field that has a default. The game leaves out only what is unset.
        is_optional = not field.required if is_request else UnsetType in get_args(annotation)
        name = f"{field.encode_name}?" if is_optional else field.encode_name
        lines.append(f"  {name}: {_typescript(annotation)};")
    return "\n".join([*lines, "}"])


def declarations() -> str:
    parts = [_HEADER]
    for name in _ALIASES:
        parts.append(f"export type {name} = {_typescript(getattr(page_messages, name))};")
    for name, message in inspect.getmembers(page_messages, _is_message):
        if not name.startswith("_"):
            parts.append(_interface(message))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), encoding="utf-8", newline="\n")
