import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Span:
    """A half-open range of Python characters: `report.answer[span.start : span.end]`."""

    start: int
    end: int


def span_reader(text: str) -> Callable[[dict[str, int]], Span]:
    """Reads the JSON's spans of `text`. They count UTF-16 units, of which an emoji or a rare Han has two."""
    wide = [match.start() + before for before, match in enumerate(re.finditer("[^\0-\uffff]", text))]
    return lambda span: Span(*(span[end] - bisect_left(wide, span[end]) for end in ("start", "end")))
