"""The C# records, which copy themselves from the C structs and back."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from html import escape

from .layout import count_name, event_fields, slot_name, struct_name
from .model import Field, Protocol, Record, pascal
from .output import Piece, comment, lines, paragraphs

TYPES = {"flag": "bool", "text": "string", "float": "double", "big_number": "ulong"}
# By type: the value of a slot, then of a list of them. `{0}` is the slot, `{1}` its count and
# `{2}` the arguments that word an error.
READ = {
    "flag": ("{0} != 0", ""),
    "text": ("Read.Text({0})", "Read.Texts({0}, {1})"),
    "text?": ("Read.OptionalText({0})", ""),
    "integer": ("{0}", "Read.Points({0}, {1})"),
    "float": ("{0}", "Read.Floats({0}, {1})"),
    "float?": ("{0} < 0 ? (double?)null : {0}", ""),
    "big_number": ("{0}", ""),
    "Card": ("cards.One({0})", "cards.Many({0}, {1})"),
}
USINGS = ["System", "System.Collections.Generic", "Domimo.Interop", "static Domimo.Interop.Native"]


def generate(protocol: Protocol) -> Iterator[Piece]:
    yield file("Enums", *enums(protocol))
    yield file("Rules", rules(protocol.rules))
    yield file("Commands", commands(protocol.commands))
    yield file("Events", events(protocol.events))
    yield file("Errors", error_codes(protocol.errors), error_data(protocol.errors))
    records = protocol.records_for("csharp")
    yield file("Records", *((input_record if r.input else plain_record)(r) for r in records))


def file(name: str, *types: str) -> Piece:
    usings = lines(f"using {namespace};" for namespace in USINGS)
    text = f"#nullable enable\n{usings}\n\n{block('namespace Domimo', paragraphs(types))}"
    return Piece(f"domimo-ffi/unity/Runtime/Generated/{name}.g.cs", text)


def block(head: str, *body: str) -> str:
    return lines([head, "{", *(textwrap.indent(part, "    ") for part in body), "}"])


def summary(doc: str, declaration: str) -> str:
    text = re.sub("`(.*?)`", r"<c>\1</c>", escape(doc, quote=False))
    return f"{comment(f'<summary>{text}</summary>')}\n{declaration}"


def name_of(field: Field) -> str:
    return field.csharp or pascal(field.name)


def type_of(field: Field) -> str:
    if field.enum:
        item = field.enum.csharp or field.item
    else:
        item = field.item if field.item[0].isupper() else TYPES.get(field.item, "int")
    return (f"ReadOnlyList<{item}>" if field.is_list else item) + "?" * field.optional


def property_of(field: Field) -> str:
    doc = field.doc + " Null if there is none." * field.optional
    return summary(doc, f"public {type_of(field)} {name_of(field)} {{ get; }}")


def read(field: Field, blame: str = "") -> str:
    """The field's value in the struct that `flat` points to."""
    slot, count = f"flat->{slot_name(field)}", f"flat->{count_name(field)}"
    if field.enum:
        forms = (f"({type_of(field).rstrip('?')}){{0}}", "")
    elif field.item[0].isupper():
        nested = f"new {field.item}({{0}}, cards)", f"{field.item}.ReadAll({{0}}, {{1}}, cards)"
        forms = READ.get(field.item, nested)
    else:
        number = "Read.Optional" if field.optional and not field.guard else "Read.Number"
        forms = READ.get(field.type) or READ.get(
            field.item, (number + "({0}, {2})", "Read.Numbers({0}, {1}, {2})")
        )
    value = forms[field.is_list].format(slot, count, blame or f'"{field.name}"')
    if field.guard:
        return f"flat->guarded == 0 ? ({type_of(field)})null : {value}"
    if field.optional and field.enum:
        return f"{slot} == 0 ? ({type_of(field)})null : {value}"
    if field.optional and (field.is_list or (field.item[0].isupper() and not field.enum)):
        return f"{slot} == null ? null : {value}"
    return value


def write(field: Field, blame: str = "") -> list[str]:
    """Statements that put the field in the struct that `flat` points to."""
    slot, value, blame = f"flat->{slot_name(field)}", name_of(field), blame or f'"{field.name}"'
    present = f"{value}.Value" if field.optional and not field.is_list else value
    forms = {"flag": f"Arena.Flag({present})", "text": f"arena.Text({value}, {blame})"}
    forms |= dict.fromkeys(["integer", "float", "big_number"], present)
    converted = (
        f"(uint){present}"
        if field.enum
        else forms.get(field.item, f"Arena.Unsigned({present}, {blame})")
    )
    statements = [f"{slot} = {converted};"]
    if field.is_list:
        statements = [
            f"{slot} = arena.Numbers({value}, {blame});",
            f"flat->{count_name(field)} = (uint){value}.Count;",
        ]
    if field.guard:
        return [block(f"if ({value} is not null)", "flat->guarded = 1;", *statements)]
    none = "-1" if field.item == "float" else "DOMIMO_NONE"
    return [f"{slot} = {value} is null ? {none} : {converted};"] if field.optional else statements


def to_native(struct: str, statements: list[str]) -> str:
    return block(
        f"internal {struct} ToNative()",
        f"var native = new {struct} {{ size = (uint)sizeof({struct}) }};",
        f"{struct}* flat = &native;",
        *statements,
        "return native;",
    )


def enums(protocol: Protocol) -> Iterator[str]:
    for name in dict.fromkeys(enum.csharp or enum.name for enum in protocol.enums):
        merged = [enum for enum in protocol.enums if name == (enum.csharp or enum.name)]
        values = (
            summary(doc, f"{pascal(value)} = (int){enum.constant(value)},")
            for enum in merged
            for value, doc in enum.values.items()
        )
        yield summary(
            " Or: ".join(enum.doc for enum in merged), block(f"public enum {name}", *values)
        )


def rules(record: Record) -> str:
    def blame(field: Field) -> str:
        return f'"rules.{field.name}", ErrorCode.InvalidSetup'

    def option(field: Field) -> str:
        type, name = type_of(field), name_of(field)
        if field.optional:
            return summary(field.doc, f"public {type} {name} {{ get; set; }}")
        default = (
            f"{type}.{pascal(str(field.default))}" if field.enum else str(field.default).lower()
        )
        accessors = f"get => given{name} ?? {default}; set => given{name} = value;"
        declaration = summary(field.doc, f"public {type} {name} {{ {accessors} }}")
        return f"{declaration}\nprivate {type}? given{name};"

    fields = record.fields
    equal = "\n    && ".join(f"{name_of(field)} == other.{name_of(field)}" for field in fields)
    members = [
        block(
            "internal Rules(domimo_rules* flat) : this()",
            *(f"{name_of(field)} = {read(field, blame(field))};" for field in fields),
        ),
        *map(option, fields),
        summary(
            "Whether every option has the same value, set or not.",
            f"public bool Equals(Rules other) =>\n    {equal};",
        ),
        "/// <inheritdoc/>\npublic override bool Equals(object? obj) => obj is Rules other && Equals(other);",
        "/// <inheritdoc/>\npublic override int GetHashCode() => HandSize ^ ((CardsPerPlayer ?? 0) << 4);",
        to_native("domimo_rules", [s for field in fields for s in write(field, blame(field))]),
    ]
    return summary(
        record.doc, block("public unsafe struct Rules : IEquatable<Rules>", paragraphs(members))
    )


def command_class(command: Record) -> str:
    parameters, assignments = [], []
    for field in command.flat_fields:
        type, value = type_of(field).replace("ReadOnlyList", "IEnumerable"), field.name
        if field.is_list:
            value = f"ReadOnlyList<int>.Of(new List<int>({value}).ToArray())"
            value = f"{field.name} is null ? null : {value}" if field.optional else value
        elif field.type == "text":
            value = f"Arena.Required({value}, nameof({value}))"
        parameters.append(f"{type} {field.name}" + " = null" * field.optional)
        assignments.append(f"{name_of(field)} = {value};")
    members = [
        summary(
            command.doc, block(f"public {command.title}({', '.join(parameters)})", *assignments)
        ),
        *map(property_of, command.flat_fields),
        block(
            "private protected override void Fill(domimo_command* flat, Arena arena)",
            f"flat->type = DOMIMO_COMMAND_{command.name.upper()};",
            *(statement for field in command.flat_fields for statement in write(field)),
        ),
    ]
    return summary(
        command.doc, block(f"public sealed class {command.title} : Command", paragraphs(members))
    )


def commands(commands: list[Record]) -> str:
    arms = [
        f"DOMIMO_COMMAND_{command.name.upper()} => new {command.title}("
        + ",".join(f"\n    {read(field)}" for field in command.flat_fields)
        + "),"
        for command in commands
    ]
    arms.append(
        '_ => throw new NotSupportedException("The native library is newer than this Domimo package."),'
    )
    copy = (
        block("internal static Command Copy(domimo_command* flat) => flat->type switch", *arms)
        + ";"
    )
    return block(
        "public abstract unsafe partial class Command",
        paragraphs([copy, *map(command_class, commands)]),
    )


def copier(head: str, fields: list[Field], *more: str) -> list[str]:
    """A constructor that copies the fields from `flat`, then their properties."""
    copies = (f"{name_of(field)} = {read(field)};" for field in fields)
    return [block(head, *copies, *more), *map(property_of, fields)]


def events(events: list[Record]) -> str:
    parameters = "(Source source, domimo_event* flat, CardReader cards)"
    arms = (f"DOMIMO_EVENT_{e.name.upper()} => new {e.title}(source, flat, cards)," for e in events)
    create = block(
        f"private static GameEvent Create{parameters} => flat->type switch",
        *arms,
        "_ => new Unknown(source, flat),",
    )
    classes = (
        summary(
            event.doc,
            block(
                f"public sealed class {event.title} : GameEvent",
                paragraphs(
                    copier(
                        f"internal {event.title}{parameters} : base(source, flat)",
                        event_fields(event),
                    )
                ),
            ),
        )
        for event in events
    )
    return block(
        "public abstract unsafe partial class GameEvent", paragraphs([create + ";", *classes])
    )


def error_codes(errors: list[Record]) -> str:
    codes = (summary(e.doc, f'public const string {e.title} = "{e.name}";') for e in errors)
    doc = "The values of `DomimoError.Code`. A later release may add others."
    return summary(doc, block("public static class ErrorCode", *codes))


def error_data(errors: list[Record]) -> str:
    users: dict[str, list[tuple[Record, Field]]] = {}
    for error in errors:
        for field in error.flat_fields:
            users.setdefault(slot_name(field), []).append((error, field))
    copies, properties = [], []
    for slot, found in users.items():
        field = replace(found[0][1], csharp=pascal(slot))
        blanks = {"text": ".length != 0", "Card": " != null", "big_number": " != 0"}
        applies = f"flat->{slot}" + (
            " != 0" if field.enum else blanks.get(field.type, " != DOMIMO_NONE")
        )
        if field.type in ("integer", "float", "flag"):
            applies = "flat->status is " + " or ".join(f"DOMIMO_{e.name.upper()}" for e, _ in found)
        copies.append(f"if ({applies}) {name_of(field)} = {read(field)};")
        doc = " ".join(f"For `{error.name}`: {each.doc}" for error, each in found)
        properties.append(
            summary(doc, f"public {type_of(field)}? {name_of(field)} {{ get; private set; }}")
        )
    copy = block("private void CopyData(domimo_error_info* flat, CardReader cards)", *copies)
    return block("public sealed unsafe partial class DomimoError", paragraphs([*properties, copy]))


def input_record(record: Record) -> str:
    def setting(field: Field) -> str:
        doc = field.doc + " Null if there is none." * field.optional
        declaration = f"public {type_of(field)} {name_of(field)} {{ get; set; }}"
        return summary(doc, f"{declaration} = {str(field.default).lower()};")

    name, struct, fields = record.name, struct_name(record.name), record.flat_fields
    members = [
        summary("The defaults.", f"public {name}() {{ }}"),
        block(
            f"internal {name}({struct}* flat, CardReader cards)",
            *(f"{name_of(field)} = {read(field)};" for field in fields),
        ),
        *map(setting, fields),
        to_native(struct, [statement for field in fields for statement in write(field)]),
    ]
    return summary(
        record.doc, block(f"public sealed unsafe partial class {name}", paragraphs(members))
    )


def plain_record(record: Record) -> str:
    name, struct = record.name, struct_name(record.name)
    head = f"internal {name}({struct}* flat, CardReader cards)"
    members = copier(head, record.flat_fields)
    if "rust" not in record.by_hand:
        members = copier(head, record.flat_fields, "json = Read.Text(flat->json);")
        members += [
            "private readonly string json;",
            summary("The record as JSON.", "public string ToJson() => json;"),
        ]
    members.append(
        block(
            f"internal static ReadOnlyList<{name}> ReadAll({struct}** list, uint count, CardReader cards)",
            f"{name}[] copies = Read.Array<{name}>(count);",
            f"for (int i = 0; i < copies.Length; i++) copies[i] = new {name}(list[i], cards);",
            f"return ReadOnlyList<{name}>.Of(copies);",
        )
    )
    return summary(
        record.doc, block(f"public sealed unsafe partial class {name}", paragraphs(members))
    )
