"""The Python classes, which are written in Rust, and their stubs."""

from collections.abc import Iterator

from .model import Field, Protocol, Record
from .output import Piece, comment, lines, paragraphs, rust_file

HINTS = {"flag": "bool", "text": "str", "float": "float"}
# The types that a command's constructor takes without going through JSON.
PLAIN = ("number", "count", "integer", "flag", "text", "seat", "card_id", "placement_id", "cell")
IMPORTS = ["pyo3::exceptions::PyAttributeError", "pyo3::types::PyDict"]
IMPORTS += ["crate::argument::Given", "crate::argument::plain", "crate::argument::plain_or"]
IMPORTS += ["crate::command::Command", "crate::command::read_arguments", "crate::event::Event"]
IMPORTS += ["crate::record::core_record", "crate::record::fields", "crate::convert::ToPython"]
IMPORTS += ["crate::record::read_keywords"]
PREAMBLE = '#![allow(unused_variables, reason = "every field is bound alike")]\n\n'
PREAMBLE += "use domimo_core as core;\nuse pyo3::prelude::*;"


def generate(protocol: Protocol) -> Iterator[Piece]:
    def file(name: str, about: str, *items: str) -> Piece:
        path = f"domimo-py/src/generated/{name}.rs"
        return rust_file(path, about, paragraphs(items), IMPORTS, PREAMBLE)

    records = [protocol.rules, *protocol.records_for("python")]
    conversions = [converts(e.name, "self.name().to_python(py)") for e in protocol.enums]
    conversions += [
        converts(r.name, f"Ok(Py::new(py, {r.name}(self.clone()))?.into_any())") for r in records
    ]
    yield file(
        "records",
        "Plain records.",
        *map(record_class, records),
        *(keyword_constructor(each) for each in records if takes_keywords(each)),
        *conversions,
        add_classes(records),
    )
    for base, variants in [("Command", protocol.commands), ("Event", protocol.events)]:
        classes = (variant_class(base, variant) for variant in variants)
        about = f"A class for each {base.lower()}, whose attributes are built when they are read."
        yield file(f"{base.lower()}s", about, *classes, wrap(base, variants), add_classes(variants))

    stubs = [stub(record, "_Record") for record in records]
    stubs += [stub(command, "Command") for command in protocol.commands]
    stubs += [stub(event, "Event") for event in protocol.events]
    yield Piece("domimo-py/python/domimo/_native.pyi", paragraphs(stubs) + "\n", "classes")
    names = sorted(each.title for each in [*records, *protocol.commands, *protocol.events])
    imports = f"from ._native import (\n{lines(f'    {name},' for name in names)}\n)"
    yield Piece("domimo-py/python/domimo/__init__.py", imports, "imports")
    yield Piece(
        "domimo-py/python/domimo/__init__.py", lines(f'    "{name}",' for name in names), "names"
    )


def converts(name: str, body: str) -> str:
    allow = "#[allow(clippy::clone_on_copy)]" * ("clone" in body)
    return f"""impl ToPython for core::{name} {{
        {allow} fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {{ {body} }}
    }}"""


def add_classes(records: list[Record]) -> str:
    added = "".join(f"module.add_class::<{record.title}>()?;" for record in records)
    return f"pub fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {{ {added} Ok(()) }}"


def value(record: Record, field: Field, source: str) -> str:
    """The field in Python, from the core's record."""
    whole = next(each for each in record.fields if each.name == (field.parent or field.name))
    call = "()" if record.record or "rust" in record.by_hand else ""
    axis = f".{field.name}" * bool(field.parent)
    return f"{source}.{whole.rust or whole.name}{call}{axis}"


def field_names(record: Record, shown_first: str = "") -> str:
    return f"fields!({record.title}{shown_first}: {', '.join(f.name for f in record.flat_fields)});"


def record_class(record: Record) -> str:
    getters = paragraphs(
        f"""{comment(field.doc)}
        #[getter]
        fn {field.name}(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {{
            {value(record, field, "self.0")}.to_python(py)
        }}"""
        for field in record.flat_fields
    )
    return f"""{comment(record.doc)}
        #[pyclass(module = "domimo", frozen, eq)]
        #[derive(PartialEq)]
        pub struct {record.name}(pub core::{record.name});

        core_record!({record.name});
        {field_names(record)}

        #[pymethods]
        impl {record.name} {{ {getters} }}"""


def text_signature(fields: list[Field]) -> str:
    return ", ".join(f.name if f.required else f"{f.name}={f.default!r}" for f in fields)


def takes_keywords(record: Record) -> bool:
    return record.input or record.name == "Rules"


def keyword_constructor(record: Record) -> str:
    return f"""#[pymethods]
        impl {record.name} {{
            #[new]
            #[pyo3(signature = (**options), text_signature = "(*, {text_signature(record.fields)})")]
            fn new(py: Python<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {{
                read_keywords(py, options, core::{record.name}::from_json).map(Self)
            }}
        }}"""


def plain_argument(field: Field) -> str:
    if field.type == "cell":
        return "core::Cell::new(plain(x)?, plain(y)?)"
    if field.type == "text":
        return (
            f'plain_or({field.name}, "")?'
            if field.default == ""
            else f"plain::<&str>({field.name})?"
        )
    return f"plain({field.name})?"


def command_constructor(command: Record) -> str:
    names = [field.name for field in command.flat_fields]
    given = ", ".join(f'("{name}", {name})' for name in names)
    made = f'read_arguments(py, "{command.name}", &[{given}], unknown)'
    required = [field for field in command.fields if not field.guard]
    if all(field.type in PLAIN for field in required):
        absent = ["unknown", *(field.name for field in command.fields if field.guard)]
        ordinary = f"core::Command::{command.name}({', '.join(map(plain_argument, required))})"
        made = f"""let ordinary = || Some({ordinary});
            match ordinary() {{
                Some(command) if {" && ".join(f"{name}.is_none()" for name in absent)} => Ok(command),
                _ => {made},
            }}"""
    return f"""#[new]
        #[pyo3(
            signature = ({"".join(f"{name}=None, " for name in names)}**unknown),
            text_signature = "({text_signature(command.flat_fields)})"
        )]
        fn new<'py>(
            py: Python<'py>, {"".join(f"{name}: Given<'_, 'py>," for name in names)}
            unknown: Option<&Bound<'py, PyDict>>,
        ) -> PyResult<PyClassInitializer<Self>> {{
            let command = {{ {made} }};
            Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
        }}"""


def variant_class(base: str, record: Record) -> str:
    enum, held = (
        ("Command", "&slf.as_super().get().0")
        if base == "Command"
        else ("EventKind", "slf.as_super().get().0.kind()")
    )

    def getter(field: Field) -> str:
        pattern, found = f"{{ {field.parent or field.name}, .. }}", field.variable.strip("(&)")
        if record.record:
            pattern, found = "(record)", value(record, field, "record")
        return f"""{comment(field.doc)}
            #[getter]
            fn {field.name}(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {{
                match {held} {{
                    core::{enum}::{record.title}{pattern} => {found}.to_python(slf.py()),
                    _ => Err(PyAttributeError::new_err("{field.name}")),
                }}
            }}"""

    methods = [command_constructor(record)] if base == "Command" else []
    return f"""{comment(record.doc)}
        #[pyclass(module = "domimo", frozen, extends = {base})]
        pub struct {record.title};

        {field_names(record, " after seq" * (base == "Event"))}

        #[pymethods]
        impl {record.title} {{ {paragraphs([*methods, *map(getter, record.flat_fields)])} }}"""


def wrap(base: str, records: list[Record]) -> str:
    enum, held = ("Command", "value") if base == "Command" else ("EventKind", "value.kind()")
    arms = lines(
        f"core::{enum}::{record.title} {{ .. }} => "
        f"Bound::new(py, base(value).add_subclass({record.title}))?.into_super(),"
        for record in records
    )
    return f"""/// The value as an instance of its own class.
        pub fn wrap(py: Python<'_>, value: core::{base}) -> PyResult<Bound<'_, {base}>> {{
            let base = |value| PyClassInitializer::from({base}(value));
            Ok(match {held} {{ {arms} _ => Bound::new(py, base(value))? }})
        }}"""


def hint(field: Field, given: bool = False) -> str:
    """The type of an attribute, or of an argument that is `given`."""
    if field.enum:
        item = "str" if given else f"Literal{list(field.enum.values)}"
    elif field.item[0].isupper():
        item = field.item
    else:
        item = HINTS.get(field.item, "SupportsIndex" if given else "int")
    item = f"{'Iterable' if given else 'list'}[{item}]" if field.is_list else item
    return item + " | None" * field.optional


def stub(record: Record, base: str) -> str:
    members = [f"__match_args__ = {tuple(field.name for field in record.flat_fields)}"]
    if base == "Command" or takes_keywords(record):
        parameters = [
            f"{field.name}: {hint(field, given=True)}"
            + f" = {field.default!r}" * (not field.required)
            for field in record.flat_fields
        ]
        start = ["cls"] if base == "Command" else ["cls", "*"]
        members.append(f"def __new__({', '.join(start + parameters)}) -> Self: ...")
    for field in record.flat_fields:
        members += ["@property", f"def {field.name}(self) -> {hint(field)}: ..."]
    members += record.python_stubs
    return f"@final\nclass {record.title}({base}):\n{lines(f'    {member}' for member in members)}"
