#!/usr/bin/env python3
"""Checks that each file of src/ uses only the layers, libraries and system calls that it may, and keeps its size.

All layers share one include root, so the build alone would let a wrong include pass.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
MOST_LINES = 400
MOST_SUBJECTS = 22

# What a pattern matches in code may stand only in files whose paths start so.
CONFINED = {
    r"<glad/": ("render/", "app/"),
    r"<SDL": ("render/gl_context", "render/desktop/", "render/web/", "ui/compat.h", "app/"),
    r"<imgui|ImGui::": ("ui/", "app/"),
    r"<CLI/": ("cli/",),
    # nlohmann-json compiles slowly.
    r"<nlohmann/|json_tree\.h": ("art/", "exchange/models/", "exchange/pictures/foundry_scene.cpp", "cli/"),
    r"<(unistd|dlfcn|fcntl|sched|pthread)\.h>|<sys/|<csignal>|<fstream>": ("platform/",),
    r"<windows\.h>|win32\.h": ("platform/windows/",),
    r"#\s*if": ("platform/", "ui/compat.h"),
    r"std::filesystem|std::(getenv|fopen|rename|atexit|random_device)\b": ("platform/",),
    r"_clock\b": ("platform/", "base/executor"),
    r"std::(j?thread|async|future)\b": ("base/executor", "platform/"),
    r"\bawait\(": ("base/task.h", "editor/commands/quit_commands", "editor/storage/settings_saver"),
    # A command works on the tab that it is given, which need not be the active one.
    r"workspace\.active": ("editor/editor.", "editor/commands/quit_commands", "app/"),
    # These only lay out memory or place what is there; whether a neighbour exists is for the topology to say.
    r"\bneighbour\(": ("hex/", "analysis/search", "mesh/ground/triangulator", "mesh/ground/channel",
                       "mesh/ground/skirt",
                       "mesh/landscape/patch"),
}

# What a pattern matches in code may not stand in files whose paths start so, for the reason given.
BARRED = {
    r'\bdocument\b(?!\.(map|committed|history|modified|staging)\()|\b(stageEdit|runEdit|runJob)\b|#include "edit/':
        (("ui/", "app/"), "the window only reads the document, and asks a command of editor/commands/ to change it"),
    r"\b(Editor|Tab|OpenMap|Document|InterfaceState)\b":
        (("ui/map_view/", "app/map_display", "editor/labels"), "players may see this, so it gets only a DisplayedMap"),
}

# Within their own layer, the files of these folders may include only what starts so, besides their own folder.
NARROWED = {
    "editor/tools/": ("editor/open_map.h",),
    "editor/storage/": (),
    "exchange/boards/": ("exchange/format.h", "exchange/named_files.h", "exchange/import_report.h",
                         "exchange/pictures/", "exchange/xml.h"),
    "exchange/heights/": ("exchange/format.h", "exchange/import_report.h", "exchange/pictures/"),
    "exchange/models/": ("exchange/format.h", "exchange/pictures/"),
    "exchange/print/": ("exchange/format.h", "exchange/pictures/", "exchange/models/pieces.h"),
    "exchange/pictures/": ("exchange/format.h",),
    "exchange/tables/": ("exchange/format.h",),
    "mesh/ground/": ("mesh/mesh.h",),
}

Uses = dict[str, set[str]]


def declared_uses() -> Uses:
    """Each layer's USES, from its hexmap_layer call."""
    calls = re.findall(r"hexmap_layer\((\w+)(?: USES((?: [a-z]+)+))?", (SOURCE / "CMakeLists.txt").read_text())
    return {name: set(uses.split()) for name, uses in calls}


def reachable(layer: str, uses: Uses) -> set[str]:
    return {layer}.union(*(reachable(used, uses) for used in uses[layer]))


def may_include(name: str, header: str, uses: Uses) -> bool:
    layer, other = name.split("/")[0], header.split("/")[0]
    if other != layer:
        return other in reachable(layer, uses)
    return all(header.startswith((folder, *more)) for folder, more in NARROWED.items() if name.startswith(folder))


def faults_in(name: str, text: str, uses: Uses) -> Iterator[str]:
    code = re.sub(r"//.*", "", text)
    for bracket, header in re.findall(r'^#\s*include ([<"])(.+?)[>"]', code, re.MULTILINE):
        ours = bracket == '"' or header.startswith(tuple(f"{layer}/" for layer in uses))
        if ours and not may_include(name, header, uses):
            yield f"may not include {header}"
    for pattern, places in CONFINED.items():
        if (found := re.search(pattern, code)) and not name.startswith(places):
            yield f"{found[0]} belongs in {' or '.join(places)}"
    for pattern, (places, reason) in BARRED.items():
        if name.startswith(places) and (found := re.search(pattern, code)):
            yield f"may not use {found[0]}: {reason}"
    if text.count("\n") > MOST_LINES:
        yield f"has more than {MOST_LINES} lines, and so more than one job"


def all_faults() -> Iterator[str]:
    uses = declared_uses()
    for path in sorted(SOURCE.rglob("*")):
        name = path.relative_to(SOURCE).as_posix()
        if path.is_dir() and len({file.stem for file in path.iterdir() if file.is_file()}) > MOST_SUBJECTS:
            yield f"src/{name}: has more than {MOST_SUBJECTS} subjects, and wants subfolders"
        if path.is_file() and "/" in name:
            yield from (f"src/{name}: {fault}" for fault in faults_in(name, path.read_text(), uses))


def main() -> int:
    faults = list(all_faults())
    print("\n".join(faults) or "layers: ok")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
