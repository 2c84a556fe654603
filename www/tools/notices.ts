// The licences of everything that ends up in the bundle.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string;
  manifest_path: string;
}

function cargo(command: string): string {
  return execFileSync("cargo", [...command.split(" "), "--locked"], { encoding: "utf8", maxBuffer: 1e8 });
}

/** Where there is a choice of licence, MIT is taken. */
function licenceIn(folder: string): string | undefined {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  return file && readFileSync(join(folder, file), "utf8").trim();
}

export function notices(): string {
  const linked = cargo(
    "tree --package ucb-demo --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none",
  );
  const metadata = cargo("metadata --format-version 1 --filter-platform wasm32-unknown-unknown");
  const crates = (JSON.parse(metadata) as { packages: Crate[] }).packages
    .filter(({ name, version }) => linked.split("\n").some((line) => line.startsWith(`${name} v${version}`)))
    .map(({ name, version, license, manifest_path }) => [`${name} ${version} (${license})`, dirname(manifest_path)]);
  const packages = [
    ["A subset of STIX Two Math (OFL-1.1)", "node_modules/@fontsource/stix-two-math"],
    ["Temml's stylesheet (MIT)", "node_modules/temml"],
  ];
  const byText = new Map<string, string[]>();
  for (const [title = "", folder = ""] of [...crates, ...packages]) {
    const text =
      licenceIn(folder) ?? "These are published under the licences named, with no licence file of their own.";
    byText.set(text, [...(byText.get(text) ?? []), title]);
  }
  const sections = [...byText].map(([text, titles]) => `${titles.join("\n")}\n\n${text}\n`);
  const preface = "ucb-demo bundles the following, and parts of Rust's standard library (MIT OR Apache-2.0).\n";
  return [preface, ...sections].join(`\n${"=".repeat(78)}\n\n`);
}
