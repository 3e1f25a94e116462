"""The build hook that compiles showdown.core. Where that fails, the install goes ahead with plain Python."""

from __future__ import annotations

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_APP = Path(__file__).parent
_CORE = _APP / "showdown" / "core"
_NOT_COMPILED = ("__init__.py", "native.py")
_SETUP = """
import sys
from pathlib import Path
from Cython.Build import cythonize
from setuptools import Extension, setup

# Fused multiply-adds would round differently from plain Python. MSVC makes none unless it is asked to.
flags = [] if sys.platform == "win32" else ["-O2", "-g0", "-w", "-ffp-contract=off"]
files = sorted(Path().glob("*.pyx"))
modules = [Extension(f"showdown.core.{file.stem}", [str(file)], extra_compile_args=flags) for file in files]
setup(ext_modules=cythonize(modules, quiet=True, language_level=3), packages=[], py_modules=[])
"""


_BRACKETED = r"(?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*"
# What turns a source into Cython's dialect. Each line keeps its number.
_REWRITES = {
    r"^from showdown\.core\.native import .*": 'include "native.pxi"',
    r"@c_function": "@cython.cfunc",
    r"@c_class": "@cython.cclass",
    r"^    (\w+): Shared\[(\w+)\]": r"    \1 = cython.declare(\2, visibility='public')",
    r"\b(\w+)\.__row__": r"cells(\1)",
    r"\b(\w+)\.__above__": r"above(\1)",
    rf"\bnew\(Vector2, \(({_BRACKETED})\)\)": r"pair(Vector2, \1)",
}


def _for_cython(source: str) -> str:
    for pattern, replacement in _REWRITES.items():
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    return source.replace("declare(float", "declare(cython.double").replace("declare(Any", "declare(object")


def compile_core() -> list[Path]:
    """The compiled modules for the present sources, which are built unless they are there already."""
    target: Path = runpy.run_path(str(_CORE / "__init__.py"))["compiled_folder"]()
    sources = [file for file in sorted(_CORE.glob("*.py")) if file.name not in _NOT_COMPILED]
    modules = [target / f"{file.stem}{sysconfig.get_config_var('EXT_SUFFIX')}" for file in sources]
    if all(map(Path.exists, modules)):
        return modules
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for name in ("native.pxi", "native.h"):
            shutil.copy(_CORE / name, work)
        for file in sources:
            (work / f"{file.stem}.pyx").write_text(_for_cython(file.read_text(encoding="utf-8")), encoding="utf-8")
        build = ["build_ext", "--build-lib", "built", "--parallel", str(os.cpu_count() or 1)]
        subprocess.run([sys.executable, "-c", _SETUP, "--quiet", *build], cwd=work, check=True)
        for old in target.parent.glob("*"):
            if old != target:
                shutil.rmtree(old, ignore_errors=True)  # Windows keeps one that a running game has loaded.
        shutil.copytree(work / "built" / "showdown" / "core", target, dirs_exist_ok=True)
    return modules


class CoreHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        try:
            modules = compile_core()
        except (OSError, subprocess.CalledProcessError):
            return self.app.display_warning("Showdown's core could not be compiled, so it will run as plain Python.")
        if version != "editable":
            build_data["force_include"] |= {str(file): file.relative_to(_APP).as_posix() for file in modules}
            build_data["pure_python"], build_data["infer_tag"] = False, True
        return None


if __name__ == "__main__":
    compile_core()
