"""JSON to the dataclasses of `types`."""

import re
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

from ._span import Span, span_reader

T = TypeVar("T")


def decode(kind: type[T], data: dict[str, Any], answer: str = "") -> T:
    """`answer` is the text that spans point into. Members that a newer service adds are left out."""
    result: T = _decode(kind, data, span_reader(answer))
    return result


def camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def _decode(kind: type, value: Any, read_span: Callable[[dict[str, int]], Span]) -> Any:
    if isinstance(value, list):
        return [_decode(kind, each, read_span) for each in value]
    if kind is Span:
        return read_span(value)
    members = {}
    for name, key, inner in _members(kind):
        member = value.get(key)
        members[name] = _decode(inner, member, read_span) if inner and member is not None else member
    return kind(**members)


@cache
def _members(kind: type) -> list[tuple[str, str, type | None]]:
    """The name of each member, its key in the JSON, and the dataclass that it holds, if any."""
    return [(name, camel_case(name), _dataclass_in(hint)) for name, hint in get_type_hints(kind).items()]


def _dataclass_in(hint: object) -> type | None:
    if isinstance(hint, type) and is_dataclass(hint):
        return hint
    return next(filter(None, map(_dataclass_in, get_args(hint))), None)
