"""Local virtual environments, each filled from one file of pins in requirements/."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path

from .console import Problem, Progress, say
from .processes import lock, run_logged, variables
from .project import (
    LOCAL,
    PYTHON_BUILD,
    PYTHON_TAG,
    REQUIREMENTS,
    ROOT,
    fingerprint,
    remove,
    stamped,
)


class Environment:
    """Tools run as `python -m`, never by their own scripts, so the folder can be moved."""

    def __init__(self, name: str) -> None:
        self.pins = REQUIREMENTS / f"{name}.txt"
        self.folder = LOCAL / f"{name}-{PYTHON_TAG}"
        self.python = self.folder / (
            "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        )
        self.log = LOCAL / f"{self.folder.name}.log"

    def ensure(self) -> None:
        """Install it unless it is whole and current."""
        if self._ready():
            return
        _require_venv()
        with lock(LOCAL / f"{self.folder.name}.lock", _say_waiting):
            if not self._ready():
                self._create()

    def add(self, pins: Path) -> bool:
        """Whether more packages are installed, after trying to get wheels of them if not."""
        with lock(LOCAL / f"{self.folder.name}.lock", _say_waiting):
            if not stamped(*self._stamp(pins)):
                say("Instalando paquetes opcionales...", "Installing optional packages...")
                return self._install(pins, Progress(), "--only-binary=:all:")
        return True

    def _ready(self) -> bool:
        return self.python.is_file() and stamped(*self._stamp(self.pins))

    def _stamp(self, pins: Path) -> tuple[Path, str]:
        wanted = fingerprint([pins], ROOT, PYTHON_BUILD, sys.base_prefix)
        return self.folder / f"{pins.stem}.installed", wanted

    def _create(self) -> None:
        say(
            "Instalando lo que Tapete necesita. Solo hace falta una vez...",
            "Installing what Tapete needs. This happens only once...",
        )
        self._stamp(self.pins)[0].unlink(missing_ok=True)
        self.log.unlink(missing_ok=True)
        remove(self.folder)
        progress = Progress()
        progress.show(0.05)
        if not run_logged([sys.executable, "-m", "venv", self.folder], self.log, variables()):
            raise Problem(
                f"Python no pudo crear un entorno aquí (detalles en {self.log}).\n"
                "Copia Tapete a tu carpeta personal y repite el comando.",
                f"Python could not create an environment here (details in {self.log}).\n"
                "Copy Tapete to your home folder and run the command again.",
            )
        if not self._install(self.pins, progress):
            raise Problem(
                f"No se pudo instalar lo que Tapete necesita (detalles en {self.log}).\n"
                "Comprueba la conexión a internet y repite el comando.",
                f"What Tapete needs could not be installed (details in {self.log}).\n"
                "Check the internet connection and run the command again.",
            )

    def _install(self, pins: Path, progress: Progress, *options: str) -> bool:
        stamp, wanted = self._stamp(pins)
        total = max(1, pins.read_bytes().count(b"=="))
        start = self.log.stat().st_size if self.log.exists() else 0

        def tick() -> None:
            news = self.log.read_bytes()[start:]
            fetched = len(re.findall(rb"^(Collecting|Processing|Ignoring) ", news, re.MULTILINE))
            progress.show(0.15 + 0.7 * min(1, fetched / total))

        # The pins are complete, so pip need not resolve. Bytecode is left to the first import,
        # which makes it only for the modules in use.
        command: list[str | Path] = [self.python, "-I", "-u", "-m", "pip", "install", "--no-deps"]
        command += ["--compile" if sys.dont_write_bytecode else "--no-compile", "--no-input"]
        command += ["--disable-pip-version-check", "--retries=2", *options, "-r", pins]
        if not run_logged(command, self.log, variables(PIP_USER="0"), tick=tick):
            print()
            return False
        stamp.write_text(wanted, encoding="ascii")
        progress.finish()
        return True


def _require_venv() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        package = f"python3.{sys.version_info.minor}-venv"
        raise Problem(
            "A este Python le falta el módulo venv. Instálalo y repite el comando.\n"
            f"En Debian o Ubuntu: sudo apt install {package}",
            "This Python lacks the venv module. Install it and run the command again.\n"
            f"On Debian or Ubuntu: sudo apt install {package}",
        )


def _say_waiting() -> None:
    say("Esperando a que termine otra instalación...", "Waiting for another install to end...")
