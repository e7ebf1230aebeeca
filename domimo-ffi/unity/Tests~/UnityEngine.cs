using System;
using System.Collections.Generic;

// A stand-in for the little of Unity that the sample and the manual use.
namespace UnityEngine
{
    public class MonoBehaviour
    {
        public static MonoBehaviour Neighbour;

        public T GetComponent<T>() where T : MonoBehaviour => (T)Neighbour;
    }

    public sealed class SerializeField : Attribute { }

    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }

    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }

    public struct Vector2 { }

    public static class Time { public static float deltaTime => 1; }

    public static class Screen { public static int width => 800; public static int height => 600; }

    public static class Debug { public static void Log(object message) => Check.That(message is not null, "a message"); }

    public sealed class GUIStyle
    {
        public GUIStyle(GUIStyle other = null) { }

        public bool richText { get; set; } = true;
    }

    public sealed class GUISkin { public GUIStyle label = new(), button = new(), textField = new(); }

    public struct Rect
    {
        public float x, y, width, height;

        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);
    }

    public struct Color
    {
        public static Color white => default;

        public static Color gray => default;

        public static Color HSVToRGB(float H, float S, float V) => default;
    }

    public static class GUI
    {
        public static readonly List<(Rect Place, string Text)> Placed = new();
        public static GUISkin skin = new();
        public static bool enabled = true;
        public static Color backgroundColor, contentColor;

        public static bool Toggle(Rect position, bool value, string text, GUIStyle style)
        {
            Placed.Add((position, text));
            return GUILayout.Toggle(value, text, style);
        }
    }

    public static class GUILayoutUtility { public static Rect GetRect(float width, float height) => new(0, 0, width, height); }

    public sealed class GUILayoutOption { }

    // Lists what is on screen, and acts for the user once: a click on the first enabled control
    // whose text starts with Click, and Typed into the text field.
    public static class GUILayout
    {
        public static readonly List<string> Shown = new();
        public static string Click, Typed;

        public static void Label(string text, GUIStyle style)
        {
            Check.That(!style.richText, $"<{text}> not to be rich text");
            Shown.Add(text);
        }

        public static bool Button(string text, GUIStyle style)
        {
            Label(text, style);
            if (!GUI.enabled || Click is null || !text.StartsWith(Click, StringComparison.Ordinal)) return false;
            Click = null;
            return true;
        }

        public static bool Toggle(bool value, string text, GUIStyle style) => value ^ Button(text, style);

        public static string TextField(string text, GUIStyle style)
        {
            (text, Typed) = (Typed ?? text, null);
            Label(text, style);
            return text;
        }

        public static Vector2 BeginScrollView(Vector2 position, params GUILayoutOption[] options) => position;

        public static void EndScrollView() { }

        public static void BeginHorizontal() { }

        public static void EndHorizontal() { }

        public static GUILayoutOption Width(float width) => new();

        public static GUILayoutOption Height(float height) => new();
    }
}
