# shellcheck shell=bash
# How the steps speak to the person who runs them.

step() { printf '==> %s (at %d s)\n' "$1" "$SECONDS" >&2; }

fail() {
	printf 'build.sh: %s\n' "$1" >&2
	exit 1
}
