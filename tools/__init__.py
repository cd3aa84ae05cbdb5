"""Development tools, in four folders. `python tools/run.py tool NAME` finds a tool in any of them."""

from pathlib import Path

# The released names have no folder: `tools.rig` is `tools.harness.rig`.
__path__ += [str(Path(__file__).parent / folder) for folder in ("bench", "assets", "harness", "packaging")]
