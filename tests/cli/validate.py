"""Usage: validate.py SCHEMA FOLDER...  Prints what the schema finds wrong with the claim files in the folders."""

import json
import sys
import tomllib
from pathlib import Path

from jsonschema import Draft7Validator


def main() -> int:
    schema = json.loads(Path(sys.argv[1]).read_text())
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    faults = [
        f"{path}: {error.message}"
        for folder in sys.argv[2:]
        for path in sorted(Path(folder).rglob("*.toml"))
        for error in validator.iter_errors(tomllib.loads(path.read_text()))
    ]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
