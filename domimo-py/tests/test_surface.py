"""The public interface, against surface.txt. Each line there is one promise, worded so that a
compatible change only adds lines. stubtest holds the stubs to the native module.
"""

import ast
import os
from pathlib import Path

import domimo

PACKAGE = Path(domimo.__file__).parent
LISTING = Path(__file__).with_name("surface.txt")
SUBMODULES = [path.stem for path in PACKAGE.glob("[!_]*.py")]
PROTOCOLS = ["__eq__", "__hash__", "__str__", "__reduce__"]
# Only the library calls these.
INTERNAL = ["Report.__init__", "Comparison.__init__", "DomimoError.__reduce__", "Report.__reduce__"]


def test_the_interface_only_grows():
    pinned, actual = set(LISTING.read_text("utf-8").splitlines()), set(listing())
    gone, new = "\n".join(sorted(pinned - actual)), "\n".join(sorted(actual - pinned))
    assert not gone, (
        f"Programs rely on these lines of surface.txt. Restore them, and add beside them:\n{gone}"
    )
    if "UPDATE_SURFACE" in os.environ:
        LISTING.write_text("\n".join(sorted(actual)) + "\n", "utf-8")
        return
    assert not new, (
        "These are not in surface.txt. Hide them, or promise them for good with "
        f"`UPDATE_SURFACE=1 tests/run python`:\n{new}"
    )


def test_nothing_is_public_by_accident():
    stray = {name for name in dir(domimo) if is_public(name) and not name.startswith("__")}
    stray -= {*domimo.__all__, *SUBMODULES}
    assert not stray, f"Give these a leading underscore, or add them to __all__: {stray}"


def listing():
    for module in ["__init__", *SUBMODULES]:
        path = PACKAGE / f"{module}.py"
        for name in ast.literal_eval(definition(path, "__all__")[1].value):
            label = name if module == "__init__" else f"{module}.{name}"
            yield from describe(label, *definition(path, name))
    for name in domimo.__all__:
        if isinstance(value := getattr(domimo, name), type):
            yield from behaviour(name, value)
    # The aliases that the stubs' signatures use. Each may gain alternatives.
    for node in parse(PACKAGE / "_native.pyi").body:
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            yield from (f"{node.target.id} takes {option}" for option in alternatives(node.value))


def behaviour(name, cls):
    for position, field in enumerate(getattr(cls, "__match_args__", ())):
        yield f"{name}.__match_args__[{position}] = {field}"
    for method in PROTOCOLS:
        if getattr(cls, method) not in (None, getattr(object, method)):
            yield f"{name} has {method}"


def parse(path):
    return ast.parse(path.read_text("utf-8"))


def definition(path, name):
    """The file and the statement that define a module's name, following relative imports."""
    tree = parse(path)
    for node in tree.body:
        if name_of(node) == name:
            return path, node
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and name in (alias.name for alias in node.names):
            stem = path.parents[node.level - 1].joinpath(*node.module.split("."))
            files = [stem.with_suffix(".pyi"), stem.with_suffix(".py"), stem / "__init__.py"]
            return definition(next(filter(Path.exists, files)), name)
    raise AssertionError(f"{path.name} no longer defines {name}. Restore it.")


def name_of(node):
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]):
            return name
    return ""


def is_public(name):
    return bool(name) and (not name.startswith("_") or name.endswith("_"))


def describe(label, path, node):
    match node:
        case ast.ClassDef():
            yield f"{label} is a class"
            yield from members(label, path, node)
        case ast.FunctionDef():
            yield from function(label, node)
        case ast.AnnAssign():
            yield f"{label}: {ast.unparse(node.annotation)}"
        case _:
            yield f"{label} = {ast.unparse(node.value)}"


def members(label, path, cls):
    for base in map(ast.unparse, cls.bases):
        if is_public(base):
            yield f"{label} extends {base}"
        else:
            yield from members(label, *definition(path, base))
    for node in cls.body:
        name = name_of(node)
        is_method = isinstance(node, ast.FunctionDef)
        if is_public(name) and (is_method or name[0] != "_") and f"{label}.{name}" not in INTERNAL:
            yield from describe(f"{label}.{name}", path, node)
    for node in ast.walk(cls):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if is_public(name):
                yield f"{label}.{name} is an attribute"


def function(label, node):
    """The required names share a line, since they cannot grow. Each parameter has its own too."""
    decorators = {ast.unparse(decorator) for decorator in node.decorator_list}
    if "property" in decorators:
        # Names that came after a release are a `Literal` of their own, beside the first.
        options = alternatives(node.returns)
        are_names = all(option.startswith("Literal[") for option in options)
        for option in options if are_names else [ast.unparse(node.returns)]:
            yield f"{label}: {option}"
        return
    arguments = node.args
    positional = [a for a in arguments.posonlyargs + arguments.args if a.arg not in ("self", "cls")]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    parameters = [*zip(positional, defaults, strict=True)]
    parameters += zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)

    required = ", ".join(parameter.arg for parameter, default in parameters if default is None)
    kind = " on the class" if decorators & {"classmethod", "staticmethod"} else ""
    yield f"{label}({required}) -> {ast.unparse(node.returns)}{kind}"
    for position, (parameter, default) in enumerate(parameters):
        place = f"[{position}] " if parameter in positional else ""
        name = "/" if parameter in arguments.posonlyargs else parameter.arg
        value = "" if default is None else f" = {ast.unparse(default)}"
        yield f"{label} takes {place}{name}: {ast.unparse(parameter.annotation)}{value}"
    for stars, rest in [("*", arguments.vararg), ("**", arguments.kwarg)]:
        if rest and ast.unparse(rest.annotation) != "None":
            yield f"{label} takes {stars}"


def alternatives(annotation):
    if isinstance(annotation, ast.BinOp):
        return alternatives(annotation.left) + alternatives(annotation.right)
    return [ast.unparse(annotation)]
