# shellcheck shell=bash
# Finds or installs the tools. Each function does nothing when its tool is in place.

golangci_lint_version=2.12.2
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/untopic

have() { command -v "$1" >/dev/null; }

set_up_go() {
	have go || fail "Go is not on PATH. Install it from https://go.dev/dl/."
	# Without the checkout's path in them, builds are reproducible and clones share a cache.
	GOFLAGS="$(go env GOFLAGS) -trimpath"
	export GOFLAGS
}

set_up_node() {
	have node && have npm || fail "Node.js 20 or later, with npm, is not on PATH. Install it from https://nodejs.org/."
	local stamp=node_modules/.installed-from lock
	lock=$(cksum <package-lock.json)
	if [ "$(cat "$stamp" 2>/dev/null)" != "$lock" ]; then
		step "Installing the npm packages"
		npm ci --no-audit --no-fund
		echo "$lock" >"$stamp"
	fi
}

# The one on PATH serves if it can read our configuration and our version of Go.
set_up_golangci_lint() {
	if have golangci-lint && golangci-lint linters >/dev/null 2>&1; then
		return
	fi
	local prefix=$tool_cache/golangci-lint-$golangci_lint_version
	PATH=$prefix/bin:$PATH
	if [ -x "$prefix/bin/golangci-lint" ]; then
		return
	fi
	step "Installing golangci-lint $golangci_lint_version into $prefix"
	# A ready-made build saves minutes of compiling.
	if have micromamba && micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "golangci-lint=$golangci_lint_version"; then
		return
	fi
	GOBIN=$prefix/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_lint_version"
}

# The browsers, and PHP, Smarty and gettext for the Open Journal Systems plugin.
# The long checks also run the manual's recipes in R and pandas.
set_up_system_packages() {
	local missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
	have chromium || have chromium-browser || have google-chrome || missing+=(chromium)
	have firefox-esr || have firefox || missing+=(firefox-esr)
	have php || missing+=(php-cli)
	[ -d /usr/share/php/smarty4 ] || ! have apt-get || missing+=(smarty4)
	have msgfmt || missing+=(gettext)
	if [ -n "${UNTOPIC_FULL:-}" ]; then
		have Rscript || missing+=(r-base-core)
		"${PYTHON:-python3}" -c 'import pandas' 2>/dev/null || export PYTHON=/usr/bin/python3
		"${PYTHON:-python3}" -c 'import pandas' 2>/dev/null || missing+=(python3-pandas)
	fi
	if [ ${#missing[@]} -eq 0 ]; then
		return
	fi
	if [ "$(id -u)" -ne 0 ]; then
		apt=(sudo "${apt[@]}")
	fi
	step "Installing ${missing[*]}"
	if ! { have apt-get && have "${apt[0]}" && "${apt[@]}" update -qq && "${apt[@]}" install -qq --yes --no-install-recommends "${missing[@]}"; }; then
		fail "The tests need these programs, which could not be installed with apt-get: ${missing[*]}. Put them on PATH and run this again."
	fi
}
