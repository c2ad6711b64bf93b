"""`owned-tier batch`: one flushed JSON reply for each line of standard input."""

import json
import sys

from owned_tier.interfaces.cli import Parser
from owned_tier.tier import Tier


def main(argv: list[str]) -> int:
    description = 'Reads lines of {"id", "ask"}, and writes a reply for each.'
    Parser(prog="owned-tier batch", description=description).parse_args(argv)
    with Tier() as tier:
        for line in sys.stdin.buffer:
            if line.strip():
                print(json.dumps(_reply(tier, line)), flush=True)
    return 0


def _reply(tier: Tier, line: bytes) -> dict[str, object]:
    identifier = None
    try:
        request = json.loads(line)
        identifier = request.get("id") if isinstance(request, dict) else None
        if not isinstance(request, dict) or not isinstance(request.get("ask"), str):
            raise ValueError('a line must be an object with an "ask" text')
        return {"id": identifier, **tier.ask(request["ask"]).to_json()}
    except (ValueError, RecursionError) as error:
        return {"id": identifier, "status": "error", "reason": str(error)}
