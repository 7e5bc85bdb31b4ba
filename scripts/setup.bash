# Sourced by the other scripts. Each need_* function installs one thing, if it is missing.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
declined=77  # the status of an installation to which the user said no

say() { printf 'abgrade: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" >"$log" 2>&1 || status=$?
    if [ "$status" != 0 ]; then cat "$log" >&2; fi
    rm -f "$log"
    return "$status"
}

# may_use_sudo QUESTION. Root needs no sudo, and without a terminal there is nobody to ask.
may_use_sudo() {
    local answer
    if [ "$(id -u)" = 0 ] || [ ! -t 0 ]; then return 0; fi
    # The question goes to the terminal, even if errors go to a file.
    read -rp "abgrade: $1 [Y/n] " answer 2>&0 && [[ $answer =~ ^([Yy]([Ee][Ss])?)?$ ]]
}

# install WHAT APT_PACKAGES BREW_PACKAGES. In an apt package, a|b takes the first one on offer.
install() {
    local choices package packages=()
    if have apt-get; then
        say "$1 is missing."
        may_use_sudo "Install it with sudo apt-get, which may ask for your password?" ||
            return "$declined"
        quietly as_root apt-get -qq update || true  # one unreachable source need not stop the rest
        for choices in $2; do
            for package in ${choices//|/ }; do
                if apt-get -qq --simulate install "$package" >/dev/null 2>&1; then break; fi
            done
            packages+=("$package")
        done
        say "Installing it with: apt-get install ${packages[*]}"
        quietly as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get -qq install --no-install-recommends "${packages[@]}" </dev/null
    elif have brew && [ -n "$3" ]; then
        say "$1 is missing. Installing it with: brew install $3"
        # shellcheck disable=SC2086
        brew install $3 >&2
    else
        say "$1 is missing, and this script can install only with apt-get or Homebrew."
        return 1
    fi
}

find_python() {
    local python
    for python in python3 python3.{14,13,12,11}; do
        if "$python" -Ic 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
        then
            echo "$python"
            return
        fi
    done
    return 1
}

# need_environment EXTRA, where EXTRA may be empty. It is made again
# when pyproject.toml changes or the clone moves.
need_environment() {
    local python stamp=$venv/installed${1:+-$1} wanted
    wanted=$(echo "$root" && cat "$root/pyproject.toml")
    if [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then return; fi

    if ! "$venv/bin/python" -Ic 'import pip' 2>/dev/null; then
        find_python >/dev/null || install "Python 3.11 or newer, with venv," \
            'python3.14-venv|python3.13-venv|python3.12-venv|python3.11-venv' python
        python=$(find_python)
        "$python" -Im venv --clear "$venv"
    fi
    say "Installing Python packages in $venv${1:+, for $1}."
    quietly "$venv/bin/python" -Im pip install --quiet --disable-pip-version-check \
        --editable "$root${1:+[$1]}" || return
    echo "$wanted" >"$stamp"
}

# Apart from the rest, since ONNX Runtime is not built for every system and every Python.
need_ocr() {
    need_environment ocr || say "Text recognition could not be installed, so pictures are not read."
}

# Prints the version of the JDK that abgrade would use, and fails if there is none.
jdk_version() {
    "$venv/bin/python" -Ic \
        'from harness.jvm.discovery import find_jdk; print(find_jdk().version)' 2>/dev/null
}

need_jdk() {
    jdk_version >/dev/null || install "A JDK" \
        'openjdk-25-jdk-headless|openjdk-21-jdk-headless|openjdk-17-jdk-headless' openjdk
}

need_pango() {
    local library prefix
    if [ "$(uname)" = Darwin ]; then
        if have brew; then prefix=$(brew --prefix); else prefix=/usr/local; fi
        export DYLD_FALLBACK_LIBRARY_PATH=${DYLD_FALLBACK_LIBRARY_PATH:-/usr/lib}:$prefix/lib
        [ -e "$prefix/lib/libpango-1.0.dylib" ] || install Pango '' pango
    elif have dpkg-query; then
        # Without harfbuzz-subset, PDFs take much longer. Older systems have no such package.
        local pango='libpango-1.0-0 libpangoft2-1.0-0 fonts-dejavu-core'
        for library in $pango libharfbuzz-subset0; do
            dpkg-query -W -f '${Status}' "$library" 2>/dev/null | grep -q 'ok installed' && continue
            if [ "$library" != libharfbuzz-subset0 ] || apt-cache show "$library" &>/dev/null; then
                install "Part of Pango" "$pango libharfbuzz-subset0|libharfbuzz0b" pango
                return
            fi
        done
    fi
}

need_bubblewrap() {
    [ "$(uname)" != Linux ] || have bwrap || install bubblewrap bubblewrap bubblewrap
}

# offer NAME runs need_NAME, for what abgrade can do without. After one no, it asks no more.
offer() {
    local status=0
    [ -e "$venv/declined-$1" ] || "need_$1" || status=$?
    if [ "$status" = "$declined" ]; then
        touch "$venv/declined-$1"
        say "You will not be asked again. To install it later, see: scripts/abgrade doctor"
    fi
}

need_chromium() {
    have chromium || have chromium-browser || have google-chrome ||
        [ -d /Applications/Chromium.app ] || [ -d "/Applications/Google Chrome.app" ] ||
        install Chromium 'chromium|chromium-browser' '--cask chromium'
}
