import asyncio
import atexit
import json
import os
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Self, Unpack

from ._child import Child
from ._decode import decode
from ._encode import adrained, drained, plain, to_json
from ._error import CitetrailError
from ._options import LintOptions, VerifyOptions, to_wire
from ._remote import Remote
from ._report import Report
from .types import Finding


class Verifier:
    """One Node process, started on first use, or the service at `url`. Threads and tasks can share it.

    `url`, `token` and `reader` default to CITETRAIL_URL, CITETRAIL_TOKEN and CITETRAIL_READER.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        reader: str | None = None,
        timeout: float | None = None,
    ) -> None:
        if url and reader:
            raise CitetrailError("invalid-option", "A service has its own reader.", "Start it with --reader.")
        self._url, self._token, self._reader, self._timeout = url, token, reader, timeout
        self._reset()
        _verifiers.add(self)

    def verify(self, request: object, response: object = None, **options: Unpack[VerifyOptions]) -> Report:
        """Checks a call: its arguments, and its message or stream. A record of a log comes alone."""
        call = (
            plain(request) if response is None else {"request": plain(request), "response": drained(response)}
        )
        if not isinstance(call, dict):
            raise CitetrailError(
                "invalid-exchange", "This is not a call.", "Pass a request and its response."
            )
        sent = to_wire(options)
        if ids := sent.pop("ids", None):
            call["ids"] = {**(call.get("ids") or {}), **ids}
        return Report._load(self._call("verify", call | {"options": sent}), self._render)

    async def averify(
        self, request: object, response: object = None, **options: Unpack[VerifyOptions]
    ) -> Report:
        """As `verify`, without blocking the loop. It also takes asynchronous streams."""
        work = partial(self.verify, request, await adrained(response), **options)
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def lint(self, request: object, **options: Unpack[LintOptions]) -> list[Finding]:
        """Checks a request before it is sent. An error is a request that the API refuses."""
        reply = self._call("lint", {"request": plain(request), "options": to_wire(options)})
        return [decode(Finding, each) for each in json.loads(reply)["findings"]]

    async def alint(self, request: object, **options: Unpack[LintOptions]) -> list[Finding]:
        work = partial(self.lint, request, **options)
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def close(self) -> None:
        """Stops the process, or closes the connections. A later call opens them again."""
        if self._transport:
            self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        if hasattr(self, "_transport"):
            self.close()

    def _reset(self) -> None:
        self._transport: Child | Remote | None = None
        self._opening = threading.Lock()
        # Not the loop's own pool, which is small, and which the app needs to look up host names.
        self._threads = ThreadPoolExecutor(64, "citetrail")

    def _open(self) -> Child | Remote:
        with self._opening:
            if self._transport and self._transport.usable:
                return self._transport
            if url := self._url or (not self._reader and os.environ.get("CITETRAIL_URL")):
                self._transport = Remote(url, self._token or os.environ.get("CITETRAIL_TOKEN"), self._timeout)
            else:
                self._transport = Child(["--reader", self._reader] if self._reader else [], self._timeout)
            return self._transport

    def _call(self, operation: str, body: object) -> bytes:
        status, reply = self._open().send(operation, to_json(body))
        if status == 200 and reply.startswith(b"{"):
            return reply
        try:
            failure = json.loads(reply)["error"]
            error = CitetrailError(failure["code"], failure["message"], failure["next"])
        except (ValueError, LookupError, TypeError):
            message = f"The answer, with status {status}, is not citetrail's."
            error = CitetrailError("service-unreachable", message, "Check the URL, and any proxy on the way.")
        raise error

    def _render(self, body: dict[str, Any]) -> str:
        return str(json.loads(self._call("render", body))["content"])


@atexit.register
def _close_all() -> None:
    for verifier in _verifiers:
        verifier.close()


def _forget_parent() -> None:
    for verifier in _verifiers:
        if verifier._transport:
            verifier._transport.disown()
        verifier._reset()


_verifiers: weakref.WeakSet[Verifier] = weakref.WeakSet()
default_verifier = Verifier()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_parent)
