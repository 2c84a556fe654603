// run, theory and average.

import { loadCore } from "./core";
import type { AverageResult, RunResult, Settings, TheoryResult } from "./interface-types";
import { nextTask, slice } from "./slices";
import type { Pair } from "./types";

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** What is not a number becomes NaN, which the core refuses by row and column. */
function toReward(cell: unknown): number {
  return typeof cell === "number" ? cell : typeof cell === "string" && cell.trim() ? Number(cell) : NaN;
}

function toPair([name, value]: [string, unknown]): Pair {
  if (!isList(value)) return [name, String(value ?? "")];
  const items = Array.from(value);
  if (items.length > 0 && items.every(isList)) return [name, items.map((column) => Array.from(column, toReward))];
  // Semicolons, so that an item may have a decimal comma; brackets, so that an empty list is not blank.
  return [name, `[${items.map(String).join("; ")}]`];
}

function toPairs(settings: Settings): Pair[] {
  if (typeof settings !== "object" || isList(settings)) {
    throw new Error('Give the settings as an object, such as { preset: "coins" }.');
  }
  return Object.entries({ ...settings }).map(toPair);
}

async function finish(kind: "theory" | "average", settings: Settings): Promise<unknown> {
  const pairs = toPairs(settings);
  const job = (await loadCore()).Job[kind](pairs);
  try {
    while (slice(job)) await nextTask();
    return job.report();
  } finally {
    job.free();
  }
}

/** Plays one run to the horizon. */
export async function run(settings: Settings = {}): Promise<RunResult> {
  const pairs = toPairs(settings);
  return (await loadCore()).run(pairs) as RunResult;
}

/** The thresholds, exact probabilities and bounds for the arms' laws. */
export async function theory(settings: Settings = {}): Promise<TheoryResult> {
  return (await finish("theory", settings)) as TheoryResult;
}

/** Mean pseudo-regret at the horizon over many runs, for UCB and any rivals. */
export async function average(settings: Settings = {}): Promise<AverageResult> {
  return (await finish("average", settings)) as AverageResult;
}
