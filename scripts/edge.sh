# shellcheck shell=bash
# The edge worker.

# Writes the Go package $1 to the folder $2 as a worker, with the library's own
# JavaScript around it. Further arguments go to the compiler.
build_worker() {
	go run github.com/syumai/workers/cmd/workers-assets-gen -mode go -o "$2"
	GOOS=js GOARCH=wasm go build -trimpath -ldflags '-s -w' -o "$2/app.wasm" "${@:3}" "$1"
}

# Embeds the bundle $1, if it is given, in place of the pretrained one, and
# writes to the folder $2 or dist/edge.
build_edge() {
	local out=${2:-dist/edge}
	step "Building the edge worker"
	if [ $# -eq 0 ]; then
		build_worker ./wasm/edge "$out"
	else
		# The worker skips the checksum, to save time on each request.
		echo "We test it." | go run ./cmd/untopic annotate --model "$1" >/dev/null || fail "the bundle cannot be used"
		mkdir -p .cache
		gzip -cdf "$1" >.cache/edge.untopic
		echo '{"Replace": {"assets/untopic.untopic": ".cache/edge.untopic"}}' >.cache/edge-overlay.json
		build_worker ./wasm/edge "$out" -overlay .cache/edge-overlay.json
	fi
	cp wasm/edge/wrangler.toml "$out"
	printf '%s: %d bytes, %d gzipped\n' "$out/app.wasm" "$(wc -c <"$out/app.wasm")" "$(gzip -c "$out/app.wasm" | wc -c)" >&2
}
