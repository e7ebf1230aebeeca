"""The core's types, with their JSON."""

from collections.abc import Iterator

from .model import Enum, Field, Protocol, Record, pascal
from .output import Piece, comment, lines, paragraphs, rust_file

# By type: its name in Rust, and the function that reads it from JSON.
TYPES = {
    "number": ("u32", "Json::integer"),
    "count": ("u32", "Json::integer"),
    "integer": ("i32", "Json::integer"),
    "big_number": ("u64", "Json::integer"),
    "size": ("usize", "Json::integer"),
    "float": ("f64", "Json::float"),
    "flag": ("bool", "Json::boolean"),
    "text": ("String", "Json::string"),
    "seat": ("Seat", "Seat::read"),
    "card_id": ("CardId", "CardId::read"),
    "placement_id": ("PlacementId", "PlacementId::read"),
    "cell": ("Cell", ""),
    "Card": ("Card", "Card::read_alone"),
    "View": ("View", "|view| View::from_json(view.text())"),
    "Event": ("Event", "|event| Event::from_json(event.text())"),
}
IMPORTS = ["alloc::boxed::Box", "alloc::string::String", "alloc::vec::Vec", "serde::Serialize"]
IMPORTS += ["serde::ser::SerializeMap", "crate::json::Fields", "crate::json::Json"]
IMPORTS += ["crate::names::named_enum"]
CORE_NAMES = "Card CardId Cell Command Detail Error Event Language PlacementId Result Seat View"
FROM_JSON = "/// # Errors\n///\n/// `invalid_input`, naming the field, for anything else."


def core_names(protocol: Protocol) -> list[str]:
    records = [record.name for record in protocol.records]
    return sorted({*CORE_NAMES.split(), *(enum.name for enum in protocol.enums), *records})


def generate(protocol: Protocol) -> Iterator[Piece]:
    def file(path: str, about: str, code: str) -> Piece:
        imports = IMPORTS + [f"crate::{name}" for name in [*core_names(protocol), "limits"]]
        return rust_file(f"domimo-core/src/{path}.rs", about, code, imports)

    modules: dict[str, list[str]] = {}
    for enum in protocol.enums:
        modules.setdefault(enum.module, []).append(named_enum(enum))
    for record in protocol.records_for("rust"):
        write = input_record if record.input else plain_record
        modules.setdefault(record.module, []).append(write(record))
    for module, items in modules.items():
        yield file(f"{module}/generated", "Enums and plain records.", paragraphs(items))
    yield file("protocol/rules", "House rules.", rules(protocol.rules))
    yield file("protocol/command", "Commands.", commands(protocol.commands))
    yield file("protocol/event_kind", "What can happen.", events(protocol.events))
    yield file("error/codes", "The errors, with their codes and data.", errors(protocol.errors))
    exports = sorted(enum.name for enum in protocol.enums if enum.module == "names")
    yield Piece(
        "domimo-core/src/lib.rs", f"pub use names::generated::{{{', '.join(exports)}}};", "enums"
    )


def item_type(field: Field) -> str:
    return TYPES.get(field.item, (field.item,))[0]


def type_of(field: Field) -> str:
    item = item_type(field)
    if field.optional:
        return f"Option<Vec<{item}>>" if field.is_list else f"Option<{item}>"
    return f"Box<[{item}]>" if field.is_list else item


def literal(field: Field) -> str:
    """The field's default."""
    if field.default is None:
        return "None"
    if field.enum:
        return f"{field.item}::{pascal(str(field.default))}"
    value = "String::new()" if field.default == "" else str(field.default).lower()
    return f"Some({value})" if field.optional else value


def read(field: Field, readers: dict[str, str] | None = None) -> str:
    """`name: value`, taken from `fields`. `readers` replaces those of some types."""
    if field.type == "cell":
        return f"{field.name}: Cell::read(fields)?"
    reader = "Json::name" if field.enum else TYPES.get(field.item, ("", f"{field.item}::read"))[1]
    reader = (readers or {}).get(field.item, reader)
    if field.is_list:
        reader = f"|list| list.list(limits::{field.most}, {reader})"
    value = f'fields.{"required" if field.required else "optional"}("{field.name}", {reader})?'
    if field.default == "":
        value += ".unwrap_or_default()"
    elif field.default is not None:
        value += f".unwrap_or({literal(field)})"
    elif field.is_list and field.required:
        value += ".into()"
    return f"{field.name}: {value}"


def read_all(record: Record, readers: dict[str, str] | None = None) -> str:
    return f"{{ {', '.join(read(field, readers) for field in record.fields)} }}"


def declare(field: Field, visibility: str = "", serialized: bool = True) -> str:
    attribute = ""
    if serialized and field.type == "cell":
        attribute = "#[serde(flatten)]"
    elif serialized and field.type == "[Event]":
        attribute = '#[serde(serialize_with = "Event::write_list")]'
    elif serialized and field.format > 1:
        attribute = f'#[serde(skip_serializing_if = "is_default_{field.name}")]'
    elif serialized and field.absent:
        attribute = '#[serde(skip_serializing_if = "Option::is_none")]'
    return f"{comment(field.doc)}\n{attribute} {visibility} {field.name}: {type_of(field)},"


def variant(record: Record) -> str:
    if record.record:
        return f"{comment(record.doc)}\n{record.title}({record.record}),"
    fields = lines(map(declare, record.fields))
    return f"{comment(record.doc)}\n#[non_exhaustive] {record.title} {{\n{fields}\n}},"


def names(records: list[Record]) -> str:
    return lines(f'Self::{record.title} {{ .. }} => "{record.name}",' for record in records)


def quoted(fields: list[Field] | list[Record]) -> str:
    return "&[" + ", ".join(f'"{field.name}"' for field in fields) + "]"


def named_enum(enum: Enum) -> str:
    values = lines(
        f'{comment(doc, "        /// ")}\n        {pascal(name)} = "{name}",'
        for name, doc in enum.values.items()
    )
    head = f"{comment(enum.doc, '    /// ')}\n    pub enum {enum.name}"
    return f"named_enum! {{\n{head} {{\n{values}\n    }}\n}}"


def plain_record(record: Record) -> str:
    return f"""{comment(record.doc)}
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[non_exhaustive]
        pub struct {record.name} {{ {lines(declare(field, "pub") for field in record.fields)} }}

        impl {record.name} {{
            /// The record as a JSON object with the same fields.
            pub fn to_json(&self) -> String {{ crate::json::write(self) }}

            /// Reads what `to_json` wrote, in this release or a later one.
            ///
            {FROM_JSON}
            pub fn from_json(text: &str) -> Result<Self> {{ Self::read(Json::parse(text)?) }}

            pub(crate) fn read(json: Json<'_>) -> Result<Self> {{
                let fields = &mut json.fields()?;
                Ok(Self {read_all(record)})
            }}
        }}"""


def input_record(record: Record) -> str:
    def given(field: Field) -> str:
        if not field.optional:
            return read(field)
        reader = TYPES[field.item][1]
        return (
            f'{field.name}: fields.nullable("{field.name}", {reader})?.unwrap_or({literal(field)})'
        )

    return f"""{comment(record.doc)}
        #[derive(Clone, Copy, Debug, PartialEq, Serialize)]
        #[non_exhaustive]
        pub struct {record.name} {{ {lines(declare(field, "pub") for field in record.fields)} }}

        impl Default for {record.name} {{
            fn default() -> Self {{
                Self {{ {", ".join(f"{field.name}: {literal(field)}" for field in record.fields)} }}
            }}
        }}

        impl {record.name} {{
            /// The record as a JSON object with the same fields.
            pub fn to_json(&self) -> String {{ crate::json::write(self) }}

            /// Reads such an object, in which a field that is left out has its default.
            ///
            {FROM_JSON}
            pub fn from_json(text: &str) -> Result<Self> {{
                Self::read_fields(&mut Json::parse(text)?.strict_fields({quoted(record.fields)})?)
            }}

            /// Inside another record, which a later release may have written.
            pub(crate) fn read(json: Json<'_>) -> Result<Self> {{
                Self::read_fields(&mut json.fields()?)
            }}

            fn read_fields(fields: &mut Fields<'_>) -> Result<Self> {{
                Ok(Self {{ {", ".join(map(given, record.fields))} }})
            }}
        }}"""


def rules(record: Record) -> str:
    later = [field for field in record.fields if field.format > 1]
    tests = paragraphs(
        f"fn is_default_{f.name}(rule: &{type_of(f)}) -> bool {{ *rule == Rules::default().{f.name} }}"
        for f in later
    )
    formats = "".join(
        f"if !is_default_{field.name}(&self.{field.name}) {{ return {field.format}; }}"
        for field in sorted(later, key=lambda field: -field.format)
    )
    return f"""{comment(record.doc)}
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
        #[non_exhaustive]
        pub struct Rules {{ {lines(declare(field, "pub") for field in record.fields)} }}

        impl Default for Rules {{
            fn default() -> Self {{
                Self {{ {", ".join(f"{field.name}: {literal(field)}" for field in record.fields)} }}
            }}
        }}

        impl Rules {{
            /// Reads a setup's `rules` object.
            ///
            /// # Errors
            ///
            /// `invalid_input` for an unknown option or a wrong type. Ranges are checked by
            /// [`Game::new`](crate::Game::new).
            pub fn from_json(text: &str) -> Result<Self> {{ Self::read(Json::parse(text)?) }}

            pub(crate) fn read(json: Json<'_>) -> Result<Self> {{
                Self::read_fields(&mut json.strict_fields({quoted(record.fields)})?)
            }}

            pub(crate) fn read_fields(fields: &mut Fields<'_>) -> Result<Self> {{
                Ok(Self {read_all(record, {"number": "Json::setting"})})
            }}

            /// The oldest save format that can hold these rules.
            pub(crate) fn format(&self) -> u64 {{ {formats} 1 }}
        }}

        {tests}

        crate::json::deserialize_as_json!(Rules);"""


def constructor(command: Record, guarded: bool) -> str:
    parameters, values = [], []
    for field in command.fields:
        item = item_type(field)
        if field.guard and not guarded:
            values.append(f"{field.name}: None")
            continue
        if field.is_list:
            given, value = (
                f"impl IntoIterator<Item = {item}>",
                f"{field.name}.into_iter().collect()",
            )
        elif field.type == "text":
            given, value = "impl Into<String>", f"{field.name}.into()"
        else:
            given, value = item if field.guard else type_of(field), field.name
        parameters.append(f"{field.name}: {given}")
        value = f"Some({value})" if field.guard else value
        values.append(value if value == field.name else f"{field.name}: {value}")
    const = "" if "impl " in "".join(parameters) else "const"
    doc = f"Like [`Command::{command.name}`], with its guard." if guarded else command.doc
    return f"""{comment(doc)}
        pub {const} fn {command.name}{"_guarded" * guarded}({", ".join(parameters)}) -> Self {{
            Self::{command.title} {{ {", ".join(values)} }}
        }}"""


def commands(commands: list[Record]) -> str:
    constructors = paragraphs(
        constructor(command, guarded)
        for command in commands
        for guarded in ([False, True] if command.guard else [False])
    )
    readers = lines(
        f'"{command.name}" => {{ fields.allow_only({quoted(command.flat_fields)})?;'
        f"Ok(Self::{command.title} {read_all(command)}) }}"
        for command in commands
    )
    formats = lines(f"Self::{command.title} {{ .. }} => {command.format}," for command in commands)
    return f"""/// Something that a player or the host asks of a game. Who asks is an argument of
        /// [`Game::apply`](crate::Game::apply), so a server can pass a client's command on untouched.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
        #[serde(tag = "type", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Command {{ {paragraphs(map(variant, commands))} }}

        impl Command {{
            /// The latest save format that a command needs.
            pub(crate) const LATEST_FORMAT: u64 = {max(command.format for command in commands)};

            {constructors}

            /// The command's `type` in JSON, such as `"place_card"`.
            pub fn name(&self) -> &'static str {{ match self {{ {names(commands)} }} }}

            /// Reads an object such as `{{"type": "challenge", "placement": 3}}`.
            ///
            {FROM_JSON}
            pub fn from_json(text: &str) -> Result<Self> {{ Self::read(Json::parse(text)?) }}

            /// The command as [`Command::from_json`] reads it.
            pub fn to_json(&self) -> String {{ crate::json::write(self) }}

            /// The oldest save format that can hold the command.
            pub(crate) fn format(&self) -> u64 {{ match self {{ {formats} }} }}

            pub(crate) fn read(json: Json<'_>) -> Result<Self> {{
                let fields = &mut json.fields()?;
                match &*fields.required("type", Json::string)? {{
                    {readers}
                    other => Err(Error::unknown_name(other, {quoted(commands)}).at_field("type")),
                }}
            }}
        }}

        crate::json::deserialize_as_json!(Command);"""


def hide_secrets(event: Record) -> str:
    return lines(
        f"if let Self::{event.title} {{ {owner}, {secret}, .. }} = self "
        f"&& viewer != Some(*{owner}) {{ *{secret} = None; }}"
        for secret, owner in event.secrets.items()
    )


def reanalyse(event: Record) -> str:
    if event.record:
        return f"Self::{event.title}(record) => *record = record.read_in(language),"
    cards = [field for field in event.fields if field.item == "Card"]
    steps = "".join(
        f"for card in {f.name}.iter_mut(){'.flatten()' * (f.is_list and f.optional)} "
        "{ *card = card.read_in(language); }"
        if f.is_list or f.optional
        else f"*{f.name} = {f.name}.read_in(language);"
        for f in cards
    )
    return f"Self::{event.title} {{ {''.join(f'{f.name}, ' for f in cards)} .. }} => {{ {steps} }}"


def events(events: list[Record]) -> str:
    readers = lines(
        f'"{event.name}" => Self::{event.title}'
        + (
            f"({event.record}::read(fields, &Language::default())?),"
            if event.record
            else f"{read_all(event)},"
        )
        for event in events
    )
    return f"""/// What happened.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(tag = "type", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum EventKind {{
            {paragraphs(map(variant, events))}

            /// An event from a later release, read by [`Event::from_json`](crate::Event::from_json)
            /// and passed on whole.
            #[serde(skip)]
            #[non_exhaustive]
            Unknown {{
                /// Its `type`.
                name: Box<str>,
                /// The JSON that it came as.
                json: Box<str>,
            }},
        }}

        impl EventKind {{
            /// The event's `type` in JSON, such as `"card_placed"`.
            pub fn name(&self) -> &str {{
                match self {{ {names(events)} Self::Unknown {{ name, .. }} => name }}
            }}

            /// Takes out what `viewer` may not see.
            pub(super) fn hide_from(&mut self, viewer: Option<Seat>) {{
                {lines(hide_secrets(event) for event in events if event.secrets)}
            }}

            /// Analyses the event's words in `language`, which an event read from JSON does not know.
            pub(crate) fn read_in(mut self, language: &Language) -> Self {{
                match &mut self {{ {lines(map(reanalyse, events))} Self::Unknown {{ .. }} => {{}} }}
                self
            }}

            /// `None` for a type that this release does not know.
            pub(super) fn read(name: &str, fields: &mut Fields<'_>) -> Result<Option<Self>> {{
                Ok(Some(match name {{ {readers} _ => return Ok(None) }}))
            }}
        }}"""


def error_variant(error: Record) -> str:
    if not error.fields:
        return f"{comment(error.doc)}\n{error.title}{'(Detail)' * error.detail},"
    fields = [
        *error.fields,
        *[Field("detail", "Detail", "What is wrong, and where.")] * error.detail,
    ]
    declared = lines(declare(field, serialized=False) for field in fields)
    return f"{comment(error.doc)}\n#[non_exhaustive] {error.title} {{\n{declared}\n}},"


def read_error(error: Record) -> str:
    if not error.fields:
        return f'"{error.name}" => Self::{error.title}{"(detail.clone())" * error.detail},'
    fields = [read(field, {"text": "Json::printable"}) for field in error.fields]
    fields += ["detail: detail.clone()"] * error.detail
    return f'"{error.name}" => Self::{error.title} {{ {", ".join(fields)} }},'


def write_error(error: Record) -> str:
    bound = "".join(f"{field.name}, " for field in error.fields)
    entries = "".join(
        f'object.serialize_entry("{field.name}", {field.variable.strip("()")})?;'
        for field in error.flat_fields
    )
    return f"Self::{error.title} {{ {bound} .. }} => {{ {entries} }}"


def errors(errors: list[Record]) -> str:
    detailed = " | ".join(
        f"Self::{error.title}{' { detail, .. }' if error.fields else '(detail)'}"
        for error in errors
        if error.detail
    )
    return f"""/// A refused command or a bad input. Nothing has changed when one is returned.
        ///
        /// It displays in English; [`Error::message`] also speaks French. No error tells its receiver
        /// anything that their view does not.
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum Error {{
            {paragraphs(map(error_variant, errors))}

            /// An error from a later release, read by [`Error::from_json`] and passed on whole.
            #[non_exhaustive]
            Unknown {{
                /// Its code.
                code: String,
                /// Its messages.
                detail: Detail,
                /// The JSON that it came as.
                json: String,
            }},
        }}

        impl Error {{
            /// The stable code, such as `"same_family"`.
            pub fn code(&self) -> &str {{
                match self {{ {names(errors)} Self::Unknown {{ code, .. }} => code }}
            }}

            /// What is wrong with an input, and where; `None` for a refusal by the rules.
            pub fn detail(&self) -> Option<&Detail> {{
                match self {{ {detailed} | Self::Unknown {{ detail, .. }} => Some(detail), _ => None }}
            }}

            pub(super) fn detail_mut(&mut self) -> Option<&mut Detail> {{
                match self {{ {detailed} => Some(detail), _ => None }}
            }}

            /// `None` for a code that this release does not know.
            pub(super) fn read(code: &str, fields: &mut Fields<'_>, detail: &Detail) -> Result<Option<Self>> {{
                Ok(Some(match code {{ {lines(map(read_error, errors))} _ => return Ok(None) }}))
            }}

            pub(super) fn write_data<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {{
                match self {{ {lines(map(write_error, errors))} Self::Unknown {{ .. }} => {{}} }}
                Ok(())
            }}
        }}"""
