import random
import time
from collections import deque
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from ._error import CitetrailError

_TRIES = 4
_TIMEOUT = 600


class Remote:
    """A `citetrail serve --api`. Documents go straight to it: no proxy is used, and no redirect followed."""

    usable = True

    def __init__(self, url: str, token: str | None, timeout: float | None) -> None:
        self._url = urlsplit(url.strip())
        if self._url.scheme not in ("http", "https") or not self._url.hostname or self._url.username:
            next_step = "Write it like http://127.0.0.1:4747, and give a token apart."
            raise CitetrailError("invalid-option", "The service's URL cannot be used.", next_step)
        self._headers = {"Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = f"Bearer {token.strip()}"
        self._timeout = timeout or _TIMEOUT
        self._idle: deque[HTTPConnection] = deque()

    def send(self, operation: str, body: bytes) -> tuple[int, bytes]:
        """The service keeps no state, so asking again is safe."""
        for attempt in range(1, _TRIES):
            try:
                status, reply = self._post(operation, body)
            except CitetrailError as error:
                # A kept connection may have been closed from the other end, and then so were the others.
                if not isinstance(error.__cause__, ConnectionError):
                    raise
                self.close()
                continue
            if status not in (429, 502, 503):
                return status, reply
            time.sleep(attempt * random.uniform(0.5, 1))
        return self._post(operation, body)

    def close(self) -> None:
        while connection := self._take():
            connection.close()

    disown = close

    def _take(self) -> HTTPConnection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _post(self, operation: str, body: bytes) -> tuple[int, bytes]:
        connect = HTTPSConnection if self._url.scheme == "https" else HTTPConnection
        connection = self._take() or connect(self._url.netloc, timeout=self._timeout)
        try:
            connection.request("POST", f"{self._url.path.rstrip('/')}/v1/{operation}", body, self._headers)
            response = connection.getresponse()
            reply = response.read()
        except (OSError, HTTPException) as cause:
            connection.close()
            message = f"The service at {self._url.netloc} did not answer: {cause}."
            next_step = "Check the URL, and that `citetrail serve --api` is running."
            raise CitetrailError("service-unreachable", message, next_step) from cause
        self._idle.append(connection)
        return response.status, reply
