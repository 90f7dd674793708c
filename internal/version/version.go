// Package version names the release. The command line, the npm package, the
// journal plugin and the archives all take their version from here.
package version

const (
	// Number follows semantic versioning.
	Number = "0.1.0"
	// Date is the day of the release, and the time stamp of archived files.
	Date = "2026-12-25"
)
