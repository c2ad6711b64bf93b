"""Files built from the knowledge, kept in the user's cache folder."""

import atexit
import contextlib
import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

_KEPT_VERSIONS = 4


def cached_file(name: str, key: str, write: Callable[[Path], object], *, force: bool) -> Path:
    """The file for this key, written if it is missing. It appears whole or not at all."""
    folder = Path(os.environ.get("OWNED_TIER_CACHE") or platformdirs.user_cache_dir("owned-tier"))
    target = folder / f"{name}.{key}"
    if not force and os.path.exists(target):
        return target
    import shutil
    import tempfile

    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        scratch = Path(tempfile.mkdtemp(dir=folder))
    except OSError:
        # A read-only home: build for this process alone.
        scratch = Path(tempfile.mkdtemp())
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        write(scratch / name)
        return scratch / name
    try:
        write(scratch / name)
        os.replace(scratch / name, target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    with contextlib.suppress(OSError):
        versions = sorted(folder.glob(f"{name}.*"), key=os.path.getmtime)
        for stale in versions[:-_KEPT_VERSIONS]:
            stale.unlink()
    return target
