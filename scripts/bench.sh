# shellcheck shell=bash
# The Go benchmarks, and the side-by-side comparisons in scripts/bench/.

bench() {
	local script=scripts/bench/${1:-}
	if [ -f "$script.sh" ]; then
		build_command
		bash "$script.sh" "${@:2}"
	elif [ -f "$script.js" ]; then
		set_up_node
		build_all
		node "$script.js" "${@:2}"
	else
		bench_go "${1:-.}"
	fi
}

# Only packages that have a matching benchmark are compiled, and they run one at a time.
bench_go() {
	local packages
	packages=$(find . -name '*_test.go' -not -path './node_modules/*' -exec grep -H '^func Benchmark' {} + |
		sed -E 's|/[^/]*_test\.go:func ([[:alnum:]_]+).*| \1|' | awk -v pattern="${1%%/*}" '$2 ~ pattern { print $1 }' | sort -u)
	[ -n "$packages" ] || fail "no benchmark matches $1, and scripts/bench/ has no $1.sh or $1.js. It has: $(cd scripts/bench && echo *)"
	# shellcheck disable=SC2086 # One word for each package.
	go test -p 1 -run '^$' -bench "$1" -benchmem $packages
}
