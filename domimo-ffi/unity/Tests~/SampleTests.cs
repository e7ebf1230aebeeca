using System.Reflection;
using Domimo;
using Domimo.Samples;
using UnityEngine;

sealed class SampleTests
{
    const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance;

    readonly BotTable table = new();
    readonly TableScreen screen = new();

    SampleTests(Mode mode)
    {
        typeof(BotTable).GetField("mode", Private).SetValue(table, mode);
        MonoBehaviour.Neighbour = table;
        Send(screen, "Awake");
        Send(table, "OnEnable");
        Frame();
    }

    public static void APlayerTypesAWordAndSeesItAsTextOnTheBoard()
    {
        var sample = new SampleTests(Mode.Strategy);
        Card card = sample.table.View.Hand[0];
        sample.Frame(click: card.Text);
        sample.Frame(click: "+");
        Check.Has("same family", sample.Frame(typed: card.Text));
        sample.Frame(click: "Lay the card", typed: "<b>zzyzx</b>");
        Check.Has($"Player 1 lays {card}", sample.Frame());
        Rect laid = GUI.Placed.Find(tile => tile.Text == $"{card}\n“<b>zzyzx</b>”").Place;
        Rect theme = GUI.Placed.Find(tile => tile.Text == sample.table.View.Theme.Text).Place;
        Check.That(laid.width > 0 && laid.x == theme.x && laid.y + laid.height < theme.y, "the card above the theme");
        for (int frame = 0; frame < 5; frame++) sample.Frame();
        string journal = string.Join("\n", sample.table.Journal);
        Check.Has("challenges the link.", journal);
        Check.Has("“<b>zzyzx</b>”", journal.Substring(journal.IndexOf("challenges the link.")));
        Send(sample.table, "OnDisable");
    }

    public static void TheGameOutlastsBeingTurnedOff()
    {
        var sample = new SampleTests(Mode.Speed);
        while (sample.table.View.Step < 2) sample.Frame();
        (View view, string shown) = (sample.table.View, sample.Draw());
        Send(sample.table, "OnDisable");
        Check.Equal("", sample.Draw());
        Send(sample.table, "OnEnable");
        Check.Equal(view, sample.table.View);
        Check.Equal(shown, sample.Draw());
        Send(sample.table, "OnDisable");
    }

    public static void APlayerPlaysBothModesWithTheButtons()
    {
        foreach (Mode mode in new[] { Mode.Strategy, Mode.Speed })
        {
            var sample = new SampleTests(mode);
            string[] buttons = { "Hint", "Lay the card", "Fine by me", "End the round" };
            bool laidACard = false, waived = false;
            for (int frame = 0; sample.table.View.Phase != Phase.Finished; frame++)
            {
                Check.That(frame < 10_000, "the game to end");
                sample.Frame(click: buttons[frame % buttons.Length]);
                waived |= buttons[frame % buttons.Length] == "Fine by me" && GUILayout.Click is null;
                foreach (Placement laid in sample.table.View.Board) laidACard |= laid.Player == 0;
            }
            Check.That(laidACard && waived, "a hint to have been played, and a link waived");
            Check.Has("Final scores", sample.Frame(click: "Next game"));
            Check.Has(", match ", sample.Frame());
            Check.Equal((Phase.Playing, 1), (sample.table.View.Phase, sample.table.Status.GamesPlayed));
            Send(sample.table, "OnDisable");
        }
    }

    string Frame(string click = null, string typed = null)
    {
        (GUILayout.Click, GUILayout.Typed) = (click, typed);
        Send(table, "Update");
        return Draw();
    }

    string Draw()
    {
        GUILayout.Shown.Clear();
        GUI.Placed.Clear();
        Send(screen, "OnGUI");
        return string.Join("\n", GUILayout.Shown);
    }

    static void Send(MonoBehaviour target, string message) => target.GetType().GetMethod(message, Private).Invoke(target, null);
}
