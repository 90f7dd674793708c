// The three ways in which a stranger gets untopic, each tried outside the
// checkout. They compile it all again, so they run only with UNTOPIC_FULL.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { dist } from "../browser.js";

const skip = !process.env.UNTOPIC_FULL && "set UNTOPIC_FULL=1";
const checkout = path.dirname(dist);
const away = mkdtempSync(path.join(tmpdir(), "untopic-install-"));
after(() => rmSync(away, { recursive: true }));

const env = { ...process.env, UNTOPIC_DATA: "", GOBIN: path.join(away, "bin") };
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const text = "The aim of this study was to measure peat. We monitored gas fluxes at 14 sites. Emissions fell by 61%.";
const zones = ["objective", "method", "result"];

function zonesFrom(program) {
  writeFileSync(path.join(away, "abstract.txt"), text);
  return JSON.parse(run(away, program, "annotate", "--format", "jsonl", "abstract.txt")).sentences.map((sentence) => sentence.zone);
}

/** A clone has what is committed, and nothing else. */
function clone() {
  if (!existsSync(path.join(away, "untopic"))) run(away, "git", "clone", "--depth=1", pathToFileURL(checkout).href, "untopic");
  return path.join(away, "untopic");
}

test("the archives of a release match their checksums, hold their licences, and work", { skip }, () => {
  const [system, processor] = run(checkout, "go", "env", "GOOS", "GOARCH").trim().split("\n");
  const release = path.join(away, "release");
  run(checkout, "go", "run", "./internal/release", "-out", release, `${system}/${processor}`);
  const [, version] = run(away, path.join(dist, "untopic"), "--version").split(" ");
  const name = (product) => `untopic-${version}-${product}`;
  const command = name(`${system}-${processor}`);

  const archives = [name("edge"), command, name("ojs"), name("site")].map((stem) => `${stem}.tar.gz`).concat(`untopic-${version}.tgz`).sort();
  const sum = (file) => createHash("sha256").update(readFileSync(path.join(release, file))).digest("hex");
  assert.equal(readFileSync(path.join(release, "SHA256SUMS"), "utf8"), archives.map((file) => `${sum(file)}  ${file}\n`).join(""));

  const unpacked = path.join(away, "unpacked");
  mkdirSync(unpacked);
  for (const file of archives) run(unpacked, "tar", "-xzf", path.join(release, file));
  assert.equal(readdirSync(unpacked).length, archives.length);
  const read = (...parts) => readFileSync(path.join(unpacked, ...parts), "utf8");
  for (const folder of readdirSync(unpacked)) {
    assert.equal(read(folder, "LICENSE"), readFileSync(path.join(checkout, "LICENSE"), "utf8"));
    assert.match(read(folder, "THIRD-PARTY-NOTICES.txt"), /\nGo\n==\n\nCopyright/);
  }
  assert.match(read(command, "THIRD-PARTY-NOTICES.txt"), /\ngithub\.com\/alecthomas\/kong v/);
  assert.match(read(name("edge"), "THIRD-PARTY-NOTICES.txt"), /\ngithub\.com\/syumai\/workers v/);

  assert.deepEqual(zonesFrom(path.join(unpacked, command, "untopic")), zones);
  const script = `import { annotate } from "./package/node.js"; console.log((await annotate(process.argv[1])).sentences.map((s) => s.zone).join())`;
  assert.equal(run(unpacked, process.execPath, "--input-type=module", "--eval", script, text).trim(), zones.join());
});

test("go install works in a fresh clone", { skip }, () => {
  run(clone(), "go", "install", "./cmd/untopic");
  assert.deepEqual(zonesFrom(path.join(env.GOBIN, "untopic")), zones);
});

test("a Go program can import the engine", { skip }, () => {
  const program = path.join(away, "program");
  mkdirSync(program);
  writeFileSync(path.join(program, "main.go"), readFileSync(new URL("testdata/main.go", import.meta.url)));
  run(program, "go", "mod", "init", "example");
  run(program, "go", "mod", "edit", "-require=untopic@v0.0.0", `-replace=untopic=${clone()}`);
  run(program, "go", "mod", "tidy");
  assert.deepEqual(run(program, "go", "run", ".", text).trim().split("\n"), zones);
});
