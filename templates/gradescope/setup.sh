#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
# Gradescope may run a copy of this script from the folder above.
if [ -d source ]; then cd source; fi

first_on_offer() {
    local package
    for package in "$@"; do
        if apt-get -qq --simulate install "$package" >/dev/null 2>&1; then
            echo "$package"
            return
        fi
    done
    echo "This base image offers none of: $*. Choose Ubuntu 22.04 or newer." >&2
    return 1
}

if ! command -v apt-get >/dev/null; then
    echo "This base image has no apt-get. Choose Ubuntu 22.04 or newer." >&2
    exit 1
fi
export DEBIAN_FRONTEND=noninteractive
apt-get -qq update
jdk=$(first_on_offer openjdk-{25,21,17}-jdk-headless)
python=$(first_on_offer python3.{14,13,12,11}-venv)
apt-get -qq install --no-install-recommends "$jdk" "$python" bubblewrap

"${python%-venv}" -m venv venv
venv/bin/python -m pip install --quiet --no-cache-dir --requirement requirements.txt

# A fault in the image should stop its build, not meet the first student.
PYTHONPATH=$PWD/lib XDG_CACHE_HOME=$PWD/cache venv/bin/python -Pc '
import harness.report.gradescope.results
from harness.jvm import Toolchain
Toolchain.find().compile({}, with_probe=True)'
