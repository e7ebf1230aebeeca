"""protocol.toml, as objects. A key that is misspelt or missing stops the generator."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import tomli


def pascal(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in name.split("_"))


def snake(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip(
        "_"
    )


@dataclass(frozen=True)
class Enum:
    name: str
    doc: str
    values: dict[str, str]
    first: int = 1
    module: str = "names"
    c: str = ""
    csharp: str = ""
    godot: str = ""

    def constant(self, value: str) -> str:
        return f"DOMIMO_{self.c or snake(self.name)}_{value}".upper()

    def number(self, value: str) -> int:
        return self.first + list(self.values).index(value)


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    doc: str
    enum: Enum | None = None
    default: bool | int | float | str | None = None
    most: str = ""
    guard: bool = False
    absent: bool = False
    format: int = 1
    rust: str = ""
    c: str = ""
    c_count: str = ""
    csharp: str = ""
    # For `x` and `y`: the field that holds the cell in Rust.
    parent: str = ""

    @property
    def optional(self) -> bool:
        return self.type.endswith("?")

    @property
    def is_list(self) -> bool:
        return self.type.startswith("[")

    @property
    def item(self) -> str:
        """The type without its list and its option."""
        return self.type.strip("[]?")

    @property
    def required(self) -> bool:
        """Whether an input must give it."""
        return not self.optional and self.default is None

    @property
    def variable(self) -> str:
        """A Rust reference to its value, where its record's fields are bound to their names."""
        return f"(&{self.parent}.{self.name})" if self.parent else self.name


@dataclass(frozen=True)
class Record:
    """A command, an event, an error, the house rules, a plain record or a wire form."""

    name: str
    doc: str
    fields: list[Field]
    number: int = 0
    format: int = 1
    secrets: dict[str, str] = field(default_factory=dict)
    record: str = ""
    detail: bool = False
    strict: bool = False
    input: bool = False
    module: str = ""
    godot: str = ""
    by_hand: list[str] = field(default_factory=list)
    python_stubs: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return pascal(self.name)

    @property
    def flat_fields(self) -> list[Field]:
        """The fields as every language but Rust has them, with a cell as `x` and `y`."""
        return [part for whole in self.fields for part in _parts(whole)]

    @property
    def guard(self) -> Field | None:
        return next((each for each in self.fields if each.guard), None)

    def bindings(self, value: str) -> str:
        """Rust statements that bind each field's name to a reference into `value`."""
        call = "()" if self.record or "rust" in self.by_hand else ""
        return "".join(f"let {f.name} = &{value}.{f.rust or f.name}{call};" for f in self.fields)


def _parts(whole: Field) -> list[Field]:
    if whole.type != "cell":
        return [whole]
    axes = {"x": "column", "y": "row"}
    return [
        Field(name, "integer", f"{whole.doc} This is its {axis}.", parent=whole.name)
        for name, axis in axes.items()
    ]


@dataclass(frozen=True)
class Protocol:
    enums: list[Enum]
    rules: Record
    commands: list[Record]
    events: list[Record]
    errors: list[Record]
    records: list[Record]
    forms: list[Record]
    layouts: dict[str, str]

    def records_for(self, target: str) -> list[Record]:
        return [record for record in self.records if target not in record.by_hand]


def read_protocol() -> Protocol:
    source = tomli.loads((Path(__file__).parents[1] / "protocol.toml").read_text("utf-8"))
    enums = {name: Enum(name, **keys) for name, keys in source["enums"].items()}

    def record(name: str, keys: dict[str, Any]) -> Record:
        owner = source["records"][keys["record"]] if "record" in keys else keys
        fields = [Field(name, **keys) for name, keys in owner.get("fields", {}).items()]
        secrets = keys.get("secrets", {})
        fields = [
            replace(f, enum=enums.get(f.item), absent=f.absent or f.guard or f.name in secrets)
            for f in fields
        ]
        return Record(name, **{**keys, "fields": fields})

    def section(name: str) -> list[Record]:
        records = [record(*entry) for entry in source[name].items()]
        numbers = [each.number for each in records if each.number]
        if name in ("commands", "events", "errors") and len(set(numbers)) < len(records):
            raise SystemExit(f"protocol.toml: each of the {name} needs a number of its own.")
        return records

    for name, keys in source["events"].items():
        if "secrets" not in keys:
            raise SystemExit(
                f"protocol.toml: {name} must list its secrets, or say `secrets = {{}}`."
            )
    return Protocol(
        enums=list(enums.values()),
        rules=record("Rules", source["rules"]),
        commands=section("commands"),
        events=section("events"),
        errors=section("errors"),
        records=section("records"),
        forms=section("forms"),
        layouts=source["layouts"],
    )
