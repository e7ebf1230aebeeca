using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Text;
using Domimo;

// Holds each typed property against the library's own JSON, so that none is copied from the wrong field.
static class Mirror
{
    public static void View(View view) => Compare(view, view.ToJson());

    public static void Event(GameEvent happened)
    {
        Check.Equal(happened.Type, Name(happened.GetType().Name));
        Compare(happened, happened.ToJson());
    }

    public static void Error(DomimoError error)
    {
        Check.That(Array.Exists(typeof(ErrorCode).GetFields(), code => error.Code.Equals(code.GetRawConstantValue())), error.Code);
        Check.That(error.Message != error.MessageFr, "two languages");
        Compare(error, error.ToJson());
        Compare(DomimoError.FromJson(error.ToJson()), error.ToJson());
    }

    public static string Name(object pascalCase)
    {
        var name = new StringBuilder();
        foreach (char letter in pascalCase.ToString())
        {
            name.Append(char.IsUpper(letter) && name.Length > 0 ? "_" : "").Append(char.ToLowerInvariant(letter));
        }
        return name.ToString();
    }

    static void Compare(object typed, string json)
    {
        int position = 0;
        Compare(typed, Parse(json, ref position), json);
    }

    static void Compare(object typed, object json, string context)
    {
        if (typed is null || json is null) Check.That(typed == json, $"{typed} to be {json} in {context}");
        else if (typed is Card card && json is string id) Check.Equal(id, $"{card.Id}");
        else if (json is string text) Check.Equal(text, typed is Enum or bool ? Name(typed) : typed.ToString());
        else if (json is ArrayList items)
        {
            int count = 0;
            foreach (object item in (IEnumerable)typed) Compare(item, items[count++], context);
            Check.Equal(items.Count, count);
        }
        else
        {
            var fields = (Dictionary<string, object>)json;
            foreach (PropertyInfo property in typed.GetType().GetProperties())
            {
                string name = (typed, property.Name) switch
                {
                    (Placement, "Id") => "placement",
                    (Cell, "LinkedIds") => "linked",
                    (DomimoError { Card: null }, "CardId") => "card",
                    (DomimoError { Card: null }, "Card") or (DomimoError, "CardId") or (Card { Family: { Count: 0 } }, "Family") => null,
                    _ => Name(property.Name),
                };
                if (name is null) continue;
                // JSON leaves out a later house rule while it has its default.
                if (!fields.TryGetValue(name, out object value) && typed is Rules)
                {
                    Check.Equal(property.GetValue(new Rules()), property.GetValue(typed));
                    continue;
                }
                Compare(property.GetValue(typed), value, $"{name} of {context}");
            }
        }
    }

    // Reads the library's compact JSON. Numbers and flags stay text.
    static object Parse(string json, ref int at)
    {
        if (json[at] is '[' or '{')
        {
            var items = new ArrayList();
            bool isList = json[at++] == '[';
            while (json[at] is not (']' or '}'))
            {
                items.Add(Parse(json, ref at));
                if (json[at] is ',' or ':') at++;
            }
            at++;
            if (isList) return items;
            var fields = new Dictionary<string, object>();
            for (int i = 0; i < items.Count; i += 2) fields.Add((string)items[i], items[i + 1]);
            return fields;
        }
        var text = new StringBuilder();
        if (json[at] != '"')
        {
            while (json[at] is not (',' or ']' or '}')) text.Append(json[at++]);
            return text.ToString() == "null" ? null : text.ToString();
        }
        for (at++; json[at] != '"'; at++) text.Append(json[at] == '\\' ? json[++at] : json[at]);
        at++;
        return text.ToString();
    }
}
