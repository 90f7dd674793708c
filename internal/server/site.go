package server

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"
)

// WithSite gives the routes under /v1/ to api, and the rest to the files in
// dir. It lists no folder, and serves no hidden file and nothing outside dir,
// even by a link.
func WithSite(api http.Handler, dir string) (http.Handler, error) {
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("cannot serve the site: %w; build it with ./build.sh", err)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/v1/"):
			api.ServeHTTP(w, r)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "The site is read-only. The API is under /v1/.", http.StatusMethodNotAllowed)
		default:
			serveFile(w, r, dir)
		}
	}), nil
}

func serveFile(w http.ResponseWriter, r *http.Request, dir string) {
	root, err := os.OpenRoot(dir) // each time, as a new build replaces the folder
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer root.Close()
	name := path.Join(".", r.URL.Path)
	info, err := fs.Stat(root.FS(), name)
	if err == nil && info.IsDir() {
		info, err = fs.Stat(root.FS(), path.Join(name, "index.html"))
	}
	if err != nil || !info.Mode().IsRegular() || strings.Contains(r.URL.Path, "/.") {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-cache")
	http.FileServerFS(root.FS()).ServeHTTP(w, r)
}
