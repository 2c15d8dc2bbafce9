import asyncio
import contextvars
import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, TypeVar, Unpack

from ._background import logger, submit
from ._encode import to_json
from ._error import CitetrailError
from ._options import CheckOptions
from ._report import Report
from ._tap import tap
from ._verifier import Verifier, default_verifier

Client = TypeVar("Client")

_MODEL_CALL = re.compile(
    r"/v1/messages$|/invoke(-with-response-stream)?$|(?<!count-tokens):(streamR|r)awPredict$"
)


def watch(
    client: Client,
    *,
    on_report: Callable[[Report], object] | None = None,
    on_error: Callable[[Exception], object] | None = None,
    log: IO[str] | None = None,
    verifier: Verifier = default_verifier,
    **options: Unpack[CheckOptions],
) -> Client:
    """Checks every Messages call of an `anthropic` client, after the caller has had the answer.

    `on_report` gets the Report of each call that had sources, and `on_error` what kept one from being
    checked. Without them, problems go to the logger `citetrail`. `log` gets each call as a line of JSON.
    """
    # The SDK's middleware can be added only to a copy of a client, and the original would go unchecked.
    http = getattr(client, "_client", None)
    if http is None or not hasattr(http, "event_hooks"):
        raise CitetrailError(
            "invalid-option", "This is not an anthropic client.", "Pass Anthropic() or its kin."
        )
    watcher = _Watcher(on_report, on_error, log, verifier, options)
    hooks = http.event_hooks["response"]
    hooks[:] = [hook for hook in hooks if not isinstance(getattr(hook, "__self__", None), _Watcher)]
    hooks.append(watcher.asee if inspect.iscoroutinefunction(http.send) else watcher.see)
    return client


@dataclass
class _Watcher:
    on_report: Callable[[Report], object] | None
    on_error: Callable[[Exception], object] | None
    log: IO[str] | None
    verifier: Verifier
    options: CheckOptions

    async def asee(self, response: Any) -> None:
        self.see(response)

    def see(self, response: Any) -> None:
        self.safely(self.follow, response)

    def follow(self, response: Any) -> None:
        # Any other refusal says nothing about the request, and the SDK may be about to retry it.
        is_final = response.is_success or response.status_code in (400, 413)
        if not is_final or not _MODEL_CALL.search(response.request.url.path):
            return
        # So that the callbacks see the call's own trace and log context.
        context = contextvars.copy_context()
        with suppress(RuntimeError):
            context.run(_loop.set, asyncio.get_running_loop())

        def enqueue(body: bytes) -> None:
            size = len(response.request.content) + len(body)
            if not submit(lambda: context.run(self.safely, self.check, response, body), size):
                raise CitetrailError(
                    "busy", "Too many calls are waiting.", "Use a service, or a smaller reader."
                )

        tap(response, lambda body: self.safely(enqueue, body))

    def check(self, response: Any, body: bytes) -> None:
        call = _record(response, body)
        call["ids"] |= self.options.get("ids", {})
        if self.log:
            # A log that fails must not cost the check.
            self.safely(_append, self.log, call)
        report = self.verifier.verify(call, **self.options)
        has_nothing = not report.complete or any(each.rule == "nothing-to-check" for each in report.findings)
        # An app also makes calls that have nothing to do with citations.
        if report.sources or report.citations or not has_nothing:
            _finish((self.on_report or _warn)(report))

    def safely(self, action: Callable[..., object], *args: object) -> None:
        try:
            action(*args)
        # `pytest.fail` and `sys.exit` in a callback raise no `Exception`, and would end the thread.
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt):
                raise
            if self.on_error and isinstance(error, Exception):
                with suppress(Exception):
                    return _finish(self.on_error(error))
            logger.warning("citetrail: a call could not be checked or logged: %s", error)
        return None


_loop: contextvars.ContextVar[asyncio.AbstractEventLoop] = contextvars.ContextVar("citetrail_loop")


def _finish(result: object) -> None:
    """Runs what an `async` callback returned, on the call's own loop if that still runs."""
    if not inspect.iscoroutine(result):
        return
    loop = _loop.get(None)
    if loop and loop.is_running():
        # Not waited for, since the loop may itself be waiting in `flush`.
        asyncio.run_coroutine_threadsafe(result, loop).add_done_callback(lambda future: future.result())
    else:
        asyncio.run(result)


def _record(response: Any, body: bytes) -> dict[str, Any]:
    """The call as `citetrail verify` reads it. Headers and the query stay out, since they may hold keys."""
    request = response.request
    is_binary = "amazon.eventstream" in response.headers.get("content-type", "")
    received = {"body_base64": body} if is_binary else {"body": body.decode(errors="replace")}
    ids = {
        "request_id": response.headers.get("request-id"),
        "trace_id": request.headers.get("traceparent", "")[3:35],
    }
    return {
        "ids": {name: value for name, value in ids.items() if value},
        "request": {"path": request.url.path, "body": request.content.decode()},
        "response": {"status": response.status_code, **received},
    }


def _append(log: IO[str], call: dict[str, Any]) -> None:
    log.write(f"{to_json(call).decode()}\n")
    log.flush()


def _warn(report: Report) -> None:
    for each in report.findings:
        if each.severity != "note":
            logger.warning("citetrail: %s %s at %s: %s", each.severity, each.rule, each.path, each.message)
