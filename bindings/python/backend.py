"""maturin's build backend, except that a Linux wheel gets the widest manylinux tag that it earns."""

import os

from maturin import *  # type: ignore[import-not-found, unused-ignore]

# Under pip, maturin skips its audit unless this option is given. With no value, it picks the tag.
os.environ.setdefault("MATURIN_PEP517_ARGS", "--compatibility")
