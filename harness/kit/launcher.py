"""The kit's __main__.py: unpacks the kit to a temporary folder, and runs the check from there.

javac needs abgrade's Java as real files, and so does the process that opens documents.
Any Python may be given this file, so its syntax is that of Python 2 as well.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile
from os.path import basename, dirname

NEEDED = (3, 11)


def main():
    # type: () -> int
    if sys.version_info < NEEDED:
        return refuse(
            "This check needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ". "
            "Install a newer one from https://www.python.org/downloads/"
        )
    kit, folder = dirname(__file__), ""
    try:
        folder = tempfile.mkdtemp(prefix="abgrade-kit-")
        with zipfile.ZipFile(kit) as archive:
            archive.extractall(folder)
        # Ctrl-C reaches the check too. Waiting for it to stop lets the folder be removed.
        signal.signal(signal.SIGINT, lambda *_: None)
        # -S and -P: nothing that is installed, or that lies in the student's folder, is imported.
        command = [sys.executable, "-S", "-P", "-m", "harness.cli.kit_check", basename(kit)]
        return subprocess.call(command + sys.argv[1:], env=dict(os.environ, PYTHONPATH=folder))
    except zipfile.BadZipFile:
        return refuse("This file is damaged. Download it again.")
    except OSError as error:
        return refuse("The check could not be unpacked and started: " + str(error))
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def refuse(message):
    # type: (str) -> int
    sys.stderr.write("Error: " + message + "\n")
    return 2  # could not check


if __name__ == "__main__":
    sys.exit(main())
