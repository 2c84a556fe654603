// The yardsticks, as scripts for the page under test.

/** UCB in straightforward JavaScript: an argmax every round, and Box–Muller noise. σ = 1. */
window.plainAverage = function ({ means, horizon, runs, alpha }) {
  const armCount = means.length;
  const bestMean = Math.max(...means);
  const fixedScale = 2 * Math.log(horizon ** 2);
  let total = 0;
  for (let run = 0; run < runs; run++) {
    const [earned, counts, indices] = [0, 0, Infinity].map((start) => new Float64Array(armCount).fill(start));
    for (let round = 0; round < horizon; round++) {
      if (alpha !== undefined && round >= armCount) {
        const scale = 2 * alpha * Math.log(round);
        for (let arm = 0; arm < armCount; arm++)
          indices[arm] = earned[arm] / counts[arm] + Math.sqrt(scale / counts[arm]);
      }
      let leader = 0;
      for (let arm = 1; arm < armCount; arm++) if (indices[arm] > indices[leader]) leader = arm;
      const radius = Math.sqrt(-2 * Math.log(1 - Math.random()));
      earned[leader] += means[leader] + radius * Math.cos(2 * Math.PI * Math.random());
      counts[leader]++;
      indices[leader] = earned[leader] / counts[leader] + Math.sqrt(fixedScale / counts[leader]);
    }
    counts.forEach((count, arm) => (total += count * (bestMean - means[arm])));
  }
  return total / runs;
};

window.median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

window.timed = async (work) => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

/** The longest wait between two tasks while the work runs. */
window.longestBlock = async (work) => {
  const { port1, port2 } = new MessageChannel();
  let [last, longest] = [performance.now(), 0];
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(null);
  };
  port2.postMessage(null);
  await work();
  port1.close();
  return Math.max(longest, performance.now() - last);
};

// The module's exports are not public, so they are caught on the way in.
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...parts) => {
  const result = await instantiate(...parts);
  window.wasm = result.instance.exports;
  return result;
};
