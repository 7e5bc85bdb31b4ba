"""The commands that mend what this system lacks."""

import shutil
import sys
from pathlib import Path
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
    "darwin": {
        "jdk": "brew install openjdk",
        "pango": 'brew install pango; export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    },
    "win32": {
        "jdk": "winget install EclipseAdoptium.Temurin.25.JDK",
        "pango": "winget install MSYS2.MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango",
    },
}


def install_command(need: Need) -> str:
    """What to type on this system to install something."""
    system = next((tool for tool in ("apt-get", "dnf", "pacman") if shutil.which(tool)), "")
    commands = _COMMANDS.get(sys.platform) or _COMMANDS.get(system, {})
    return commands.get(need, f"install the {need} package with your system's package manager")


def sandbox_remedy(why_no_sandbox: str) -> str:
    """What to do so that the sandbox works, given bubblewrap's complaint."""
    if not shutil.which("bwrap"):
        return install_command("bubblewrap")
    if "--size" in why_no_sandbox:
        return "install a newer bubblewrap, as by: conda install -c conda-forge bubblewrap"
    if _setting("kernel/apparmor_restrict_unprivileged_userns") == "1":
        return (
            "sudo apt-get install apparmor-profiles && sudo cp"
            " /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/"
            " && sudo systemctl reload apparmor"
        )
    if _setting("kernel/unprivileged_userns_clone") == "0":
        return "sudo sysctl kernel.unprivileged_userns_clone=1"
    if _setting("user/max_user_namespaces") == "0":
        return "sudo sysctl user.max_user_namespaces=10000"
    return "grade on a machine that allows user namespaces; most containers do not"


def _setting(name: str) -> str | None:
    try:
        return Path("/proc/sys", name).read_text(encoding="ascii").strip()
    except OSError:
        return None
