from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal, TypedDict

from ._decode import camel_case
from ._encode import LocalCopy, local_copy
from .types import Severity


class SeverityOptions(TypedDict, total=False):
    strict: bool
    """Makes warnings errors, and fails an answer that needs review."""
    rules: Mapping[str, Severity]


class CheckOptions(SeverityOptions, total=False):
    ids: Mapping[str, str | int]
    """Your own, such as a trace id. They come back as `Report.ids`."""
    context: bool
    """Attaches the text around each passage, and images of cited pages."""
    now: date | str
    retrieval_tools: Sequence[str]


class VerifyOptions(CheckOptions, total=False):
    sources: Mapping[int, LocalCopy]
    """Local copies by document index: for `file` and `url` sources, or to check against a new version."""


class LintOptions(SeverityOptions, total=False):
    api_version: str
    platform: Literal["anthropic", "bedrock", "vertex"]
    endpoint: Literal["messages", "count_tokens"]


def to_wire(options: Mapping[str, Any]) -> dict[str, Any]:
    """The service checks them, so a misspelt one is refused there."""
    sent = {camel_case(name): value for name, value in options.items() if value is not None}
    if "sources" in sent:
        sent["sources"] = {index: local_copy(copy) for index, copy in sent["sources"].items()}
    if isinstance(sent.get("now"), date):
        sent["now"] = sent["now"].isoformat()
    return sent
