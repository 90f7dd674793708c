// The built command line, which gives the records that every front end must match.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { dist } from "./browser.js";

/** Runs dist/untopic, and returns what it prints. */
export function untopic(args, input) {
  return execFileSync(path.join(dist, "untopic"), args, { input, stdio: "pipe", encoding: "utf8", maxBuffer: 1 << 30 });
}

export const toLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
export const fromLines = (lines) => lines.trimEnd().split("\n").map((line) => JSON.parse(line));

export function commandLineRecords(documents, ...flags) {
  return fromLines(untopic(["annotate", "--format", "jsonl", ...flags], toLines(documents)));
}

export const commandLineRecord = (text, ...flags) => commandLineRecords([{ text }], ...flags)[0];

/** Returns a folder that lasts as long as a test. */
export function temporaryFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "untopic-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns the path of a small bundle with three unnamed zones. */
export function trainBundle(t) {
  const bundle = path.join(temporaryFolder(t), "own.untopic");
  const corpus = toLines(Array.from({ length: 60 }, (_, n) => ({ text: abstract(n) })));
  untopic(["train", "-", "--out", bundle, "--zones", "3", "--topics", "2", "--sweeps", "20", "--threads", "1"], corpus);
  return bundle;
}

/** Returns a made-up abstract of usual length, a different one for each number. */
export function abstract(n) {
  return `Northern peatlands store a third of the world's soil carbon, but little is known about how drainage alters this store over decades. The aim of this study was to measure carbon loss in ${n + 12} drained bogs and to relate it to the depth of the water table. We took cores at three depths from each site between 2015 and 2019, and dated them by radiocarbon. Fluxes of carbon dioxide and methane were measured monthly with closed chambers, and analysed with mixed-effects models. Drained sites lost significantly more carbon than intact ones (mean difference ${n % 90}.4 g per square metre; 95% CI 21 to 96; p < 0.001). Losses rose with the depth of the water table and were greatest in the first ten years after drainage. Methane emissions fell, but did not offset the loss of carbon dioxide at any of the sites. Rewetted plots recovered about half of their former rate of accumulation within five years. These findings suggest that rewetting should begin early, and that inventories underestimate emissions from drained peat. Further research is needed to establish whether the same holds in the tropics.`;
}
