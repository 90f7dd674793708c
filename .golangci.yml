version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - misspell
    - nilnesserr
    - nolintlint
    - reassign
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions: # Their error comes back from Flush.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
    misspell:
      mode: restricted # Comments only: strings hold other people's spelling.
    nolintlint:
      require-explanation: true
      require-specific: true
      allow-unused: true # A directive may be needed on one platform only.
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: wasm/port/exports_wasm.go # JavaScript calls these, by go:wasmexport.
        linters: [unused]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
