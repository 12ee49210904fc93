#!/usr/bin/env python3
"""Checks that each folder of src/ includes only the layers and libraries that it may use.

All layers share one include root, so the build alone would let a wrong include pass.
"""
import re
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"

# Headers that only these layers may include.
CONFINED = {
    r"glad/": {"render", "app"},
    r"SDL|imgui": {"ui", "app"},
    r"tbb/": {"map"},
    r"unistd\.h|dlfcn\.h|sys/|fcntl\.h": {"io/system.cpp"},
}


def declared_uses() -> dict[str, set[str]]:
    """Each layer's USES, from its hexmap_layer call."""
    calls = re.findall(r"hexmap_layer\((\w+)(?: USES((?: [a-z]+)+))?", (SOURCE / "CMakeLists.txt").read_text())
    return {name: set(uses.split()) for name, uses in calls}


def reachable(layer: str, uses: dict[str, set[str]]) -> set[str]:
    return {layer}.union(*(reachable(used, uses) for used in uses[layer]))


def faults_in(file: Path, uses: dict[str, set[str]]) -> list[str]:
    name, layer = file.relative_to(SOURCE).as_posix(), file.parent.name
    faults = []
    for bracket, header in re.findall(r'^#\s*include ([<"])(.+?)[>"]', file.read_text(), re.MULTILINE):
        folder = header.split("/")[0]
        if bracket == '"' or folder in uses:
            allowed = folder in reachable(layer, uses)
        else:
            allowed = all({layer, name} & users for pattern, users in CONFINED.items() if re.match(pattern, header))
        if not allowed:
            faults.append(f"src/{name}: {layer} may not include {header}")
    return faults


def main() -> int:
    uses = declared_uses()
    faults = [fault for file in sorted(SOURCE.glob("*/*")) for fault in faults_in(file, uses)]
    print("\n".join(faults) or "layers: ok")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
