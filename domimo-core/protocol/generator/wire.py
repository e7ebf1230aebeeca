"""The JSON forms, as TypeScript types and as a JSON Schema."""

import json
from collections.abc import Iterator
from dataclasses import replace

from .model import Enum, Field, Protocol, Record
from .output import MARK, Piece, comment, lines, paragraphs

Schema = dict[str, object]

WHOLE: Schema = {"type": "integer", "minimum": 0}
SCHEMAS: dict[str, Schema] = {
    **dict.fromkeys(
        ["number", "count", "size", "big_number", "seat", "card_id", "placement_id"], WHOLE
    ),
    "integer": {"type": "integer"},
    "float": {"type": "number"},
    "flag": {"type": "boolean"},
    "text": {"type": "string"},
}
# The enums that the JavaScript package hands to the C ABI outside any JSON.
PASSED_AS_NUMBERS = ["Level", "Strength"]
EVENT_FIELDS = [
    Field(
        "seq", "number", "Its place in the game's log, from 0, which is the same for every viewer."
    ),
    Field("step", "number", "The view's `step` once the event's command is done."),
    Field("timer", "number", "The view's `timer` once the event's command is done."),
]
ERROR_FIELDS = [
    Field("message", "text", "A sentence for a player, in English."),
    Field("message_fr", "text", "The same in French."),
]
DETAIL_FIELDS = [
    Field(
        "field", "text", "The path to the faulty value, such as `deck.cards[3].text`.", absent=True
    ),
    Field("line", "number", "The faulty line of a file, from 1.", absent=True),
]


def generate(protocol: Protocol) -> Iterator[Piece]:
    unions = {
        "Command": [
            tagged(c, "type", c.title, optional_inputs(c.flat_fields), strict=True)
            for c in protocol.commands
        ],
        "Event": [
            tagged(e, "type", e.title, e.flat_fields + EVENT_FIELDS) for e in protocol.events
        ],
        "ErrorData": [
            tagged(
                e,
                "code",
                f"{e.title}Error",
                e.flat_fields + DETAIL_FIELDS * e.detail + ERROR_FIELDS,
            )
            for e in protocol.errors
        ],
    }
    rules = protocol.rules
    objects = [
        replace(rules, fields=[replace(field, absent=field.format > 1) for field in rules.fields]),
        Record(
            "RuleChanges",
            "House rules, as a setup gives them.",
            optional_inputs(rules.fields),
            strict=True,
        ),
        *protocol.records,
        *protocol.forms,
        *(variant for variants in unions.values() for variant in variants),
    ]

    types = [
        alias(enum.name, enum.doc, [f'"{value}"' for value in enum.values])
        for enum in protocol.enums
    ]
    types += map(interface, objects)
    types += [
        alias(name, f"Any {name} that this release knows.", [v.name for v in each])
        for name, each in unions.items()
    ]
    yield Piece("domimo-ffi/js/src/records.ts", "\n" + paragraphs(types))
    constants = (numbers(enum) for enum in protocol.enums if enum.name in PASSED_AS_NUMBERS)
    yield Piece("domimo-ffi/js/src/constants.ts", "\n" + paragraphs(constants))

    definitions: dict[str, Schema] = {
        e.name: {"description": e.doc, "enum": list(e.values)} for e in protocol.enums
    }
    definitions |= {record.name: object_schema(record) for record in objects}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": MARK,
        "title": "Domimo",
        "description": "Domimo's wire forms. Refer to one by its name, as in #/$defs/View.",
        "$defs": definitions
        | {name: {"oneOf": [schema_of(v.name) for v in each]} for name, each in unions.items()},
    }
    yield Piece("domimo-core/protocol/schema.json", json.dumps(schema, indent=2))


def tagged(
    record: Record, tag: str, name: str, fields: list[Field], strict: bool = False
) -> Record:
    return Record(name, record.doc, [Field(tag, f'"{record.name}"', ""), *fields], strict=strict)


def optional_inputs(fields: list[Field]) -> list[Field]:
    """What an input need not give, it may leave out or give as null."""
    return [
        f if f.required else replace(f, type=f.type.rstrip("?") + "?", absent=True) for f in fields
    ]


def documented(doc: str, declaration: str, indent: str = "") -> str:
    if not doc:
        return indent + declaration
    if len(doc) < 90:
        return f"{indent}/** {doc} */\n{indent}{declaration}"
    return f"{indent}/**\n{comment(doc, f'{indent} * ')}\n{indent} */\n{indent}{declaration}"


def alias(name: str, doc: str, options: list[str]) -> str:
    return documented(doc, f"export type {name} =\n{lines(f'  | {option}' for option in options)};")


def numbers(enum: Enum) -> str:
    values = lines(f"  {value}: {enum.number(value)}," for value in enum.values)
    return f"export const {enum.name.upper()}S = {{\n{values}\n}};"


def interface(record: Record) -> str:
    fields = lines(
        documented(f.doc, f"readonly {f.name}{'?' * f.absent}: {typescript_of(f.type)};", "  ")
        for f in record.flat_fields
    )
    return documented(record.doc, f"export interface {record.name} {{\n{fields}\n}}")


def typescript_of(type: str) -> str:
    if type.endswith("?"):
        return f"{typescript_of(type[:-1])} | null"
    if type.startswith("["):
        item = typescript_of(type[1:-1])
        return f"readonly ({item})[]" if " " in item else f"readonly {item}[]"
    if " | " in type:
        return " | ".join(map(typescript_of, type.split(" | ")))
    return str(SCHEMAS.get(type, {"type": type})["type"]).replace("integer", "number")


def schema_of(type: str) -> Schema:
    if type.endswith("?"):
        return {"anyOf": [schema_of(type[:-1]), {"type": "null"}]}
    if type.startswith("["):
        return {"type": "array", "items": schema_of(type[1:-1])}
    if " | " in type:
        return {"anyOf": list(map(schema_of, type.split(" | ")))}
    if type.startswith('"'):
        return {"const": type.strip('"')}
    return SCHEMAS.get(type, {"$ref": f"#/$defs/{type}"})


def object_schema(record: Record) -> Schema:
    def described(field: Field) -> Schema:
        notes = {"description": field.doc or None, "default": field.default}
        return schema_of(field.type) | {
            key: note for key, note in notes.items() if note is not None
        }

    return {
        "description": record.doc,
        "type": "object",
        "properties": {field.name: described(field) for field in record.flat_fields},
        "required": [field.name for field in record.flat_fields if not field.absent],
        "additionalProperties": not record.strict,
    }
