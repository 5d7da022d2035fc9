"""To have an editor check a registry file, begin that file with this line:
  # yaml-language-server: $schema=PATH/TO/schema.json

The schema knows only the file's shape. To check its operators and types too, run opmatrix check.
"""

import argparse
import json

from ..spec.models import json_schema
from ..system.files import MAX_FILE_BYTES, Guard, read_start, write_files
from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", default="-", help="(default: standard output)")
    options.add_force(parser)


def run(arguments: argparse.Namespace) -> int:
    schema = json_schema()

    def is_schema(path: str) -> bool:
        try:
            old = json.loads(read_start(path, MAX_FILE_BYTES))
        except (ValueError, RecursionError):
            return False
        return isinstance(old, dict) and old.get("title") == schema["title"]

    Guard(force=arguments.force).check(arguments.output, is_schema, "this is not the schema of a registry file")
    write_files({arguments.output: json.dumps(schema, indent=2).encode() + b"\n"})
    return 0
