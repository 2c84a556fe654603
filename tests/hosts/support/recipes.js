// Reads docs/embedding.md, so that the tests run the very commands that it gives.

import MarkdownIt from "markdown-it";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./folders.js";

/** Each code block, with its heading and the example file, if any, that the paragraph before it ends by naming. */
export function codeBlocks() {
  const tokens = new MarkdownIt().parse(readFileSync(join(CHECKOUT, "docs/embedding.md"), "utf8"), {});
  let heading;
  return tokens.flatMap((token, place) => {
    if (token.type === "heading_open") heading = tokens[place + 1].content;
    if (token.type !== "fence") return [];
    const file = tokens[place - 2].content.match(/\(\.\.\/(examples\/[^)]+)\):$/)?.[1];
    return [{ heading, file, language: token.info, text: token.content }];
  });
}

export function recipe(heading, language = "sh") {
  const block = codeBlocks().find((block) => block.heading === heading && block.language === language);
  if (!block) throw new Error(`docs/embedding.md has no ${language} block under "${heading}".`);
  return block.text;
}
