// Long work runs in slices on the main thread, since workers fail under file:// and strict policies.

const SLICE_MS = 6;

/** Yields through a message: timers are throttled, and frames stop in hidden tabs. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      // An open port would keep Node running.
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Advances the work for one slice. Returns false once it is done. */
export function slice(work: { advance(): boolean }, milliseconds: number = SLICE_MS): boolean {
  const deadline = performance.now() + milliseconds;
  while (work.advance()) {
    if (performance.now() >= deadline) return true;
  }
  return false;
}
