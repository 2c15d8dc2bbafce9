"""The objects of the SDK and of other clients, as JSON. They are known by shape, so that none is imported."""

import base64
import inspect
import io
import json
import os
from collections.abc import AsyncIterable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ._error import CitetrailError

LocalCopy = str | Sequence[str] | bytes | os.PathLike[str]
"""A document's text, the texts of its blocks, or a PDF or text file: its bytes or its path."""


def to_json(value: object) -> bytes:
    return json.dumps(value, default=plain, separators=(",", ":")).encode()


def plain(value: Any) -> Any:
    """One level of an object, as something that JSON has."""
    if isinstance(value, Mapping):
        return {key: each for key, each in value.items() if type(each).__name__ not in ("NotGiven", "Omit")}
    if hasattr(value, "model_dump"):
        # The SDK sends only what was set. LangChain's messages tell their kind by a default.
        is_sdk = type(value).__module__.startswith("anthropic")
        unsent = getattr(value, "__api_exclude__", None)
        return value.model_dump(by_alias=is_sdk, exclude_unset=is_sdk, exclude=unsent, warnings=False)
    if isinstance(value, bytes | bytearray):
        return base64.b64encode(value).decode()
    # The SDK takes these as the data of a base64 source.
    if isinstance(value, io.BytesIO):
        return plain(value.getvalue())
    if isinstance(value, os.PathLike) and os.path.isfile(value):
        return plain(Path(value).read_bytes())
    if isinstance(value, Iterator):
        message = f"The request holds a {type(value).__name__}, which the call has used up."
        raise CitetrailError("invalid-exchange", message, "Use a list or a path, or check with watch().")
    return list(value) if isinstance(value, Collection) and not isinstance(value, str) else str(value)


def local_copy(copy: LocalCopy) -> object:
    data = Path(copy).read_bytes() if isinstance(copy, os.PathLike) else copy
    return {"base64": data} if isinstance(data, bytes) else data


def drained(response: Any) -> object:
    """A response as data. A stream is read to its end."""
    if hasattr(response, "http_response"):
        response = response.parse()
    if inspect.iscoroutine(response) or isinstance(response, AsyncIterable):
        raise CitetrailError("invalid-exchange", "The response is asynchronous.", "Await averify() instead.")
    if hasattr(response, "until_done"):
        response.until_done()
        return response.current_message_snapshot
    if isinstance(response, bytes):
        return response.decode(errors="replace")
    is_whole = isinstance(response, str | Mapping) or hasattr(response, "model_dump")
    return list(response) if isinstance(response, Iterable) and not is_whole else response


async def adrained(response: Any) -> object:
    """Reads what must be awaited. `drained` does the rest."""
    if hasattr(response, "http_response"):
        response = response.parse()
    if inspect.isawaitable(response):
        response = await response
    if not isinstance(response, AsyncIterable):
        return response
    events = [event async for event in response]
    return getattr(response, "current_message_snapshot", events)
