// Runs the job that `python -m bench.server` writes to its input, and prints one line of figures for each phase.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { BranchlineTable, bytes, PeerTable } from "./tables.js";

const AT_ONCE = 64;
const MS_A_TICK = 10;
const MOST_SECONDS_TO_OPEN = 90;
const MOST_SECONDS_A_GAME = 0.1;
const WATCHED_MOVE_MS = 250;

const job = await json(process.stdin);
const Table = job.peer ? PeerTable : BranchlineTable;
const idle = [];
let latencies = [];
let watched = null;

async function open(game) {
  if (!game) throw new Error("The stock of games has run out.");
  const table = new Table(job, game);
  await table.open();
  await table.ponder();
  return table;
}

/** A game that ends gives way to a new one, which is opened within the time measured. */
async function play(table, due = performance.now()) {
  await table.move();
  latencies.push(performance.now() - due);
  if (table.over) {
    table.close();
    idle.push(await open(job.spare.pop()));
  } else {
    await table.ponder();
    idle.push(table);
  }
}

function together(count, work) {
  return Promise.all(Array.from({ length: count }, (_, number) => work(number)));
}

function saturate(seconds) {
  const end = performance.now() + 1000 * seconds;
  return together(AT_ONCE, async () => {
    while (performance.now() < end) await play(idle.shift());
  });
}

/** Moves go out on time, however many are unanswered. One that finds every table busy is charged the wait. */
async function pace(seconds, rate) {
  const [start, moves] = [performance.now(), []];
  let behind = false;
  for (let number = 0; number < seconds * rate; number++) {
    const due = start + (1000 * number) / rate;
    if (due > performance.now()) {
      await sleep(due - performance.now());
      behind = false;
    }
    for (; idle.length === 0; behind = true) await sleep(1);
    moves.push(play(idle.shift(), behind ? due : performance.now()));
  }
  await Promise.all(moves);
}

function gather(table, spectators, seconds) {
  return together(spectators, async (number) => {
    await sleep((1000 * seconds * number) / spectators);
    table.sockets.push(await table.join(null));
  });
}

/** The watched game's own moves are not measured. */
async function show(table, seconds) {
  for (const end = performance.now() + 1000 * seconds; performance.now() < end && !table.over; ) {
    await Promise.all([table.move(), sleep(WATCHED_MOVE_MS)]);
    if (!table.over) await table.ponder();
  }
}

/** User and system time, of all its threads. */
function cpuMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "latin1").split(") ").at(-1).split(" ").slice(11);
  return (Number(user) + Number(system)) * MS_A_TICK;
}

async function measure({ name, seconds, rate, arrivals, bots }) {
  if (arrivals) watched ??= await open(job.spare.pop());
  if (bots.length > 0) watched = watched?.close();
  for (const id of bots) await fetch(`http://127.0.0.1:${job.port}/api/v1/games/${id}`); // That wakes them.
  latencies = [];
  for (const type in bytes) delete bytes[type];
  const [began, server, own] = [performance.now(), cpuMs(job.pid), cpuMs("self")];
  const besides = watched ? [show(watched, seconds), gather(watched, arrivals, seconds)] : [];
  await (rate ? pace(seconds, rate) : saturate(seconds));
  const [ms, moves] = [performance.now() - began, latencies.sort((a, b) => a - b).length];
  const figures = {
    began: (Date.now() - ms) / 1000,
    ended: Date.now() / 1000,
    moves,
    moves_a_second: (1000 * moves) / ms,
    cpu_ms_a_move: (cpuMs(job.pid) - server) / moves,
    load_cpu_ms_a_move: (cpuMs("self") - own) / moves,
    p50: latencies[Math.floor(moves * 0.5)],
    p99: latencies[Math.floor(moves * 0.99)],
    worst: latencies.at(-1),
    peak_mb: /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${job.pid}/status`, "latin1"))[1] / 1024,
  };
  for (const type in bytes) figures[`${type}_bytes`] = bytes[type] / moves / 4;
  console.log(JSON.stringify([name, figures]));
  await Promise.all(besides);
  await sleep(500);
}

const planned = job.phases.reduce((sum, { seconds }) => sum + seconds, 0);
const limit = planned + MOST_SECONDS_TO_OPEN + MOST_SECONDS_A_GAME * job.live.length;
setTimeout(() => {
  throw new Error("The load has run past its time limit.");
}, 1000 * limit);
await together(8, async () => {
  while (job.live.length > 0) idle.push(await open(job.live.pop()));
});
for (const phase of job.phases) await measure(phase);
process.exit(0);
