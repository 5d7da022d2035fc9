"""To have an editor check a registry file, begin that file with:
# yaml-language-server: $schema=PATH/TO/schema.json
"""

import argparse
import json

from ..spec.models import json_schema
from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", default="-", help="(default: standard output)")


def run(arguments: argparse.Namespace) -> int:
    options.write_output(arguments.output, json.dumps(json_schema(), indent=2) + "\n")
    return 0
