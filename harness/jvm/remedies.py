"""The command that installs a missing program on this system."""

import shutil
import sys
from typing import Literal

Need = Literal["jdk", "pango", "bubblewrap"]

_COMMANDS: dict[str, dict[Need, str]] = {
    "apt-get": {
        "jdk": "sudo apt-get install openjdk-25-jdk-headless (or 21 or 17, if 25 is not offered)",
        "pango": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
        " fonts-dejavu-core",
        "bubblewrap": "sudo apt-get install bubblewrap",
    },
    "dnf": {
        "jdk": "sudo dnf install java-latest-openjdk-devel",
        "pango": "sudo dnf install pango dejavu-sans-fonts",
        "bubblewrap": "sudo dnf install bubblewrap",
    },
    "pacman": {
        "jdk": "sudo pacman -S jdk-openjdk",
        "pango": "sudo pacman -S pango ttf-dejavu",
        "bubblewrap": "sudo pacman -S bubblewrap",
    },
    "darwin": {"jdk": "brew install openjdk", "pango": "brew install pango"},
    "win32": {
        "jdk": "winget install EclipseAdoptium.Temurin.25.JDK",
        "pango": "winget install MSYS2.MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango",
    },
}


def install_command(need: Need) -> str:
    system = next((tool for tool in ("apt-get", "dnf", "pacman") if shutil.which(tool)), "")
    commands = _COMMANDS.get(sys.platform) or _COMMANDS.get(system, {})
    return commands.get(need, f"install the {need} package with your system's package manager")
