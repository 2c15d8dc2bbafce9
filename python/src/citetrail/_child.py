import os
import re
import subprocess
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from typing import IO, cast

from ._error import CitetrailError
from ._node import command


class Child:
    """One `citetrail serve --stdio`. Any number of threads can wait on it at once."""

    def __init__(self, flags: Sequence[str], timeout: float | None) -> None:
        self._timeout = timeout
        self._process = subprocess.Popen(
            [*command(), "serve", "--stdio", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A buffer has a lock, which a fork can leave held for good.
            bufsize=0,
            # Ctrl-C in a notebook or a shell is meant for a cell, and should not unload the reader.
            start_new_session=True,
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self._writing = threading.Lock()
        self._lines = 0
        self._waiting: dict[int, Future[tuple[int, bytes]]] = {}
        threading.Thread(target=self._read, name="citetrail-child", daemon=True).start()

    @property
    def usable(self) -> bool:
        return self._process.poll() is None

    def send(self, operation: str, body: bytes) -> tuple[int, bytes]:
        reply: Future[tuple[int, bytes]] = Future()
        with self._writing:
            if not self.usable:
                raise self._stopped()
            self._lines += 1
            try:
                self._waiting[self._lines] = reply
                rest = memoryview(b"%b %b\n" % (operation.encode(), body))
                while rest:
                    rest = rest[self._input.write(rest) :]
            except BaseException as error:
                # Half a line would spoil every later one.
                self.close()
                if not isinstance(error, OSError):
                    raise
        try:
            return reply.result(self._timeout)
        except TimeoutError:
            message = f"There was no answer within {self._timeout} seconds."
            raise CitetrailError("timeout", message, "Give the Verifier a longer timeout.") from None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def disown(self) -> None:
        """In a fork. The process is the parent's, and ends only when no one holds its input open."""
        self._input.close()

    def _read(self) -> None:
        with cast(IO[bytes], self._process.stdout) as output:
            for line in _lines_of(output):
                # A module that NODE_OPTIONS loads may print lines of its own.
                head = re.match(rb"(\d+) (\d{3}) (?={)", line)
                if head and (reply := self._waiting.pop(int(head[1]), None)):
                    reply.set_result((int(head[2]), line[head.end() :]))
        self._process.wait()
        with self._writing:
            self._input.close()
            for reply in self._waiting.values():
                reply.set_exception(self._stopped())

    def _stopped(self) -> CitetrailError:
        message = f"The Node process stopped, with exit code {self._process.returncode}."
        return CitetrailError(
            "node-stopped", message, "See its message on stderr. The next call starts another."
        )


def _lines_of(output: IO[bytes]) -> Iterator[bytes]:
    held: list[bytes] = []
    while chunk := os.read(output.fileno(), 1 << 16):
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield b"".join([*held, end])
            held.clear()
        held.append(rest)
