# shellcheck shell=bash

# Takes platforms such as linux/amd64, and without any builds for them all.
release() {
	build_all
	step "Packing the release"
	go run ./internal/release "$@"
}
