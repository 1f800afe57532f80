#!/usr/bin/env python3
"""Fails if the files of a crate name each other in a circle, so that it cannot be read top-down.

A file depends on the file that defines a name it uses, through any re-exports. Declaring a module
or re-exporting from it is no use of it. Only paths are seen, not calls of methods.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\b[bc]?r(\#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""",
    re.DOTALL,
)
TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*?^\}", re.DOTALL | re.MULTILINE)
MOD = re.compile(r"\bmod (\w+);")
USE = re.compile(r"(\bpub(?:\([^)]*\))? )?\buse ([^;]+);")
ITEM = re.compile(
    r"^(?:pub\S* )?(?:async |const )?(?:struct|enum|trait|type|fn|const|static) (\w+)",
    re.MULTILINE,
)
PATH = re.compile(r"(?<![\w.])(?<!::)\w+(?:::\w+)*")

Names = tuple[str, ...]


@dataclass(eq=False)
class Module:
    file: Path
    parent: "Module | None"
    children: "dict[str, Module]" = field(default_factory=dict)
    items: set[str] = field(default_factory=set)
    imports: dict[str, Names] = field(default_factory=dict)
    globs: list[Names] = field(default_factory=list)
    used: set[Names] = field(default_factory=set)

    def root(self) -> "Module":
        return self.parent.root() if self.parent else self

    def family(self) -> "Iterator[Module]":
        yield self
        for child in self.children.values():
            yield from child.family()


def flatten(tree: str) -> Iterator[tuple[str, Names]]:
    """Each name that a `use` brings in, with its path."""
    prefixes: list[Names] = [()]
    for path, alias, end in re.findall(
        r"([\w:*]*)(?: as (\w+))?\s*([{},])", tree + ","
    ):
        names = prefixes[-1] + tuple(filter(None, path.split("::")))
        if end == "{":
            prefixes.append(names)
        elif path:
            names = names[:-1] if names[-1] == "self" else names
            yield (alias if alias not in ("", "_") else names[-1]), names
        if end == "}":
            prefixes.pop()


def read(file: Path, parent: Module | None) -> Module:
    module = Module(file, parent)
    code = TESTS.sub("", NOT_CODE.sub("", file.read_text()))
    folder = file.with_suffix("") if parent and file.stem != "mod" else file.parent
    for name in MOD.findall(code):
        for child in filter(
            Path.exists, (folder / f"{name}.rs", folder / name / "mod.rs")
        ):
            module.children[name] = read(child, module)
    for is_public, tree in USE.findall(code):
        for name, path in flatten(tree):
            if name == "*":
                module.globs.append(path[:-1])
                continue
            module.imports[name] = path
            if not is_public:
                module.used.add(path)
    module.items = set(ITEM.findall(code))
    module.used |= {tuple(it.split("::")) for it in PATH.findall(USE.sub("", code))}
    return module


def resolve(
    module: Module, path: Names, seen: frozenset[tuple[Module, str]] = frozenset()
) -> tuple[Module, str] | None:
    """Where the path leads in this crate: a module, and the item in it or else no name."""
    if not path:
        return module, ""
    name, rest = path[0], path[1:]
    keywords = {"crate": module.root(), "super": module.parent, "self": module}
    # A function can have the name of a module.
    if not rest and name in module.items:
        return module, name
    if inner := keywords.get(name) or module.children.get(name):
        return resolve(inner, rest, seen)
    if name in module.items:
        return module, name
    if (module, name) in seen:
        return None
    seen |= {(module, name)}
    if name in module.imports:
        return resolve(module, module.imports[name] + rest, seen)
    return next(
        filter(None, (resolve(module, it + path, seen) for it in module.globs)), None
    )


def uses(module: Module) -> dict[Module, set[str]]:
    found: dict[Module, set[str]] = {}
    for other, item in filter(None, (resolve(module, path) for path in module.used)):
        if item and other is not module:
            found.setdefault(other, set()).add(item)
    return found


def cycles(root: Module) -> Iterator[str]:
    graph = {module: uses(module) for module in root.family()}
    reach = {module: set(used) for module, used in graph.items()}
    for via in graph:
        for reached in reach.values():
            if via in reached:
                reached |= reach[via]
    circles = (
        tuple(b for b in graph if b in reach[a] and a in reach[b]) for a in graph
    )
    for circle in dict.fromkeys(filter(None, circles)):
        yield f"A cycle of {len(circle)} files in {root.file.parent}:"
        name = {it: it.file.relative_to(root.file.parent) for it in circle}
        for a in circle:
            for b in filter(graph[a].__contains__, circle):
                yield f"  {name[a]} uses {name[b]}: {', '.join(sorted(graph[a][b]))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crates", nargs="+", type=Path, help="folders of crates")
    lines: list[str] = []
    for crate in parser.parse_args().crates:
        roots = [
            it for it in (crate / "src/lib.rs", crate / "src/main.rs") if it.exists()
        ]
        if not roots:
            parser.error(f"{crate} has no src/lib.rs or src/main.rs")
        lines += [line for root in roots for line in cycles(read(root, None))]
    if lines:
        print("\n".join(lines))
        sys.exit(1)


if __name__ == "__main__":
    main()
