"""Where each field goes in C's flat structs. The C and the C# generators both follow it."""

from dataclasses import dataclass, replace

from .model import Field, Record, snake

# By type: a slot's type in Rust, and what it holds when it does not apply.
NONE = ("u32", "DOMIMO_NONE")
SLOTS = {
    **dict.fromkeys(["number", "size", "seat", "card_id", "placement_id"], NONE),
    **dict.fromkeys(["count", "flag"], ("u32", "0")),
    "integer": ("i32", "0"),
    "big_number": ("u64", "0"),
    "float": ("f64", "0.0"),
    "text": ("domimo_str", "domimo_str::EMPTY"),
}


@dataclass(frozen=True)
class Slot:
    name: str
    type: str
    blank: str
    doc: str


def struct_name(record: str) -> str:
    return f"domimo_{snake(record)}"


def slot_name(field: Field) -> str:
    return field.c or field.name


def count_name(field: Field) -> str:
    return field.c_count or f"{slot_name(field).removesuffix('s')}_count"


def event_fields(event: Record) -> list[Field]:
    """A placement that has just been laid is not covered, and its line goes in `cards`."""
    if not event.record:
        return event.flat_fields
    fields = [replace(f, csharp="") for f in event.flat_fields if f.name != "covered"]
    return [replace(field, c="cards") if field.name == "linked" else field for field in fields]


def slots_of(field: Field, doc: str) -> list[Slot]:
    pointer = (f"*const {struct_name(field.item)}", "ptr::null()")
    type, blank = ("u32", "0") if field.enum else SLOTS.get(field.item, pointer)
    if not field.is_list:
        return [Slot(slot_name(field), type, blank, doc)]
    count = Slot(count_name(field), "u32", "0", f"The length of `{slot_name(field)}`.")
    return [Slot(slot_name(field), f"*const {type}", "ptr::null()", doc), count]


def shared_slots(variants: dict[str, list[Field]]) -> list[Slot]:
    """The slots of one struct that serves several commands, events or errors."""
    users: dict[str, list[str]] = {}
    for name, fields in variants.items():
        for field in fields:
            users.setdefault(slot_name(field), []).append(name)
    slots: dict[str, Slot] = {}
    for field in (field for fields in variants.values() for field in fields):
        for slot in slots_of(field, f"For {', '.join(users[slot_name(field)])}."):
            if slots.setdefault(slot.name, slot).type != slot.type:
                raise SystemExit(f'protocol.toml: two types share `{slot.name}`. Give one c = "…".')
            slots[slot.name] = slot
    return list(slots.values())


def in_order(slots: list[Slot], layout: str) -> tuple[list[Slot], list[Slot]]:
    """The slots of the struct's first release, and the later ones. The later ones start past any
    padding, in which an older caller may have left anything."""
    if not layout:
        return slots, []
    by_name = {slot.name: slot for slot in slots}
    first = [by_name.pop(name) for name in layout.split()]
    later = list(by_name.values())
    narrow = ("u32", "i32", "domimo_status")
    last_wide = max((i for i, slot in enumerate(first) if slot.type not in narrow), default=None)
    if later and last_wide is not None and (len(first) - 1 - last_wide) % 2:
        later.insert(0, Slot("padding", "u32", "0", "Ignored."))
    return first, later
