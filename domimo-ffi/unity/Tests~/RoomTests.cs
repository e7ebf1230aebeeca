using System;
using System.Threading;
using Domimo;

static class RoomTests
{
    // Ana has laid a card at second 1, and Bo and Cy may object to it.
    static Room AfterOneCard(Pace pace = null, Bot standIn = null)
    {
        using var game = new Game(Mode.Strategy, 3, seed: 7);
        var room = new Room(game, new Occupant[] { "Ana", "Bo", "Cy" }, pace, standIn);
        room.Send(0, Move(room, 0, "zigzag"), now: 1);
        return room;
    }

    static Room OfBots(Mode mode, Links links = null)
    {
        using var game = new Game(mode, 3, seed: 7);
        using var bot = new Bot(Level.Medium, links: links);
        return new Room(game, new Occupant[] { bot, ("Bo", bot), bot });
    }

    static Command Move(Room room, int seat, string word)
    {
        View view = room.View(seat);
        return new Command.PlaceCard(view.Hand[0].Id, view.Cells[0].X, view.Cells[0].Y, word);
    }

    static void Finish(Room room)
    {
        while (room.NextTime is double time) room.Advance(time);
    }

    public static void ThePauseEndsOnceEverybodyHasWaived()
    {
        using Room room = AfterOneCard();
        RoomStatus status = room.Status(1);
        Check.Equal((Countdown.Objection, 6.0, 6.0), (status.Countdown.Value, status.Deadline.Value, room.NextTime.Value));
        Check.Equal(("Cy", 0, 6.0), (status.Seats[2].Name, status.Seats[2].ToJudge.Value, status.Seats[1].ReadyAt.Value));
        Command move = Move(room, 1, "tohu-bohu");
        Check.Equal(5000, Check.Refused(ErrorCode.TooEarly, () => room.Check(1, move)).WaitMs);
        Check.That(!room.TrySend(1, move, 2, out DomimoError error), "a refusal");
        Check.Equal((4000, 2.0), (error.WaitMs.Value, room.Now));
        room.Send(2, new Command.Waive(0), 3);
        Check.That(room.TryCheck(1, move, out _), "the pause to be over");
        Check.Equal(1, room.View().Board.Count);
    }

    public static void APaceKeepsTheLibrarysDefaultsAndTurnsWaitsOff()
    {
        using Room usual = AfterOneCard(), typed = AfterOneCard(new Pace()), read = AfterOneCard(Pace.FromJson("{}"));
        Check.Equal(usual.Save(), typed.Save());
        Check.Equal(usual.Save(), read.Save());
        using Room own = AfterOneCard(new Pace { Objection = null, Turn = 9 });
        Check.Equal((10.0, 20.0), (own.NextTime.Value, own.Status().Pace.Vote.Value));
        Check.Equal(null, own.Status().Pace.Objection);
        Check.Equal(null, Pace.FromJson(@"{""round"": null}").Round);
    }

    public static void AStandInPlaysUntilItsPersonIsBack()
    {
        using var standIn = new Bot(Level.Easy);
        using Room room = AfterOneCard(new Pace { Absence = 2 }, standIn);
        room.Leave(2, 1.5);
        Check.Equal((true, 3.5), (room.Status().Seats[2].Away, room.Status().Seats[2].StandInAt.Value));
        room.Advance(3.5);
        Check.Equal(Level.Easy, room.Status().Seats[2].Level);
        Check.Refused(ErrorCode.NotAllowed, () => room.Send(2, new Command.Waive(0), 3.5));
        room.Rejoin(2, 3.5);
        Check.Equal(null, room.Status().Seats[2].Level);
    }

    public static void AClientFollowsThroughAnUndo()
    {
        using Room room = OfBots(Mode.Speed);
        (View view, int cursor, int freshViews) = (null, 0, 0);
        for (int second = 0; second < 60; second++)
        {
            room.Advance(second);
            if (second == 40) room.Undo(second);
            Updates updates = Updates.FromJson(room.Updates(1, cursor).ToJson());
            (view, cursor) = (updates.Follow(view), updates.Cursor);
            freshViews += updates.View is null ? 0 : 1;
            Check.Equal(room.View(1), view);
            Check.Equal(room.Status(1).ToJson(), RoomStatus.FromJson(updates.Status.ToJson()).ToJson());
        }
        Check.Equal(2, freshViews);
        using var dealt = new Game(Mode.Speed, 3, seed: 7);
        Check.Equal(dealt.View(1), room.Replay(1, step: 0));
    }

    public static void SavesAndCopiesPlayTheSameMatch()
    {
        using Links french = Links.Builtin("fr"), own = french.Without(new[] { "eau" });
        using Room room = OfBots(Mode.Strategy, own);
        room.Advance(30);
        Check.Refused(ErrorCode.WrongPhase, () => room.Rematch(30));
        Check.Refused(ErrorCode.InvalidSave, () => Room.Load(room.Save()));
        using Room loaded = Room.Load(room.Save(), new[] { own }, Deck.Builtin("fr")), copy = room.Clone();
        foreach (Room each in new[] { room, loaded, copy })
        {
            Check.Equal(30.0, each.Now);
            Finish(each);
            each.Rematch(each.Now);
            Check.Equal((1, 1), (each.View().Turn.Value, each.Status().GamesPlayed));
            Check.Equal(room.Save(), each.Save());
        }
    }

    public static void ItsGameIsACopy()
    {
        using Room room = AfterOneCard();
        using Game game = room.Game();
        Check.Equal(room.View(1), game.View(1));
        game.Undo();
        Check.Equal(1, room.View().Step);
    }

    public static void ABotSaysWhyItObjects()
    {
        using Game game = Games.Pair();
        using var bot = new Bot(Level.Hard);
        using var room = new Room(game, new Occupant[] { "Ana", bot });
        using var messages = new Messages("en", new[] { "Ana", "Bo" });
        room.Send(0, Move(room, 0, "Chanel"), 0);
        room.Advance(5);
        Doubt doubt = room.Status().Doubts[0];
        Check.Equal((1, "Chanel", "corps humain"), (doubt.Player, doubt.Word, doubt.Weakest));
        foreach (string part in new[] { "Bo ", "Chanel", "corps humain" }) Check.Has(part, messages.Doubt(doubt));
    }

    public static void AQuietFrameAllocatesNothing()
    {
        using Room room = AfterOneCard();
        View view = room.View(0);
        room.Advance(room.Now);
        (int revision, long before) = (room.Revision, GC.GetAllocatedBytesForCurrentThread());
        bool isSame = true;
        for (int frame = 0; frame < 100; frame++)
        {
            room.Advance(room.Now + 0.01);
            isSame &= room.Revision == revision && ReferenceEquals(view, room.View(0));
        }
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        Check.Equal((true, 0L), (isSame, allocated));
    }

    public static void ThreadsShareARoom()
    {
        using Room alone = OfBots(Mode.Speed), shared = OfBots(Mode.Speed);
        var runner = new Thread(() => Finish(shared));
        runner.Start();
        (View view, int cursor) = (null, 0);
        while (view?.Phase != Phase.Finished)
        {
            Updates updates = shared.Updates(0, cursor);
            (view, cursor) = (updates.Follow(view), updates.Cursor);
        }
        runner.Join();
        Finish(alone);
        Check.Equal(alone.View(0), view);
    }

    public static void BadInputIsNamedAndChangesNothing()
    {
        using Room room = AfterOneCard();
        using Game game = Games.Pair();
        string saved = room.Save();
        foreach (double time in new[] { 0.5, double.NaN, double.PositiveInfinity })
        {
            Check.Equal("now", Check.Refused(ErrorCode.InvalidInput, () => room.Advance(time)).Field);
        }
        Check.Refused(ErrorCode.InvalidInput, () => room.Leave(-1, 1));
        Check.Refused(ErrorCode.InvalidInput, () => room.Updates(0, -1));
        Check.Refused(ErrorCode.InvalidInput, () => room.Replay(0, 2));
        Check.Refused(ErrorCode.InvalidInput, () => room.Updates(0, room.Updates().Cursor).Follow(null));
        Check.Refused(ErrorCode.UnknownPlayer, () => room.View(20));
        Check.Refused(ErrorCode.UnknownPlayer, () => room.Status(3));
        Check.That(!room.TrySend(-1, new Command.PassTurn(), 1, out _), "a refusal");
        Check.Equal(saved, room.Save());

        Check.Equal("seats", Check.Refused(ErrorCode.InvalidSetup, () => new Room(game, new Occupant[1])).Field);
        foreach (double wait in new[] { -2, double.NaN })
        {
            Action open = () => new Room(game, new Occupant[2], new Pace { Vote = wait });
            Check.Equal("pace.vote", Check.Refused(ErrorCode.InvalidSetup, open).Field);
        }
        Check.Refused(ErrorCode.InvalidSave, () => Room.Load(saved.Substring(0, 99)));
        Check.Refused(ErrorCode.InvalidInput, () => Updates.FromJson("{}"));
        Check.Refused(ErrorCode.InvalidInput, () => RoomStatus.FromJson("[]"));
        Check.Throws<ArgumentNullException>(() => new Room(game, new Occupant[] { "Ana", (Bot)null }));
    }

    public static void WhatItGaveOutlivesIt()
    {
        Room room = AfterOneCard();
        Updates updates = room.Updates(0);
        room.Dispose();
        GC.Collect();
        Check.Equal("zigzag", updates.Follow(null).Board[0].Word);
        Check.Throws<ObjectDisposedException>(() => room.View(0));
        Check.Throws<ObjectDisposedException>(() => room.Advance(2));
    }
}
