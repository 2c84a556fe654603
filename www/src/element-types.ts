// What a page's own TypeScript sees of the elements.

import type { ChangeDetail } from "./engine/interface-types";

export interface UcbDemoElement extends HTMLElement {
  /** The settings that reproduce what is on screen; empty until the demo has started. */
  readonly settings: Record<string, string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "ucb-demo": UcbDemoElement;
    "ucb-question": HTMLElement;
  }

  interface GlobalEventHandlersEventMap {
    "ucb-change": CustomEvent<ChangeDetail>;
  }
}
