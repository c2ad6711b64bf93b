"""Runs the benchmark: the same as `owned-tier bench`. See docs/benchmark.md."""

import sys

from owned_tier.bench.command import main
from owned_tier.errors import InputError

if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
