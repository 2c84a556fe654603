// The package's public types. One file has no imports to resolve, so every module setting accepts it.

import { readFileSync } from "node:fs";
import typescript from "typescript";

const PUBLIC_SOURCES = ["engine/interface-types.ts", "engine/interface.ts", "element-types.ts"];

function declare(source: string): string {
  const { outputText, diagnostics } = typescript.transpileDeclaration(readFileSync(`www/src/${source}`, "utf8"), {});
  if (diagnostics?.length) throw new Error(`Every export of ${source} needs an explicit type.`);
  return outputText.replace(/^import .*\n/gm, "");
}

export function declarations(): string {
  // The reference is for Node projects, which would not know HTMLElement.
  return ['/// <reference lib="dom" />\n', ...PUBLIC_SOURCES.map(declare)].join("");
}
