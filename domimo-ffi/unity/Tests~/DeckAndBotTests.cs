using System.Collections.Generic;
using System.Text;
using Domimo;

static class DeckAndBotTests
{
    public static void ABuiltDeckKeepsEverythingThatItWasGiven()
    {
        var deck = new Deck(
            new[]
            {
                new CardDraft("mer") { Family = new[] { "iode" }, Key = "sea.png", Packet = "bleu" },
                new CardDraft("forêt") { Packet = "vert" },
            },
            new CardDraft[] { "été" });
        Check.Equal(deck.ToJson(), Deck.FromJson(deck.ToJson()).ToJson());
        Card sea = deck.Cards[0];
        Check.Equal("fr 0 mer iode sea.png bleu", $"{deck.Language} {sea.Id} {sea} {sea.Family[0]} {sea.Key} {sea.Packet}");
        Check.Equal("bleu vert 2 été", $"{Check.Join(deck.PacketNames)} {deck.Themes[0].Id} {deck.Themes[0]}");
        Check.Equal(null, deck.Cards[1].Key);

        using var game = new Game(new Setup(Mode.Strategy, 2) { Deck = deck, Rules = new Rules { HandSize = 1 } });
        Mirror.View(game.View(0));
        Check.Equal(sea, Check.Refused(ErrorCode.SameFamily, () => game.View(0).CheckWord(0, 1, 0, "iode")).Card);
        Check.Equal("cards[1]", Check.Refused(ErrorCode.InvalidDeck, () => new Deck(new[] { "a", " " })).Field);
    }

    public static void ADeckFileIsReadFromItsBytes()
    {
        const string Csv = "\ufefftext;key\r\nété;a\r\ncœur;b\r\n";
        foreach (Encoding encoding in new[] { Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode })
        {
            Deck deck = Deck.Parse(encoding.GetBytes(Csv), "en");
            Check.Equal("été cœur b en", $"{Check.Join(deck.Cards)} {deck.Cards[1].Key} {deck.Language}");
        }
        Check.Equal(2, Check.Refused(ErrorCode.InvalidDeck, () => Deck.Parse(Encoding.UTF8.GetBytes("mer\n???\n"))).Line);
        Check.Refused(ErrorCode.InvalidDeck, () => Deck.Parse(new byte[0]));
        byte[] bear = { 0x42, 0x8A, 0x72 };
        Deck german = Deck.ParseWith(bear, "de", themes: new[] { "Haus" }, encoding: "macintosh");
        Check.Equal("Bär Haus", $"{german.Cards[0].Text} {german.Themes[0].Text}");
        Check.Refused(ErrorCode.InvalidInput, () => Deck.ParseWith(bear, encoding: "klingon"));
    }

    public static void AReportHasNotesAndSeating()
    {
        DeckReport report = new Deck(new[] { "mer", "mer", "lune", "pain" }, new[] { "ville" }).Report();
        DeckNote repeated = new List<DeckNote>(report.Notes).Find(note => note.Code == "repeated_card");
        Check.Equal("mer mer", Check.Join(repeated.Cards));
        Check.Equal(null, repeated.Line);
        Check.That(repeated.Message != repeated.MessageFr, "two languages");
        Check.Has(repeated.Message, report.Message);
        Check.Has(repeated.MessageFr, report.MessageFr);
        Check.Has("repeated_card", report.ToJson());
        Check.Equal(0, report.MaxPlayers(Mode.Strategy));
        Check.Equal(4, report.MaxPlayers(Mode.Strategy, new Rules { HandSize = 1 }));
    }

    public static void AnExpertTakesADeck()
    {
        using var game = new Game(new Setup(Mode.Strategy, 2) { Seed = 1 });
        using var bot = new Bot(Level.Expert);
        using Bot told = bot.WithDeck(game.Deck);
        game.Apply(0, told.Decide(game.View(0))!);
        Check.Equal((Level.Expert, 1), (told.Level, game.View(0).Board.Count));
    }

    public static void OnlyALenientBotBelievesGibberish()
    {
        using var game = new Game(new Setup(Mode.Strategy, 3) { Seed = 1 });
        using var bot = new Bot(Level.Easy);
        using Bot lenient = bot.WithLeniency(true);
        Check.Equal(null, bot.Opinion(game.View(2)));
        game.Apply(0, new Command.PlaceCard(game.View(0).Hand[0].Id, 1, 0, "zqxurk"));
        Check.Equal((true, true), (bot.Decide(game.View(2)) is Command.Challenge, lenient.Decide(game.View(2)) is null));
        Check.Equal(Verdict.Unknown, bot.Opinion(game.View(2))!.Verdict);
    }

    public static void AGamesOwnLinksServeHintsAndBots()
    {
        using Game game = Games.Pair();
        using Links empty = Links.Empty("fr");
        Links links = empty.WithRows(new[]
        {
            ("arôme", "parfum", Strength.Strong), ("arôme", "corps humain", Strength.Loose), ("peau", "corps humain", Strength.Strong),
        });
        string[] pair = { "parfum", "corps humain" };
        Check.Equal("fr", links.Language);
        Check.Equal("arôme", Check.Join(links.Suggest(pair)));
        Check.Equal(Verdict.Accept, links.Judge("arôme", pair));
        Check.Equal(Verdict.Reject, links.Judge("peau", pair));
        Check.Equal(Verdict.Unknown, links.Judge("nez", pair));
        Check.Equal("brosse", Check.Join(links.Missing(game.Deck)));
        Opinion opinion = links.Weigh("peau", pair);
        Check.Equal((Verdict.Reject, "parfum", true), (opinion.Verdict, opinion.Weakest, opinion.Score < 0.5));
        using Links larger = links.WithFile(System.Text.Encoding.UTF8.GetBytes("poil;brosse;forte\nmanche;brosse;faible"));
        using Links quieter = larger.Without(new[] { "poils" });
        Check.Equal("manche", Check.Join(quieter.Suggest(new[] { "brosse" })));
        Check.Equal(links.Thin(game.Deck).Count + 1, larger.Thin(game.Deck).Count);
        Check.Equal("parfum brosse corps humain", Check.Join(empty.Missing(game.Deck)));
        Check.Equal("arôme", links.BestWord(game.View(0), 0, 1, 0));
        Check.Refused(ErrorCode.CardNotInHand, () => links.BestWord(game.View(0), 1, 1, 0));
        Check.Equal(0, links.Hints(game.View(1)).Count);
        Hint hint = links.Hints(game.View(0))[0];
        Check.Equal("parfum arôme Loose", $"{hint.Card} {hint.Word} {hint.Strength}");
        game.Check(0, hint.Command);

        using var bot = new Bot(Level.Hard, 1, links, strict: true);
        links.Dispose();
        Check.That(bot.Decide(game.View(0)) is Command.PlaceCard { Word: "arôme" }, "the table's word");
        Check.Equal(null, bot.Decide(game.View(1)));
        Check.That(bot.Delay(game.View(0)) > 0, "some thought");
        game.Apply(0, new Command.PlaceCard(0, 1, 0, "zzyzx"));
        Check.That(bot.Decide(game.View(1)) is Command.Challenge { Placement: 0 }, "a strict bot to object");
    }

    public static void BotsPlayOutAnImaginedGame()
    {
        using Game real = Games.Pair();
        using Game game = Game.Imagine(real.View(1), real.Deck, seed: 1);
        using var bot = new Bot(Level.Hard);
        Check.Equal(real.View(1), game.View(1));
        Check.Refused(ErrorCode.InvalidInput, () => Game.Imagine(real.View(1)));
        Check.Refused(ErrorCode.NothingToUndo, game.Undo);
        Check.That(Check.Refused(ErrorCode.InvalidSave, () => game.Save()).Message.Contains("imagined"), "the cause");
        Check.Refused(ErrorCode.InvalidInput, () => game.PlayOut(bot));
        game.PlayOut(bot, bot);
        Check.Equal(Phase.Finished, game.View(1).Phase);
    }

    public static void BotsFinishBothModesInBothLanguages()
    {
        foreach (Mode mode in new[] { Mode.Speed, Mode.Strategy })
        foreach (string language in new[] { "fr", "en" })
        {
            using var game = new Game(new Setup(mode, 3) { Seed = 1, Deck = Deck.Builtin(language) });
            using var bot = new Bot(Level.Medium);
            Games.PlayOut(game, bot);
            Check.That(game.View().NextPlacement > 6 && game.View().Winners.Count > 0, "a real game");
        }
    }
}
