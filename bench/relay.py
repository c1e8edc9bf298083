"""A TCP relay on this machine, to cut and delay a link with."""

import asyncio
import contextlib
import threading
import time


class Relay:
    """Passes each connection to `port` on to the port `to`."""

    def __init__(self, to: int) -> None:
        self.delay_s, self.cut = 0.0, False
        self._to, self._loop = to, asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port: int = self._server.sockets[0].getsockname()[1]
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Once both ends have gone."""

        async def finish() -> None:
            self._server.close()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        asyncio.run_coroutine_threadsafe(finish(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError), contextlib.closing(writer):
            back, onward = await asyncio.open_connection("127.0.0.1", self._to)
            await asyncio.gather(self._pass_on(reader, onward), self._pass_on(back, writer))

    async def _pass_on(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        due_s = 0.0
        with contextlib.suppress(OSError):
            while (data := await reader.read(65536)) and not self.cut:
                due_s = max(due_s + 1e-6, time.monotonic() + self.delay_s)
                self._loop.call_at(due_s, deliver, data)
        writer.close()
