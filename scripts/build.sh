# shellcheck shell=bash
# The products in dist/. Building them takes Go alone.

build_command() {
	step "Building the command line"
	go build -o dist/ ./cmd/untopic
}

# Fails when the page exceeds its download budget.
build_site() {
	step "Building the site"
	go run ./internal/sitebuild
}

build_all() {
	build_command
	build_site
	build_edge
}
