// What internal/sitebuild supplies to the scripts that it bundles.

/** Go's own wasm_exec.js, which defines the global class Go. */
declare module "go:wasm_exec";

declare class Go {
  importObject: WebAssembly.Imports;
  _scheduledTimeouts: Map<number, ReturnType<typeof setTimeout>>;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** A built file: its address relative to the site's root, and its size in bytes. */
interface Asset {
  url: string;
  size: number;
}

interface Assets {
  page: Asset;
  engine: Asset;
  bundle: Asset;
  files: Asset;
  worker: Asset;
}

declare module "untopic:assets" {
  const assets: Assets;
  export default assets;
}

/** What the service worker keeps. The addresses are relative to the site's root. */
declare module "untopic:offline" {
  const offline: { version: string; script: string; needed: string[]; onDemand: string[] };
  export default offline;
}
