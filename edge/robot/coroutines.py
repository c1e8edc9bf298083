"""Lets any handler be a coroutine. They all share one event loop, as an async driver needs."""

import asyncio
import concurrent.futures
import inspect
import threading
from collections.abc import Awaitable

from edge.robot.task import Stopped, Task


class Coroutines:
    """`loop` is the caller's own, or else one is started when it is first needed."""

    def __init__(self, loop: asyncio.AbstractEventLoop | None) -> None:
        self._loop, self._lock = loop, threading.Lock()
        self._thread: threading.Thread | None = None
        self._ending = asyncio.Event()

    def finish(self, result: object, task: Task | None = None) -> object:
        """What a handler returned, awaited if need be. The end of `task` cancels it. Not on the loop."""
        if not inspect.isawaitable(result):
            return result
        future = asyncio.run_coroutine_threadsafe(_await(result, task), self._running_loop())
        if task:
            task.when_woken(future.cancel)
        try:
            return future.result()
        except concurrent.futures.CancelledError:
            raise Stopped from None

    def close(self) -> None:
        """Ends a loop that was started here, once the stop handler has had its last turn."""
        if self._thread and self._loop:
            self._loop.call_soon_threadsafe(self._ending.set)
            self._thread.join(1)

    def _running_loop(self) -> asyncio.AbstractEventLoop:
        with self._lock:
            if self._loop is None:
                started: concurrent.futures.Future[asyncio.AbstractEventLoop] = concurrent.futures.Future()

                async def serve() -> None:
                    started.set_result(asyncio.get_running_loop())
                    await self._ending.wait()

                self._thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
                self._thread.start()
                self._loop = started.result()
            return self._loop


async def _await(result: Awaitable[object], task: Task | None) -> object:
    try:
        if task:
            task.loop_thread = threading.get_ident()
            task.sleep(0)  # A cancel would still let it run up to its first `await`.
        return await result
    except (SystemExit, KeyboardInterrupt) as error:  # These would end the loop, and the stop handler too.
        raise Stopped from error
    finally:
        if inspect.iscoroutine(result):
            result.close()  # Or one that never began would warn of it.
