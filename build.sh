#!/usr/bin/env bash
# The one entry point for building, testing and releasing. The steps are in scripts/.
set -euo pipefail

usage() {
	cat <<-'EOF'
		Usage: ./build.sh [COMMAND]

		  build            write every product to dist/ (the default)
		  serve [FLAG…]    build the page and serve it on a local address
		  test [--full]    install what is missing, then run the linters and every test
		  bench [NAME]     compare with peers and baselines: sampler, annotate, scaling,
		                   browser or edge; any other NAME picks Go benchmarks
		  edge [BUNDLE [DIR]]
		                   build the edge worker alone, with a bundle of your own if given
		  model DATA_DIR   train assets/untopic.untopic
		  release [OS/ARCH…]
		                   write archives and their checksums to dist/release/
	EOF
}

wrong_usage() {
	usage >&2
	exit 2
}

# Paths that the caller gave are relative to where the caller stands.
absolute() { case $1 in /*) echo "$1" ;; *) echo "$PWD/$1" ;; esac }

command=${1:-build}
[ $# -eq 0 ] || shift
[ -z "${UNTOPIC_DATA:-}" ] || UNTOPIC_DATA=$(absolute "$UNTOPIC_DATA")
arguments=("$@")
case $command in
edge) for i in "${!arguments[@]}"; do arguments[i]=$(absolute "${arguments[i]}"); done ;;
model) [ $# -eq 0 ] || arguments[0]=$(absolute "$1") ;;
esac
[ $# -eq 0 ] || set -- "${arguments[@]}"

cd "$(dirname "${BASH_SOURCE[0]}")"
for steps in scripts/*.sh; do
	# shellcheck source=/dev/null
	source "$steps"
done

case $command in
build) [ $# -eq 0 ] || wrong_usage; set_up_go; build_all ;;
serve) set_up_go; build_command; build_site; exec dist/untopic serve --site dist/site "$@" ;;
test) [[ $# -eq 0 || $* == --full ]] || wrong_usage; set_up_go; test_all "$@" ;;
bench) set_up_go; bench "$@" ;;
edge) set_up_go; build_edge "$@" ;;
model) [ $# -ge 1 ] || wrong_usage; set_up_go; build_command; exec dist/untopic pretrain "$@" --out assets/untopic.untopic ;;
release) set_up_go; release "$@" ;;
help | -h | --help) usage ;;
*) wrong_usage ;;
esac
