// The Share panel: what it shows, and what its buttons do.

import type { Session, TextPair } from "../engine/session";
import type { Choice } from "../engine/types";
import { closest, one } from "./dom";
import { shownFigures } from "./figures";
import { save } from "./save";
import { copy, snippets, type Site } from "./share";
import { fillChoices } from "./widgets";

/** Heights that show each panel whole in a column 700 px wide. */
const FRAME_HEIGHTS: Record<string, number | undefined> = { all: 1240, intervals: 400, "good-event": 580, regret: 350 };
const TALL_FRAME = 760;

export class SharePanel {
  readonly #root: HTMLElement;
  readonly #session: Session;
  readonly #site: Site;
  #outcome: TextPair[] = [];

  constructor(root: HTMLElement, session: Session, site: Site, changed: () => void) {
    this.#root = root;
    this.#session = session;
    this.#site = site;
    root.addEventListener("change", (event) => closest(event, ".share-panel") && changed());
    root.addEventListener("click", (event) => {
      const button = closest(event, "[data-copy], [data-save]");
      if (!button) return;
      void this.#press(button)
        .catch((problem: Error): TextPair[] => [["share-problem", problem.message]])
        .then((outcome) => {
          this.#outcome = outcome;
          changed();
        });
    });
  }

  /** "Copied" and the like are about a state that has gone. */
  forgetOutcome(): void {
    this.#outcome = [];
  }

  facts(): TextPair[] {
    const panel = this.#root.querySelector<HTMLSelectElement>(".share-panel")?.value ?? "all";
    return [
      ...snippets(this.#site, this.#session.pairs(), panel, FRAME_HEIGHTS[panel] ?? TALL_FRAME),
      ...this.#outcome,
    ];
  }

  /** Call once the figures are painted, since the menu lists their titles. */
  listFigures(): void {
    const choice = (figure: HTMLElement): Choice => ({
      value: figure.dataset.figure ?? "",
      label: figure.querySelector("figcaption")?.textContent || "Figure",
      colour: null,
    });
    fillChoices(one(this.#root, ".share-figure"), shownFigures(this.#root).map(choice));
  }

  async #press(button: HTMLElement): Promise<TextPair[]> {
    const { copy: field, save: format = "", what } = button.dataset;
    if (field) return [["share-note", await copy(one(this.#root, `[data-value=${field}]`))]];
    return save(this.#session, format, what ?? one<HTMLSelectElement>(this.#root, ".share-figure").value);
  }
}
