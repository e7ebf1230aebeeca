"""The GDScript records, as regions of the addon's scripts: a class there cannot span two files."""

import re
import textwrap
from collections.abc import Iterator

from .layout import event_fields
from .model import Enum, Field, Protocol, Record, snake
from .output import Piece, comment, lines

TYPES = {"flag": "bool", "text": "String", "float": "float", "Card": "DomimoCard"}
TYPES |= {"View": "DomimoView", "Event": "DomimoEvent"}
# Names that GDScript also has as global functions.
SHADOWING = ("round", "seed")


def generate(protocol: Protocol) -> Iterator[Piece]:
    def region(owner: str, name: str, items: Iterator[str] | list[str], gap: int = 0) -> Piece:
        script = snake(owner).removeprefix("domimo_")
        return Piece(
            f"domimo-ffi/godot/addons/domimo/{script}.gd", ("\n" * (gap + 1)).join(items), name
        )

    enums = [enum for enum in protocol.enums if enum.godot]
    for owner in dict.fromkeys(enum.godot for enum in enums):
        yield region(owner, "enums", [named_enum(e) for e in enums if e.godot == owner], 1)
    records = protocol.records_for("godot")
    for owner in dict.fromkeys(record.godot for record in records):
        yield region(owner, "records", [plain_record(r) for r in records if r.godot == owner], 2)
    yield region("rules", "options", map(option, protocol.rules.fields))
    yield region(
        "command",
        "commands",
        [command_reader(protocol.commands), *map(command_class, protocol.commands)],
        2,
    )
    yield region(
        "event", "events", [event_classes(protocol.events), *map(event_class, protocol.events)], 2
    )
    signals = [
        documented(e.doc, f"signal {e.name}(event: DomimoEvent.{e.title})") for e in protocol.events
    ]
    yield region("game", "signals", signals)
    yield region("room", "signals", signals)
    yield region("internal/json", "types", [field_types(protocol)])


def documented(doc: str, declaration: str) -> str:
    return lines([comment(re.sub("`(.*?)`", r"[code]\1[/code]", doc), "## "), declaration])


def block(head: str, *body: str) -> str:
    return lines([f"{head}:", *(textwrap.indent(part, "\t") for part in body)])


def named_enum(enum: Enum) -> str:
    values = (
        documented(doc, f"{name.upper()} = {enum.number(name)},")
        for name, doc in enum.values.items()
    )
    return documented(
        enum.doc, f"enum {enum.name} {{\n{textwrap.indent(lines(values), chr(9))}\n}}"
    )


def type_of(field: Field) -> str:
    if field.enum:
        item = f"{field.enum.godot}.{field.item}" if field.enum.godot else "String"
    else:
        item = TYPES.get(field.item, field.item if field.item[0].isupper() else "int")
    return f"Array[{item}]" if field.is_list else item


def none_of(field: Field) -> str:
    """What stands for JSON's null."""
    if field.is_list:
        return "[]"
    if field.enum and field.enum.godot:
        return "0"
    return {"int": "Domimo.NONE", "float": "-1.0", "String": '""'}.get(type_of(field), "null")


def doc_of(field: Field) -> str:
    return field.doc + f" It is `{none_of(field)}` if there is none." * field.optional


def variable(field: Field, is_input: bool = False) -> str:
    ignore = '@warning_ignore("shadowed_global_identifier") ' * (field.name in SHADOWING)
    is_set = field.is_list or (
        field.optional and not field.guard and type_of(field) in ("int", "float")
    )
    initial = f" = {str(field.default).lower()}" if is_input else f" = {none_of(field)}" * is_set
    return documented(doc_of(field), f"{ignore}var {field.name}: {type_of(field)}{initial}")


def option(field: Field) -> str:
    default = (
        f"{field.item}.{str(field.default).upper()}" if field.enum else str(field.default).lower()
    )
    return documented(
        doc_of(field),
        f"@export var {field.name} := {none_of(field) if field.optional else default}",
    )


def plain_record(record: Record) -> str:
    parent, head, steps = "RefCounted", "data: Dictionary", ["_Json.fill(self, data)"]
    if record.input:
        head = "data := {}"
    elif "rust" not in record.by_hand:
        parent, steps = "DomimoRecord", ["_data = data", *steps]
    variables = (variable(field, record.input) for field in record.flat_fields)
    body = [f"extends {parent}", *variables, "", block(f"func _init({head}) -> void", *steps)]
    if record.input:
        fields = (f'\t"{field.name}": {field.name},' for field in record.flat_fields)
        body += ["", block("func _fields() -> Dictionary", "return {", *fields, "}")]
    return documented(record.doc, block(f"class {record.name}", *body))


def event_class(event: Record) -> str:
    return documented(
        event.doc,
        block(f"class {event.title}", "extends DomimoEvent", *map(variable, event_fields(event))),
    )


def event_classes(events: list[Record]) -> str:
    arms = (block(f'"{event.name}"', f"return {event.title}") for event in events)
    return block(
        "static func _class_of(name: String) -> GDScript", block("match name", *arms), "return null"
    )


def parameter(field: Field) -> str:
    if field.required:
        return f"p_{field.name}: {type_of(field)}"
    return (
        f"p_{field.name}: {type_of(field)} = []"
        if field.is_list
        else f"p_{field.name} := {none_of(field)}"
    )


def command_class(command: Record) -> str:
    fields = command.flat_fields
    copies = (
        f"{f.name}.assign(p_{f.name})" if f.is_list else f"{f.name} = p_{f.name}" for f in fields
    )
    always = ", ".join(f'"{field.name}": {field.name}' for field in fields if not field.optional)
    given = (
        block(
            f"if {f.name} != {none_of(f)}" + " or _guarded" * (f.guard and f.is_list),
            f"fields.{f.name} = {f.name}",
        )
        for f in fields
        if f.optional
    )
    body = [
        "extends DomimoCommand",
        *map(variable, fields),
        "",
        block(
            f"func _init({', '.join(map(parameter, fields))}) -> void",
            f'type = "{command.name}"',
            *copies,
        ),
        "",
        block(
            "func _fields() -> Dictionary", f"var fields := {{{always}}}", *given, "return fields"
        ),
    ]
    return documented(command.doc, block(f"class {command.title}", *body))


def command_reader(commands: list[Record]) -> str:
    def arm(command: Record) -> str:
        blanks = {"int": "0", "bool": "false", "float": "0.0"}
        arguments = (
            blanks.get(type_of(f), "0" if f.enum else none_of(f))
            for f in command.flat_fields
            if f.required
        )
        return block(f'"{command.name}"', f"return {command.title}.new({', '.join(arguments)})")

    head = "# A command of this type, for its fields to be filled in.\nstatic func _blank(name: String) -> DomimoCommand"
    return block(head, block("match name", *map(arm, commands)), "return null")


def field_types(protocol: Protocol) -> str:
    described = [
        protocol.rules,
        *protocol.commands,
        *protocol.events,
        *protocol.records,
        *protocol.forms,
    ]
    fields = [field for record in described for field in record.fields]
    enums = {field.name: type_of(field) for field in fields if field.enum and field.enum.godot}
    homes = {record.name: record.godot for record in protocol.records_for("godot")}
    records = {
        f.name: f"{homes[f.item]}.{f.item}" for f in fields if f.item in homes and not f.is_list
    }

    def lookup(head: str, types: dict[str, str], otherwise: str) -> str:
        arms = (block(f'"{name}"', f"return {type}") for name, type in types.items())
        return block(head, block("match field", *arms), f"return {otherwise}")

    return "\n\n\n".join(
        [
            lookup(
                "# The enum whose values a field takes, if any.\nstatic func enum_of(field: String) -> Dictionary",
                enums,
                "{}",
            ),
            lookup(
                "# The class of the record that a field holds.\nstatic func _class_of(field: String) -> GDScript",
                records,
                "DomimoCard",
            ),
        ]
    )
