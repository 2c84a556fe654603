// Saves figures and tables as files.

import type { Session, TextPair } from "../engine/session";
import type { Look } from "../engine/types";
import { create } from "./dom";

/** The width of a handout's text, black on white whatever the theme. */
const HANDOUT: Look = {
  width: 640,
  height: 380,
  ratio: 3,
  ink: [0, 0, 0],
  paper: [255, 255, 255],
  font: "Helvetica, Arial, sans-serif",
  lit: "",
  progress: 1,
  titled: true,
};

/** More text than this would make the page crawl. */
const LONGEST_SHOWN = 1_000_000;

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns facts for the Share panel, with the text itself, since a sandbox drops downloads silently. */
export async function save(session: Session, format: string, what: string): Promise<TextPair[]> {
  const name = `ucb-${what}.${format}`;
  const saved: TextPair = ["share-note", `Sent ${name} to your downloads.`];
  if (format === "png") {
    const blob = await session.png(what, HANDOUT);
    if (!blob) throw new Error("The browser could not make a PNG.");
    download(blob, name);
    return [saved];
  }
  const text = format === "svg" ? session.svg(what, HANDOUT) : session.csv(what);
  download(new Blob([text], { type: format === "svg" ? "image/svg+xml" : "text/csv" }), name);
  return text.length > LONGEST_SHOWN ? [saved] : [saved, ["saved-text", text]];
}
