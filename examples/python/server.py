"""One room, and thin clients on loopback that hold only a view.

Each message is one line of JSON. A client first sends `{"seat", "cursor"}`, where a spectator's
seat is null, and then `{"command"}` or `{"replay": step}`. The server answers each with
`{"error"}`, which is null for success, or with `{"replay": view}`. It also sends `{"updates"}`
whenever there is news. A real server would take the seat from a login.
"""

import asyncio
import contextlib
import json
import time
from dataclasses import dataclass
from typing import Any

import domimo

HELLO_SECONDS = 10.0
# A client that falls further behind, its longest message aside, is dropped. It can come back.
MOST_UNSENT_BYTES = 2**18
# A view can be far longer than the 64 KiB line that a stream takes by default.
LONGEST_SERVER_LINE = 2**25

Message = dict[str, Any]


def write(writer: asyncio.StreamWriter, **message: object) -> int:
    """Returns the number of bytes."""
    line = json.dumps(message).encode() + b"\n"
    writer.write(line)
    return len(line)


def parse(line: bytes) -> Message:
    """An empty message for anything but a JSON object, so that the room refuses it."""
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}


@dataclass(eq=False)
class Connection:
    writer: asyncio.StreamWriter
    seat: int | None = None
    cursor: int = 0
    revision: int | None = None
    longest_message: int = 0

    def send(self, **message: object) -> None:
        if self.writer.transport.get_write_buffer_size() > MOST_UNSENT_BYTES + self.longest_message:
            self.drop()
        if not self.writer.is_closing():
            self.longest_message = max(self.longest_message, write(self.writer, **message))

    def drop(self) -> None:
        self.writer.transport.abort()


class Server:
    def __init__(self, room: domimo.Room) -> None:
        self.room = room
        self.connections: set[Connection] = set()
        self._start = time.monotonic() - room.now
        self._alarm: asyncio.TimerHandle | None = None
        self.publish()

    def now(self) -> float:
        return max(time.monotonic() - self._start, self.room.now)

    def publish(self) -> None:
        """Brings the room and its clients up to date, and sets the alarm for the next time."""
        room = self.room
        room.advance(self.now())
        for connection in self.connections:
            if connection.revision != room.revision:
                updates = room.updates(connection.seat, connection.cursor)
                connection.cursor, connection.revision = updates.cursor, room.revision
                connection.send(updates=updates.to_dict())
        if self._alarm:
            self._alarm.cancel()
        if room.next_time is not None:
            wait = room.next_time - room.now
            self._alarm = asyncio.get_running_loop().call_later(wait, self.publish)

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = Connection(writer)
        # A line past the stream's limit is a ValueError, and ends the connection too.
        ends = (ConnectionError, ValueError, asyncio.TimeoutError)
        with contextlib.closing(writer), contextlib.suppress(*ends):
            hello = parse(await asyncio.wait_for(reader.readline(), HELLO_SECONDS))
            try:
                self.admit(connection, hello)
            except domimo.DomimoError as error:
                connection.send(error=error.to_dict())
                return
            try:
                async for line in reader:
                    # Lines may still be waiting from a connection that has been dropped.
                    if writer.is_closing():
                        break
                    self.answer(connection, parse(line))
            finally:
                self.dismiss(connection)

    def admit(self, connection: Connection, hello: Message) -> None:
        """Changes nothing unless the whole hello is good."""
        cursor = hello.get("cursor")
        seat = self.room.updates(hello.get("seat", "missing"), cursor).status.viewer
        if seat is not None:
            self.room.rejoin(seat, self.now())
            for replaced in [other for other in self.connections if other.seat == seat]:
                self.connections.remove(replaced)
                replaced.drop()
        connection.seat, connection.cursor = seat, cursor or 0
        self.connections.add(connection)
        self.publish()
        connection.send(error=None)

    def answer(self, connection: Connection, message: Message) -> None:
        reply: Message = {"error": None}
        try:
            if "replay" in message:
                reply = {"replay": self.room.replay(connection.seat, message["replay"]).to_dict()}
            else:
                # The actor comes from the connection. A spectator's is None, which a room refuses.
                actor: Any = connection.seat
                self.room.send(actor, message.get("command", {}), self.now())
        except domimo.DomimoError as error:
            reply = {"error": error.to_dict()}
        self.publish()
        connection.send(**reply)

    def dismiss(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            if connection.seat is not None:
                self.room.leave(connection.seat, self.now())
                self.publish()


class Client:
    view: domimo.View
    status: domimo.RoomStatus

    def __init__(self, seat: int | None) -> None:
        self.seat, self.cursor = seat, 0
        self.news = asyncio.Event()

    async def connect(self, port: int) -> None:
        reader, self._writer = await asyncio.open_connection(
            "127.0.0.1", port, limit=LONGEST_SERVER_LINE
        )
        self._replies: asyncio.Queue[Message | None] = asyncio.Queue()
        self._follower = asyncio.create_task(self._follow(reader))
        await self._request(seat=self.seat, cursor=self.cursor)

    def leave(self) -> None:
        self._follower.cancel()
        self._writer.close()

    async def send(self, command: domimo.Command) -> None:
        await self._request(command=command.to_dict())

    async def replay(self, step: int) -> domimo.View:
        return domimo.View.from_dict((await self._request(replay=step))["replay"])

    async def wait_for_news(self) -> None:
        await self.news.wait()
        self._check_connection()
        self.news.clear()

    async def _request(self, **message: object) -> Message:
        self._check_connection()
        write(self._writer, **message)
        reply = await self._replies.get()
        if reply is None:
            raise ConnectionResetError("The server has closed the connection.")
        if reply.get("error"):
            raise domimo.DomimoError.from_dict(reply["error"])
        return reply

    def _check_connection(self) -> None:
        if self._follower.done():
            raise ConnectionResetError("The server has closed the connection.")

    async def _follow(self, reader: asyncio.StreamReader) -> None:
        try:
            # A connection that is cut may leave half a line.
            with contextlib.suppress(ConnectionError, json.JSONDecodeError):
                async for line in reader:
                    message = json.loads(line)
                    if "updates" in message:
                        self._update(domimo.Updates.from_dict(message["updates"]))
                    else:
                        self._replies.put_nowait(message)
        finally:
            self._replies.put_nowait(None)
            self.news.set()

    def _update(self, updates: domimo.Updates) -> None:
        self.view = updates.follow(self.view if self.cursor else None)
        self.status, self.cursor = updates.status, updates.cursor
        self.news.set()


async def race(client: Client, x: int, y: int) -> None:
    card = client.view.hand[0].id
    word = domimo.Links("fr").best_word(client.view, card, x, y)
    name = client.status.seats[client.seat or 0].name
    try:
        await client.send(domimo.PlaceCard(card, x, y, word))
        print(f"{name} wins the race")
    except domimo.DomimoError as error:
        print(f"{name} loses the race: {error}")


async def play_on(client: Client) -> None:
    """Plays as a person might, by what the status awaits and with a bot's ideas."""
    while client.view.phase != "finished":
        mine = client.status.seats[client.seat or 0]
        command = domimo.Bot().decide(client.view)
        if not command and mine.to_judge is not None:
            command = domimo.Waive(mine.to_judge)
        if not command and mine.to_place and not mine.passed:
            command = domimo.PassTurn()
        if command and mine.ready_at is None:
            # Somebody else may have been quicker.
            with contextlib.suppress(domimo.DomimoError):
                await client.send(command)
        await client.wait_for_news()


async def main() -> None:
    # A hundred times the usual speed, but for the clock of a round.
    pace = domimo.Pace(objection=0.05, absence=0.3, penalty=0.03, thinking=0.01)
    game = domimo.Game(mode="speed", players=4, seed=7)
    server = Server(domimo.Room(game, ["Ana", "Bo", "Cleo", "Dario"], pace))
    listener = await asyncio.start_server(server.serve, "127.0.0.1", 0)
    port = listener.sockets[0].getsockname()[1]
    ana, bo, cleo, dario = (Client(seat) for seat in range(4))
    for client in (ana, bo, cleo, dario):
        await client.connect(port)

    dario.leave()
    await asyncio.gather(race(bo, 1, 0), race(cleo, 1, 0))
    since = dario.view.next_seq
    await dario.connect(port)
    print(f"Dario reconnects, and catches up on {dario.view.next_seq - since} event(s)")

    cleo.leave()
    while ana.status.seats[2].level is None:
        await ana.wait_for_news()
    print("Cleo has left: a bot takes over")
    await asyncio.gather(*map(play_on, (ana, bo, dario)))

    for client in (ana, bo, dario):
        agrees = client.view == server.room.view(client.seat)
        print(f"{client.status.seats[client.seat or 0].name} ends with the server's view: {agrees}")
        client.leave()
    spectator = Client(None)
    await spectator.connect(port)
    print("A late spectator sees the first word:", (await spectator.replay(1)).board[0].word)
    print("Scores:", spectator.view.scores)
    spectator.leave()
    listener.close()
    while server.connections:
        await asyncio.sleep(0.01)


if __name__ == "__main__":
    asyncio.run(main())
