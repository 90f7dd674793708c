# shellcheck shell=bash
# The side-by-side comparisons, and the Go benchmarks.

bench() {
	case ${1:-} in
	'')
		for name in sampler annotate scaling browser edge; do
			step "Comparing: $name"
			bench "$name"
		done
		;;
	sampler | annotate | scaling)
		if [ -z "${UNTOPIC_DATA:-}" ]; then
			step "Skipping $1, which needs UNTOPIC_DATA (see docs/data.md)"
			return
		fi
		build_command
		go run ./internal/bench "$1"
		;;
	browser | edge)
		set_up_node
		build_all
		node "scripts/bench/$1.js"
		;;
	*) bench_go "$1" ;;
	esac
}

# Only packages that have a matching benchmark are compiled, and they run one at a time.
bench_go() {
	local packages
	packages=$(find . -name '*_test.go' -not -path './node_modules/*' -exec grep -H '^func Benchmark' {} + |
		sed -E 's|/[^/]*_test\.go:func ([[:alnum:]_]+).*| \1|' | awk -v pattern="${1%%/*}" '$2 ~ pattern { print $1 }' | sort -u)
	[ -n "$packages" ] || fail "no comparison or Go benchmark matches $1"
	# shellcheck disable=SC2086 # One word for each package.
	go test -p 1 -run '^$' -bench "$1" -benchmem $packages
}
