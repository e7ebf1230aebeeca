using Domimo;

static class MessageTests
{
    public static void SentencesAndDrawingsTakeNames()
    {
        using Game game = Games.Pair();
        using var messages = new Messages("fr-CA", new[] { "<Ana>", "" });
        Check.Equal(("<Ana>", "Joueur 2"), (messages.Player(0), messages.Player(1)));
        Check.Equal("<Ana> doit jouer.", messages.Event(game.Events(since: game.View().NextSeq - 1)[0]));
        game.TryCheck(1, new Command.PlaceCard(1, 1, 0, "cheveux"), out DomimoError error);
        Check.Equal("C'est à <Ana> de jouer.", messages.Error(error));
        Check.Has("<Ana>", messages.ToText(game.View()));
        Check.Has("&lt;Ana&gt;", messages.ToSvg(game.View()));
        Check.Has(game.Deck.Report().Notes[0].MessageFr, messages.Report(game.Deck));
    }

    public static void AGameGivesItsOwnCatalogue()
    {
        using var spanish = new Messages("es", catalogue: "player = Jugador {number}");
        Check.Equal("Jugador 1", spanish.Player(0));
        Check.Has("player = Jugador {number}", spanish.Catalogue);
        Check.Equal(1, Check.Refused(ErrorCode.InvalidInput, () => new Messages("es", catalogue: "player = {who}")).Line);
    }
}
