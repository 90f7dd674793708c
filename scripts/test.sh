# shellcheck shell=bash
# The linters and the tests, quickest first.

lint_go() {
	# The pattern ./... leaves out the programs in testdata folders.
	local programs
	programs=$(find ./test -name main.go -exec dirname {} \;)
	step "Linting Go"
	# shellcheck disable=SC2046 # One word for each folder.
	golangci-lint run ./... $(grep -v /faulty <<<"$programs")
	step "Linting Go for WebAssembly"
	# shellcheck disable=SC2086
	GOOS=js GOARCH=wasm golangci-lint run ./... $programs
}

lint_javascript() {
	step "Linting JavaScript"
	node_modules/.bin/eslint --max-warnings 0 .
	step "Checking the types of JavaScript"
	node_modules/.bin/tsc --project tsconfig.json
}

test_go() {
	step "Testing Go${1:+ with $1}"
	go test -timeout 60m "$@" ./...
}

# Runs the tests of every package that inference links, as the Web Worker runs them.
test_go_as_wasm() {
	step "Testing the engine as WebAssembly"
	local packages
	packages=$(GOOS=js GOARCH=wasm go list -deps -f '{{if and .Module .Module.Main}}{{.ImportPath}}{{end}}' ./engine)
	# Go's WebAssembly runtime has only a few kilobytes for the environment.
	local runner="env -i 'PATH=$PATH' 'TMPDIR=${TMPDIR:-/tmp}' 'UNTOPIC_FULL=${UNTOPIC_FULL:-}' '$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"
	# shellcheck disable=SC2086 # One word for each package.
	GOOS=js GOARCH=wasm go test -timeout 60m -exec "$runner" $packages
}

# One file at a time, since most of them start a browser.
test_javascript() {
	step "Testing the built products"
	find test -name '*.test.js' | sort | xargs node --test --test-concurrency=1 --test-reporter=spec
}

test_all() {
	if [ "${1:-}" = --full ]; then
		export UNTOPIC_FULL=1
	fi
	set_up_node
	set_up_golangci_lint
	set_up_system_packages
	lint_javascript
	lint_go
	test_go
	if [ "${1:-}" = --full ]; then
		# The detector slows code tenfold, so it gets the short form of each test.
		UNTOPIC_FULL='' UNTOPIC_DATA='' test_go -race
	fi
	test_go_as_wasm
	build_all
	test_javascript
	step "All checks passed"
}
