#!/bin/sh
# Installs the `jackpoint` command on macOS or Linux, for this user alone. Run it again to update.
#
#     sh install.sh                                # from a checkout
#     curl -fsSL SITE/install.sh | sh -s SITE      # from a site that `make site` built
#
# Nothing runs before the last line, so a download that is cut short does nothing.
set -eu

UV_VERSION=0.13.15
PYTHONS='>=3.11,<3.15'
OWN_UV="${XDG_DATA_HOME:-$HOME/.local/share}/jackpoint-installer"

fail() {
    echo "error: $*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

download() {
    if has curl; then curl -fsSL "$1"; else wget -qO- "$1"; fi
}

# On a Mac, `python3` may be only an offer to install Xcode's tools.
uv_from_pip() {
    [ "$(uname)" != Darwin ] && has python3 && python3 -m venv "$OWN_UV" >/dev/null 2>&1 &&
        "$OWN_UV/bin/python" -m pip install -q --disable-pip-version-check --only-binary uv "uv==$UV_VERSION"
}

uv_from_its_makers() {
    script=$(download "https://astral.sh/uv/$UV_VERSION/install.sh") &&
        printf '%s\n' "$script" | UV_UNMANAGED_INSTALL="$OWN_UV/bin" sh
}

find_uv() {
    uv=uv
    has uv && return
    uv="$OWN_UV/bin/uv"
    [ -x "$uv" ] && return
    echo "Getting uv, which installs Python programs..."
    uv_from_pip || uv_from_its_makers || fail "could not get uv. Check the connection, and try again."
}

main() {
    if [ $# -gt 0 ]; then
        site=${1%/}
        wheel=$(download "$site/companion/wheel.txt") || wheel=
        case $wheel in
            jackpoint-*.whl) ;;
            *) fail "$site does not answer as a Jackpoint site. Copy the line from the site's first page." ;;
        esac
        package="$site/companion/$wheel" versions="$site/companion/constraints.txt"
    else
        # uv would split the name of the list of versions at any space in the folder's.
        cd "$(dirname "$0")"
        [ -d host_tools/jackpoint ] || fail "give the site's address, or run this file from a checkout."
        package=. versions=constraints.txt
    fi
    find_uv
    "$uv" tool install --python "$PYTHONS" --constraints "$versions" --reinstall-package jackpoint "$package" ||
        fail "Jackpoint was not installed. The lines above say why."
    folder=$("$uv" tool dir --bin)
    case ":$PATH:" in
        *":$folder:"*) ;;
        *) "$uv" tool update-shell || echo "If a new terminal does not find it, add $folder to your PATH." ;;
    esac
    "$folder/jackpoint" --version
    echo "It is installed. Open a new terminal, and type: jackpoint"
}

main "$@"
