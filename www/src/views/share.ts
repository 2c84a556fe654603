// The link and the two snippets that reproduce a state.

import type { TextPair } from "../engine/session";
import { create } from "./dom";

/** Course platforms and mail clients start to cut links past this. */
const LONGEST_LINK = 8000;

export interface Site {
  /** The page that a link opens. Undefined if the demo's files have no known address. */
  page: string | undefined;
  /** The page that an iframe opens. */
  embed: string | undefined;
  script: string;
}

export function findSite(scriptUrl: string | undefined, ownsAddress: boolean): Site {
  const beside = (file: string): string | undefined => scriptUrl && new URL(file, scriptUrl).href;
  const here = ownsAddress ? location.href.replace(/[?#].*/, "") : undefined;
  const embed = beside("embed.html") ?? here;
  return { page: here ?? embed, embed, script: scriptUrl ?? "ucb-demo.js" };
}

/** The browser's serialiser does the escaping. Line breaks are escaped too, for Markdown's sake. */
function tag(name: string, attributes: TextPair[]): string {
  // An inert document, so that nothing is fetched or upgraded.
  const element = create("template").content.ownerDocument.createElement(name);
  for (const [attribute, value] of attributes) element.setAttribute(attribute, value);
  return element.outerHTML.replaceAll("\n", "&#10;");
}

/** Facts for the Share panel. */
export function snippets(site: Site, state: TextPair[], panel: string, height: number): TextPair[] {
  const pairs = state.filter(([name]) => name !== "panel");
  if (panel !== "all") pairs.push(["panel", panel]);
  const query = new URLSearchParams(pairs).toString();
  const element: TextPair = ["element-snippet", `${tag("script", [["src", site.script]])}\n${tag("ucb-demo", pairs)}`];
  if (!site.page || !site.embed) return [element, ["no-site", ""]];
  if (query.length > LONGEST_LINK) return [element, ["too-long", ""]];
  const frame: TextPair[] = [
    ["src", `${site.embed}#${query}`],
    ["title", "UCB demo"],
    ["width", "100%"],
    ["height", String(height)],
    ["frameborder", "0"],
    ["allow", "fullscreen; clipboard-write"],
  ];
  return [element, ["link", `${site.page}#${query}`], ["iframe-snippet", tag("iframe", frame)]];
}

/** Selects the text too, since a sandbox may refuse the clipboard. Returns what to tell the user. */
export async function copy(field: HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    return "This page may not use the clipboard. The text is selected: copy it with the keyboard.";
  }
}
