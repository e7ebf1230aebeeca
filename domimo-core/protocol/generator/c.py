"""The C ABI's constants and flat structs, in Rust. cbindgen makes the header from them."""

from collections.abc import Iterator

from .layout import (
    SLOTS,
    Slot,
    count_name,
    event_fields,
    in_order,
    shared_slots,
    slot_name,
    slots_of,
    struct_name,
)
from .model import Enum, Field, Protocol, Record, pascal
from .output import Piece, comment, lines, paragraphs, rust_file
from .rust import core_names

# By type: a slot's value from a reference to the core's, and the core's value from a slot's.
TO_C = {
    **dict.fromkeys(["number", "count", "integer", "big_number", "float"], "*{}"),
    **dict.fromkeys(["seat", "card_id", "placement_id"], "{}.0"),
    "size": "u32::try_from(*{}).unwrap_or(DOMIMO_NONE)",
    "flag": "u32::from(*{})",
    "text": "store.text({})",
    "Card": "store.card({})",
}
FROM_C = {
    "seat": "Seat({})",
    "card_id": "CardId({})",
    "placement_id": "PlacementId({})",
    "flag": "{} != 0",
    "text": "unsafe {{ {}.read() }}?",
}
IMPORTS = ["std::ptr", "std::ffi::CStr", "domimo_core::EventKind", "domimo_core::Rules"]
IMPORTS += [f"crate::boundary::{name}" for name in ["Outcome", "list"]]
IMPORTS += [f"crate::constants::{name}" for name in ["Constant", "DOMIMO_NONE", "unknown_constant"]]
IMPORTS += ["crate::card::domimo_card", "crate::sized::Growable", "crate::status::domimo_status"]
IMPORTS += ["crate::store::Store", "crate::text::domimo_str"]
UNIFORM = '#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]\n'


def generate(protocol: Protocol) -> Iterator[Piece]:
    def file(name: str, about: str, *items: str) -> Piece:
        imports = IMPORTS + [f"domimo_core::{name}" for name in core_names(protocol)]
        return rust_file(
            f"domimo-ffi/src/generated/{name}.rs", about, paragraphs(items), imports, UNIFORM
        )

    layouts = protocol.layouts
    records = (
        (input_record if record.input else plain_record)(record, layouts)
        for record in protocol.records_for("c")
    )
    yield file("enums", "The constants of each enum.", *map(constants, protocol.enums))
    yield file("rules", "House rules.", rules(protocol.rules, layouts))
    yield file("commands", "The one struct of every command.", commands(protocol.commands, layouts))
    yield file("events", "The one struct of every event.", events(protocol.events, layouts))
    yield file("statuses", "The status of each error.", statuses(protocol.errors))
    yield file("errors", "The one struct of every error.", errors(protocol.errors, layouts))
    yield file("records", "Plain records.", *records)


def constants(enum: Enum) -> str:
    declared = lines(
        f"{comment(f'{enum.name}: {doc}')}\npub const {enum.constant(name)}: u32 = {enum.number(name)};"
        for name, doc in enum.values.items()
    )
    values = ", ".join(f"({enum.constant(name)}, Self::{pascal(name)})" for name in enum.values)
    return f"{declared}\n\nimpl Constant for {enum.name} {{ const VALUES: &[(u32, Self)] = &[{values}]; }}"


def c_doc(field: Field) -> str:
    doc = f"{field.doc} A flag." if field.type == "flag" else field.doc
    if field.enum:
        return f"{doc} A {field.enum.constant('*')}{', or 0 if there is none' * field.optional}."
    if field.optional and not field.guard:
        pointer = "NULL" if field.is_list or field.item not in SLOTS else "DOMIMO_NONE"
        none = {"text?": "`data` is NULL", "float?": "It is -1"}.get(field.type, f"It is {pointer}")
        return f"{doc} {none} if there is none."
    return doc


def variant_constant(record: Record, prefix: str, fields: list[Field], type: str = "u32") -> str:
    described = (comment(f"`{slot_name(field)}`: {c_doc(field)}", "///   ") for field in fields)
    declaration = f"pub const {prefix}{record.name.upper()}: {type} = {record.number};"
    return lines([comment(record.doc), *described, declaration])


def struct(
    name: str, doc: str, slots: list[Slot], layouts: dict[str, str], defaults: str = ""
) -> str:
    first, later = in_order(slots, layouts.get(name, ""))

    def rust(slot: Slot) -> str:
        return "r#type" if slot.name == "type" else slot.name

    fields = lines(f"{comment(slot.doc)}\npub {rust(slot)}: {slot.type}," for slot in first + later)
    blanks = ", ".join(f"{rust(slot)}: {slot.blank}" for slot in first + later)
    first_size = (
        f"const FIRST_SIZE: usize = std::mem::offset_of!(Self, {later[0].name});" if later else ""
    )
    return f"""{comment(doc)}
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct {name} {{
            /// The size of this struct.
            pub size: u32,
            {fields}
        }}

        unsafe impl Growable for {name} {{ {first_size} {defaults} }}

        impl {name} {{
            pub(crate) fn blank() -> Self {{ Self {{ size: Self::SIZE, {blanks} }} }}
        }}"""


def to_c(field: Field, value: str) -> str:
    if field.enum:
        return f"{value}.to_c()"
    nested = (
        f"{{{{ let record = {struct_name(field.item)}::new({{}}, store); store.one(record) }}}}"
    )
    return (
        TO_C.get(field.item, nested)
        .format(value)
        .replace(f"*{value}", value[2:-1] if field.parent else f"*{value}")
    )


def assignments(fields: list[Field]) -> str:
    """Statements that set the slots of `flat` from the fields, which are bound to their names."""
    statements = []
    for field in fields:
        slot, value = f"flat.{slot_name(field)}", field.variable
        if field.is_list:
            # Lists that share a count may have come from the network with two lengths.
            twins = [f.name for f in fields if f.is_list and count_name(f) == count_name(field)]
            length = f"{twins[0]}.len()" + "".join(f".min({twin}.len())" for twin in twins[1:])
            statement = (
                f"let items = Vec::from_iter({value}.iter().map(|item| {to_c(field, 'item')}));"
            )
            statement += f"{slot} = store.list(items.into_iter());"
            statement += f"flat.{count_name(field)} = {length} as u32;" * (field.name == twins[-1])
        else:
            statement = f"{slot} = {to_c(field, value)};"
        statement += "flat.guarded = 1;" * field.guard
        statements.append(
            f"if let Some({value}) = {value} {{ {statement} }}" if field.optional else statement
        )
    return "".join(statements)


def arm(enum: str, record: Record, fields: list[Field], prologue: str = "") -> str:
    if record.record:
        pattern, prologue = "(record)", prologue + record.bindings("record")
    else:
        pattern = f"{{ {''.join(f'{field.name}, ' for field in record.fields)} .. }}"
    return f"{enum}::{record.title}{pattern} => {{ {prologue} {assignments(fields)} }}"


def from_c(field: Field, path: str = "") -> str:
    slot = f"self.{slot_name(field)}"
    convert = FROM_C.get(field.item, "{}")
    if field.enum:
        return f'{field.item}::from_c({slot}, "{path}{field.name}")?'
    if field.type == "cell":
        return "Cell::new(self.x, self.y)"
    if field.is_list:
        items = f"unsafe {{ list({slot}, self.{count_name(field)}) }}?"
        return f"{items}.iter().map(|&item| {convert.format('item')})"
    if field.type == "float?":
        return f"({slot} != -1.0).then_some({slot})"
    if field.optional and not field.guard:
        return f"({slot} != DOMIMO_NONE).then_some({convert.format(slot)})"
    return convert.format(slot)


def own_slots(record: Record) -> list[Slot]:
    absent = {"text?": "domimo_str::ABSENT", "float?": "-1.0"}
    return [
        Slot(slot.name, slot.type, absent.get(field.type, slot.blank), slot.doc)
        for field in record.flat_fields
        for slot in slots_of(field, c_doc(field))
    ]


def rules(record: Record, layouts: dict[str, str]) -> str:
    defaults = "fn defaults() -> Self { Self::new(&Rules::default()) }"
    doc = f"{record.doc} Start from domimo_rules_default."
    return f"""{struct("domimo_rules", doc, own_slots(record), layouts, defaults)}

        impl domimo_rules {{
            pub(crate) fn new(rules: &Rules) -> Self {{
                let mut flat = Self::blank();
                {record.bindings("rules")} {assignments(record.fields)}
                flat
            }}

            pub(crate) fn to_rules(self) -> Outcome<Rules> {{
                let mut rules = Rules::default();
                {"".join(f"rules.{f.name} = {from_c(f, 'rules.')};" for f in record.fields)}
                Ok(rules)
            }}
        }}"""


def input_record(record: Record, layouts: dict[str, str]) -> str:
    name, core = struct_name(record.name), record.name
    defaults = f"fn defaults() -> Self {{ Self::new(&{core}::default(), &mut Store::default()) }}"
    doc = f"{record.doc} Start from {name}_default."
    return f"""{struct(name, doc, own_slots(record), layouts, defaults)}

        impl {name} {{
            pub(crate) fn new(record: &{core}, store: &mut Store) -> Self {{
                let mut flat = Self::blank();
                {record.bindings("record")} {assignments(record.fields)}
                flat
            }}

            pub(crate) fn to_core(self) -> {core} {{
                let mut record = {core}::default();
                {"".join(f"record.{f.name} = {from_c(f)};" for f in record.fields)}
                record
            }}
        }}"""


def plain_record(record: Record, layouts: dict[str, str]) -> str:
    name, slots, json = struct_name(record.name), own_slots(record), ""
    if "rust" not in record.by_hand:
        slots.insert(
            0, Slot("json", "domimo_str", "domimo_str::EMPTY", "The whole record as JSON.")
        )
        json = "flat.json = store.text(&record.to_json());"
    return f"""{struct(name, record.doc, slots, layouts)}

        impl {name} {{
            pub(crate) fn new(record: &{record.name}, store: &mut Store) -> Self {{
                let mut flat = Self::blank();
                {json} {record.bindings("record")} {assignments(record.flat_fields)}
                flat
            }}
        }}"""


def read_command(command: Record) -> str:
    constant = f"DOMIMO_COMMAND_{command.name.upper()}"
    plain = ", ".join(from_c(field) for field in command.fields if not field.guard)
    arms = f"{constant} => Command::{command.name}({plain}),"
    if command.guard:
        guarded = f"Command::{command.name}_guarded({', '.join(map(from_c, command.fields))})"
        return f"{constant} if self.guarded != 0 => {guarded},\n{arms}"
    return arms


def commands(commands: list[Record], layouts: dict[str, str]) -> str:
    slots = shared_slots({command.name: command.flat_fields for command in commands})
    slots = [Slot(s.name, s.type, s.blank.replace("DOMIMO_NONE", "0"), s.doc) for s in slots]
    slots.append(Slot("type", "u32", "0", "A DOMIMO_COMMAND_*."))
    slots.append(
        Slot(
            "guarded",
            "u32",
            "0",
            "A flag: refuse the command as stale unless its guard still holds.",
        )
    )
    doc = (
        "What a player or the host asks of a game. Fields that its type does not name are ignored "
        "going in, and zero or empty coming out."
    )
    arms = lines(
        arm("Command", each, each.flat_fields, f"flat.r#type = DOMIMO_COMMAND_{each.name.upper()};")
        for each in commands
    )
    return f"""{lines(variant_constant(each, "DOMIMO_COMMAND_", each.flat_fields) for each in commands)}

        {struct("domimo_command", doc, slots, layouts)}

        impl domimo_command {{
            pub(crate) fn new(command: &Command, store: &mut Store) -> Self {{
                let mut flat = Self::blank();
                match command {{ {arms} _ => {{}} }}
                flat
            }}

            pub(crate) unsafe fn to_command(self) -> Outcome<Command> {{
                Ok(match self.r#type {{
                    {lines(map(read_command, commands))}
                    other => return Err(unknown_constant(other, "type").into()),
                }})
            }}
        }}"""


def events(events: list[Record], layouts: dict[str, str]) -> str:
    slots = shared_slots({event.name: event_fields(event) for event in events})
    slots.append(Slot("type", "u32", "DOMIMO_EVENT_UNKNOWN", "A DOMIMO_EVENT_*."))
    slots.append(
        Slot(
            "seq",
            "u32",
            "0",
            "Its place in the game's log, from 0, which is the same for every viewer.",
        )
    )
    slots.append(Slot("name", *SLOTS["text"], 'The type\'s name in JSON, such as "card_placed".'))
    doc = (
        "Something that happened. A field that its type does not name is DOMIMO_NONE, empty or "
        "NULL; for `x`, `y`, flags and counts it is 0."
    )
    arms = lines(
        arm(
            "EventKind",
            each,
            event_fields(each),
            f"flat.r#type = DOMIMO_EVENT_{each.name.upper()};",
        )
        for each in events
    )
    return f"""/// An event from a later release. It has only `seq` and `name`, and a view can follow it.
        pub const DOMIMO_EVENT_UNKNOWN: u32 = 0;
        {lines(variant_constant(each, "DOMIMO_EVENT_", event_fields(each)) for each in events)}

        {struct("domimo_event", doc, slots, layouts)}

        impl domimo_event {{
            pub(crate) fn new(event: &Event, store: &mut Store) -> Self {{
                let mut flat = Self {{ seq: event.seq(), name: store.text(event.kind().name()), ..Self::blank() }};
                match event.kind() {{ {arms} _ => {{}} }}
                flat
            }}
        }}"""


def statuses(errors: list[Record]) -> str:
    codes = ", ".join(f'(DOMIMO_{error.name.upper()}, c"{error.name}")' for error in errors)
    return f"""{lines(variant_constant(each, "DOMIMO_", each.flat_fields, "domimo_status") for each in errors)}

        pub(crate) const CODES: &[(domimo_status, &CStr)] = &[{codes}];"""


def errors(errors: list[Record], layouts: dict[str, str]) -> str:
    texts = {
        "code": 'The stable code, such as "same_family", even one that this release does not know.',
        "message": "A sentence for a player, in English.",
        "message_fr": "The same in French.",
        "field": 'Bad input: the path to the faulty value, such as "deck.cards[3].text", if there is one.',
    }
    slots = shared_slots({error.name: error.flat_fields for error in errors})
    slots += [Slot(name, *SLOTS["text"], doc) for name, doc in texts.items()]
    slots.append(Slot("status", "domimo_status", "0", "What the call returned."))
    slots.append(
        Slot(
            "line",
            *SLOTS["number"],
            "Bad input: the faulty line of a file, from 1, if there is one.",
        )
    )
    doc = (
        "An error's code, messages and data. A field that does not apply is DOMIMO_NONE, empty or "
        "NULL; for `x`, `y`, `format` and the constants it is 0."
    )
    arms = lines(arm("Error", error, error.flat_fields) for error in errors if error.fields)
    return f"""{struct("domimo_error_info", doc, slots, layouts)}

        impl domimo_error_info {{
            /// The error's data, without its code, its messages or its place.
            pub(crate) fn with_data(error: &Error, store: &mut Store) -> Self {{
                let mut flat = Self::blank();
                match error {{ {arms} _ => {{}} }}
                flat
            }}
        }}"""
