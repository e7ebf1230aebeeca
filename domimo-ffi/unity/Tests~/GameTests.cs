using System;
using System.IO;
using Domimo;

static class GameTests
{
    public static void ASeedIsDrawnWhenLeftOut()
    {
        foreach (Setup setup in new[]
        {
            new Setup(Mode.Speed, 4),
            Setup.FromJson(@"{""mode"": ""speed"", ""players"": 4}"),
            Setup.FromJson(@"{""mode"": ""speed"", ""players"": 4, ""seed"": null}"),
        })
        {
            Check.Equal(null, setup.Seed);
            using Game one = new(setup), other = new(setup), again = new(Mode.Speed, 4, one.Seed);
            Check.That(one.Seed != other.Seed, "two seeds");
            Check.Equal(one.Save(), again.Save());
        }
    }

    public static void ASetupChoosesItsThemeAndColours()
    {
        Deck deck = Deck.FromJson(@"{""themes"": [""mer"", ""été""], ""cards"": [
            {""text"": ""sel"", ""packet"": ""bleu""}, {""text"": ""blé"", ""packet"": ""doré""}]}");
        using var game = new Game(new Setup(Mode.Strategy, 2)
        {
            Deck = deck, Shuffle = false, Rules = new Rules { HandSize = 1 },
            FirstTheme = "été", FirstPackets = new[] { "doré", "bleu" },
        });
        Check.Equal("été blé", $"{game.View().Theme} {game.View(0).Hand[0]}");
    }

    public static void ATypedSetupIsItsJson()
    {
        var setup = new Setup(Mode.Strategy, 3)
        {
            Seed = ulong.MaxValue,
            Deck = Deck.Builtin("en"),
            First = 2,
            Shuffle = false,
            Rules = new Rules
            {
                HandSize = 2, CardsPerPlayer = 5, RefereePlays = true, CoveredCardsScore = true, CheckWords = false,
                Majority = Majority.Players, WordMemory = WordMemory.Game, FamilyScope = FamilyScope.Table,
            },
        };
        Setup read = Setup.FromJson(@"{""mode"": ""strategy"", ""players"": 3, ""seed"": ""18446744073709551615"",
            ""deck"": ""en"", ""first"": 2, ""shuffle"": false, ""rules"": {""hand_size"": 2, ""cards_per_player"": 5,
            ""referee_plays"": true, ""covered_cards_score"": true, ""check_words"": false, ""majority"": ""players"",
            ""word_memory"": ""game"", ""family_scope"": ""table""}}");
        Check.Equal(read.ToJson(), setup.ToJson());
        using var game = new Game(setup);
        Check.Equal(ulong.MaxValue, game.Seed);
        Check.Equal(setup.Rules, game.View().Rules);
        Check.Equal(4, default(Rules).HandSize);
        Check.Equal(default(Rules), new Rules { HandSize = 4, CheckWords = true });
        Check.That(!setup.Rules.Equals(default), "rules that differ");
    }

    public static void AccentedTextStaysIntact()
    {
        const string Word = "Œil d’été 👁", Theme = "bête à Noël";
        using Game game = Games.Pair(Theme);
        var placed = (GameEvent.CardPlaced)game.Apply(0, new Command.PlaceCard(0, 1, 0, Word))[0];
        Check.Equal(Word, placed.Word);
        Check.Equal(Theme, placed.Linked[0].Text);
        using Game loaded = Game.Load(game.Save());
        using Game sharing = Game.LoadSharing(game.Save(), game.Deck);
        Check.Equal(game.Save(), sharing.Save());
        Check.Equal(Word, loaded.View().Board[0].Word);
        Check.Has(Theme, loaded.View().ToText("fr"));
        Check.That(loaded.View().ToText("fr") != loaded.View().ToText(), "two languages");
        Check.Has("<svg", loaded.View().ToSvg());
        Check.Has("« bêtes » est de la même famille", Check.Refused(ErrorCode.SameFamily, () => game.View(1).CheckWord(1, 0, 1, "bêtes")).MessageFr);
    }

    public static void TryApplyGivesTheErrorOrTheEvents()
    {
        using Game game = Games.Pair();
        var early = new Command.PlaceCard(1, 1, 0, "cheveu");
        Check.That(!game.TryApply(1, early, out var events, out DomimoError error), "a refusal");
        Check.Equal("not_your_turn 0 0", $"{error.Code} {error.Turn} {events.Count}");
        Check.Refused(ErrorCode.NotYourTurn, () => game.Check(1, early));
        Check.Refused(ErrorCode.NotYourTurn, () => game.View(1).Check(early));
        game.View(1).CheckWord(1, 1, 0, "cheveu");
        Check.That(game.TryApply(0, new Command.PlaceCard(0, 1, 0, "nez"), out error) && error is null, "success");
        Check.Equal("nez", game.View().UsedWords[0]);
    }

    public static void ACloneAndAnUndoLeaveOtherThingsAlone()
    {
        using Game game = Games.Pair();
        View before = game.View(0);
        game.Apply(0, new Command.PlaceCard(0, 1, 0, "nez"));
        View after = game.View(0);
        using Game clone = game.Clone();
        game.Undo();
        Check.Equal(before, game.View(0));
        Check.Equal(before.GetHashCode(), game.View(0).GetHashCode());
        Check.Equal(after, clone.View(0));
        Check.That(!before.Equals(after), "views that differ");
        Check.Equal(before.Hand[0], after.Board[0].Card);
    }

    public static void OnlyItsOwnerSeesADraw()
    {
        using Game game = Games.Pair();
        Check.Equal("parfum", ((GameEvent.CardsDrawn)game.Events(0, since: 1)[0]).Cards[0].Text);
        Check.Equal(null, ((GameEvent.CardsDrawn)game.Events(1, since: 1)[0]).Cards);
        Check.Equal(null, ((GameEvent.CardsDrawn)game.Events()[1]).Cards);
        Check.Equal(0, game.Events(0, game.View().NextSeq).Count);
    }

    public static void WhatALaterServerSendsIsPassedOn()
    {
        using Game game = Games.Pair();
        string json = $@"{{""seq"":{game.View().NextSeq},""type"":""confetti"",""colour"":""doré""}}";
        GameEvent later = GameEvent.FromJson(json);
        Check.That(later is GameEvent.Unknown { Type: "confetti" }, "an unknown event");
        Check.Has("doré", later.ToJson());
        Check.Equal(later.Seq + 1, game.View().After(later).NextSeq);
        Check.Refused(ErrorCode.InvalidInput, () => game.View().After(game.Events()[0]));

        DomimoError error = DomimoError.FromJson(@"{""code"":""banned"",""message"":""No."",""message_fr"":""Non."",""days"":3}");
        Check.Equal("banned No. Non.", $"{error.Code} {error.Message} {error.MessageFr}");
        Check.Has(@"""days"":3", error.ToJson());
    }

    public static void TheCommittedSavesOpen()
    {
        foreach (string file in Program.Files("tests/saves", "*.json"))
        {
            using Game game = Game.Load(File.ReadAllText(file));
            Check.Equal(file.Contains("_finished."), game.IsFinished);
            foreach (GameEvent happened in game.Events(0)) Mirror.Event(happened);
        }
    }

    public static void WordsAreCompared()
    {
        Check.That(Words.SameWord("Les Chevaux", "cheval") && !Words.SameWord("cheval", "cheveu"), "French words");
        Check.That(Words.SameFamily("dent", "dentiste") && !Words.SameFamily("dent", "bouche"), "French families");
        Check.That(Words.SameWord("mice", "mouse", "en") && !Words.SameWord("mice", "mouse", "de"), "the language to count");
    }
}
