// Times dist/edge in workerd against an empty handler of the same library.
//
// The two take turns, so that load on the machine weighs on both. On Linux the
// CPU time of the workerd process is given too, with all its threads.

import { readFileSync, readdirSync } from "node:fs";

import { abstract } from "../../test/command.js";
import { compile, post, startWorker } from "../../test/workerd.js";

const WARM_UP = 100;
const ROUNDS = 300;

function children() {
  const tasks = `/proc/${process.pid}/task`;
  return readdirSync(tasks).flatMap((task) => readFileSync(`${tasks}/${task}/children`, "utf8").split(" ").filter(Boolean));
}

/** Returns the milliseconds of CPU that a process has used. */
function cpuTime(pid) {
  if (!pid) return NaN;
  const nanoseconds = (task) => Number(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8").split(" ")[0]);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanoseconds(task), 0) / 1e6;
}

async function start(wasm) {
  const linux = process.platform === "linux";
  const before = linux ? children() : [];
  const worker = await startWorker({ wasm });
  const pid = linux && children().find((child) => !before.includes(child));
  return { ...worker, pid, startUp: cpuTime(pid) };
}

async function time(worker, count) {
  const body = JSON.stringify({ documents: Array.from({ length: count }, (_, n) => ({ text: abstract(n) })) });
  const [wall, cpu] = [performance.now(), cpuTime(worker.pid)];
  const response = await post(worker.url, body);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`status ${response.status}`);
  return { wall: performance.now() - wall, cpu: cpuTime(worker.pid) - cpu };
}

function median(times) {
  const middle = (key) => times.map((t) => t[key]).sort((a, b) => a - b)[times.length >> 1];
  return { wall: middle("wall"), cpu: middle("cpu") };
}

function show(label, { wall, cpu }, unit = "ms") {
  console.log(`${label.padEnd(28)}${wall.toFixed(2).padStart(9)} ${unit} elapsed${cpu.toFixed(2).padStart(9)} ${unit} CPU`);
}

const empty = await start(compile("./test/edge/testdata/empty"));
const untopic = await start();
try {
  console.log(`start of workerd: ${empty.startUp.toFixed(0)} ms CPU with the empty handler, ${untopic.startUp.toFixed(0)} ms with untopic`);
  show("empty handler, cold", await time(empty, 1));
  show("1 abstract, cold", await time(untopic, 1));
  const rounds = [];
  for (let i = 0; i < WARM_UP + ROUNDS; i++) rounds.push([await time(empty, 1), await time(untopic, 1)]);
  const [base, one] = [0, 1].map((side) => median(rounds.slice(WARM_UP).map((round) => round[side])));
  show("empty handler, warm", base);
  show("1 abstract, warm", one);
  show("ratio", { wall: one.wall / base.wall, cpu: one.cpu / base.cpu }, " ×");
  for (const count of [100]) {
    const times = [];
    for (let i = 0; i < 3; i++) times.push(await time(untopic, count));
    show(`${count} abstracts, warm`, median(times));
  }
} finally {
  await Promise.all([empty.close(), untopic.close()]);
}
