"""Applies the diffs of docs/architecture.md to copies of the headers that they name.

usage: apply_example.py PROJECT OUTPUT [HEADER]

The diff of HEADER is left out.
"""
import re
import sys
from pathlib import Path

project, output = Path(sys.argv[1]), Path(sys.argv[2])
manual = (project / "docs/architecture.md").read_text()
blocks = "".join(re.findall(r"```diff\n(.*?)```", manual, re.DOTALL))
headers = {}
for name, diff in re.findall(r"^--- src/(\S+)\n((?:(?!--- ).*\n)*)", blocks, re.MULTILINE):
    text = headers.get(name) or (project / "src" / name).read_text()
    for hunk in diff.split("...\n") if name not in sys.argv[3:] else []:
        old, new = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != sign) for sign in "+-")
        if text.count(old) != 1:
            sys.exit(f"docs/architecture.md is out of date: src/{name} must have these lines once:\n{old}")
        text = text.replace(old, new)
    headers[name] = text
for name, text in headers.items():
    (output / name).parent.mkdir(parents=True, exist_ok=True)
    (output / name).write_text(text)
