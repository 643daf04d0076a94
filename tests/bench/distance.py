"""A loopback proxy that makes a server feel far away."""

import asyncio
import threading
import time
from urllib.parse import urlsplit

ONE_WAY = 0.05
# What TCP and TLS 1.3 cost before the first byte.
HANDSHAKE = 4 * ONE_WAY


async def _carry(reader, writer) -> None:
    in_flight = asyncio.Queue()

    async def deliver():
        while True:
            due, data = await in_flight.get()
            await asyncio.sleep(due - time.monotonic())
            if not data:
                return writer.close()
            writer.write(data)

    delivering = asyncio.create_task(deliver())
    data = True
    while data:
        try:
            data = await reader.read(1 << 16)
        except ConnectionError:
            data = b""
        in_flight.put_nowait((time.monotonic() + ONE_WAY, data))
    await delivering


def far_away(url: str) -> str:
    """The origin of a proxy to `url`, which lasts as long as this process."""

    async def connect(reader, writer):
        await asyncio.sleep(HANDSHAKE)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        await asyncio.gather(_carry(reader, far_writer), _carry(far_reader, writer))

    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(asyncio.start_server(connect, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
