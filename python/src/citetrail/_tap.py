from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any

_METHODS = ("iter_bytes", "aiter_bytes", "close", "aclose")


def tap(response: Any, on_end: Callable[[bytes], None]) -> None:
    """Keeps the chunks of an httpx response as its owner reads them, until it ends, breaks or is closed."""
    if response.is_closed:
        return on_end(response.content)
    iter_bytes, aiter_bytes, close, aclose = (getattr(response, name) for name in _METHODS)
    chunks: list[bytes] = []
    # httpx closes the response itself while it reads the end, before the last chunk is out.
    is_reading = False

    def end() -> None:
        if any([vars(response).pop(name, None) for name in _METHODS]):
            on_end(b"".join(chunks))

    def tapped(*args: Any, **kwargs: Any) -> Iterator[bytes]:
        nonlocal is_reading
        try:
            is_reading = True
            for chunk in iter_bytes(*args, **kwargs):
                chunks.append(chunk)
                is_reading = False
                yield chunk
                is_reading = True
        finally:
            end()

    async def atapped(*args: Any, **kwargs: Any) -> AsyncIterator[bytes]:
        nonlocal is_reading
        try:
            is_reading = True
            async for chunk in aiter_bytes(*args, **kwargs):
                chunks.append(chunk)
                is_reading = False
                yield chunk
                is_reading = True
        finally:
            end()

    def closed() -> None:
        if not is_reading:
            end()
        close()

    async def aclosed() -> None:
        if not is_reading:
            end()
        await aclose()

    vars(response).update(zip(_METHODS, (tapped, atapped, closed, aclosed), strict=True))
    return None
