"""The example server, on loopback, with clients that misbehave."""

import asyncio
import contextlib
import json
import runpy
import socket

import pytest
from playing import ROOT

import domimo

EXAMPLE = runpy.run_path(str(ROOT / "examples/python/server.py"))
Server, Client = EXAMPLE["Server"], EXAMPLE["Client"]
SEATS = ("Ana", "Bo", domimo.Bot())
UNHURRIED = {"turn": None, "objection": None, "absence": 0, "thinking": 1000}


def with_server(test, game=None, seats=SEATS):
    """Runs `test(server, port)`, and fails on any exception that escapes the server."""

    async def run():
        escaped = []
        asyncio.get_running_loop().set_exception_handler(lambda _, cause: escaped.append(cause))
        server = Server(domimo.Room(game or domimo.Game("strategy", 3, seed=7), seats, UNHURRIED))
        listener = await asyncio.start_server(server.serve, "127.0.0.1", 0)
        with contextlib.closing(listener):
            await asyncio.wait_for(test(server, listener.sockets[0].getsockname()[1]), 100)
        assert escaped == []

    asyncio.run(run())


async def joined(seat, port):
    client = Client(seat)
    await client.connect(port)
    return client


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


@pytest.mark.parametrize(
    "hello",
    [
        b'{"seat": 1, "cursor": "soon"}',
        b'{"seat": 1, "cursor": -1}',
        b'{"seat": true}',
        b'{"seat": 2}',
        b'{"seat": 9}',
        b'{"cursor": 0}',
        b"[1]",
        b"\xff{",
        b"[" * 50_000,
    ],
    ids=lambda hello: repr(hello[:30]),
)
def test_a_bad_hello_leaves_the_stand_in_playing(hello):
    async def test(server, port):
        (await joined(1, port)).leave()
        await until(lambda: server.room.status().seats[1].level)
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(hello + b"\n")
        assert json.loads(await reader.read())["error"]["code"]
        assert server.room.status().seats[1].level == "medium"
        assert not server.connections
        writer.close()

    with_server(test)


def test_a_replaced_connection_cannot_play():
    async def test(server, port):
        old = await joined(0, port)
        new = await joined(0, port)
        with pytest.raises(ConnectionError):
            await old.send(domimo.PassTurn())
        assert (server.room.view().step, server.room.status().seats[0].away) == (0, False)
        await new.send(domimo.PassTurn())
        assert new.view.turn == 1

    with_server(test)


def test_a_client_that_never_reads_is_dropped():
    async def test(server, port):
        deaf = socket.socket()
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", port))
        deaf.sendall(b'{"seat": 1}\n')
        await until(lambda: server.connections)
        (connection,) = server.connections
        transport = connection.writer.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        ana = await joined(0, port)
        while connection in server.connections:
            assert transport.get_write_buffer_size() < EXAMPLE["MOST_UNSENT_BYTES"] + 10_000
            await ana.send(domimo.PassTurn())
            server.room.undo(server.now())
        assert server.room.status().seats[1].away
        deaf.close()

    with_server(test)


@pytest.mark.parametrize("text", ["carte" * 10, "été" * 18])
def test_a_view_over_64_kib_arrives_through_a_narrow_pipe(text):
    deck = domimo.Deck([f"{text}{number}" for number in range(128)])
    game = domimo.Game("strategy", 2, deck=deck, rules={"cards_per_player": 64})
    for x in range(1, 80):
        view = game.view(game.view().turn)
        game.apply(view.viewer, domimo.PlaceCard(view.hand[0].id, x, 0, f"mot{x}"))
    assert len(game.view(0).to_json()) > 2 * 65_536

    async def test(server, port):
        async def narrowly(reader, writer):
            writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**15)
            await server.serve(reader, writer)

        with contextlib.closing(await asyncio.start_server(narrowly, "127.0.0.1", 0)) as narrow:
            assert (await joined(0, narrow.sockets[0].getsockname()[1])).view == game.view(0)

    with_server(test, game, ["Ana", "Bo"])


def test_a_client_that_was_offline_during_an_undo_gets_the_true_view():
    async def test(server, port):
        ana, bo = await joined(0, port), await joined(1, port)
        await ana.send(domimo.PlaceCard(ana.view.hand[0].id, 1, 0, "zzyzx"))
        await until(lambda: bo.view.board)
        bo.leave()
        server.room.undo(server.now())
        await ana.send(domimo.PlaceCard(ana.view.hand[0].id, 0, 1, "autre"))
        await bo.connect(port)
        assert bo.view == server.room.view(1)

    with_server(test)


def test_a_spectator_may_replay_but_not_play():
    async def test(server, port):
        ana = await joined(0, port)
        await ana.send(domimo.PassTurn())
        spectator = await joined(None, port)
        assert (await spectator.replay(0)).hand_sizes == [4, 4, 4]
        for client in (spectator, ana):
            with pytest.raises(domimo.DomimoError):
                await client.send(domimo.Timeout())
        assert server.room.view().step == 1

    with_server(test)
