// Keeps the state in the address of the demo's own pages. No other page's address is touched.

import type { TextPair } from "../engine/session";

/** Browsers refuse or truncate addresses somewhere past a megabyte. */
const LONGEST_ADDRESS = 500_000;

/** Safari throws if history is written too often. */
const WRITE_INTERVAL_MS = 350;

function fragmentHoldsSettings(): boolean {
  return location.hash.includes("=");
}

export class Address {
  #timer: number | undefined;
  #waiting: TextPair[] | undefined;
  readonly #onTooLong: (isTooLong: boolean) => void;

  constructor(signal: AbortSignal, onNavigate: () => void, onTooLong: (isTooLong: boolean) => void) {
    this.#onTooLong = onTooLong;
    const follow = (): void => {
      // A link to a heading is not a change of settings.
      if (location.hash && !fragmentHoldsSettings()) return;
      this.#waiting = undefined;
      onNavigate();
    };
    window.addEventListener("hashchange", follow, { signal });
    window.addEventListener("beforeunload", () => this.#flush(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** The query's pairs, then the fragment's. */
  static read(): TextPair[] {
    const fragment = fragmentHoldsSettings() ? location.hash.slice(1) : "";
    return [...new URLSearchParams(location.search), ...new URLSearchParams(fragment)];
  }

  /** Writes at once, unless it has just written. */
  write(pairs: TextPair[]): void {
    this.#waiting = pairs;
    if (this.#timer === undefined) this.#flush();
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#waiting) return;
    const [query, url] = [new URLSearchParams(this.#waiting).toString(), new URL(location.href)];
    this.#waiting = undefined;
    this.#timer = window.setTimeout(() => this.#flush(), WRITE_INTERVAL_MS);
    this.#onTooLong(query.length > LONGEST_ADDRESS);
    url.search = "";
    url.hash = query.length > LONGEST_ADDRESS ? "" : query;
    try {
      history.replaceState(null, "", url);
    } catch {
      // A srcdoc frame has no address to write to.
    }
  }
}
