"""`owned-tier check`."""

from pathlib import Path

from owned_tier.audit import find_problems
from owned_tier.errors import InputError
from owned_tier.interfaces.cli import Parser
from owned_tier.knowledge.store import user_folders
from owned_tier.locations import ROOT
from owned_tier.tier import Tier


def main(argv: list[str]) -> int:
    parser = Parser(prog="owned-tier check", description="Runs the tests inside cards and rules.")
    parser.add_argument("paths", nargs="*", type=Path, help="files or folders; by default, all")
    parser.add_argument("--solver", default="", help="only this solver, such as generate.css")
    options = parser.parse_intermixed_args(argv)
    folders = [*user_folders(Path.cwd()), *(_root_of(path) for path in options.paths)]
    own = [folder for folder in dict.fromkeys(folders) if folder != ROOT]
    count = 0
    with Tier(own) as tier:
        for problem in find_problems(tier.context, options.paths, options.solver):
            print(problem, flush=True)
            count += 1
    print(f"{count or 'no'} problem{'s' * (count != 1)}")
    return 1 if count else 0


def _root_of(path: Path) -> Path:
    """The folder that holds the `cards` or `rules` folder which the path is in, or has."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    path = path.resolve()
    if (path / "cards").is_dir() or (path / "rules").is_dir():
        return path
    for folder in [path, *path.parents]:
        if folder.name in ("cards", "rules"):
            return folder.parent
    raise InputError(f"{path} has no cards/ or rules/ folder, and is not inside one")
