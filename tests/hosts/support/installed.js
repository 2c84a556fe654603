// What must hold of the package, however it was installed.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COINS_LINK, COINS_PULLS, expectCoinsToPlay } from "./demo.js";
import { expect } from "./fixtures.js";
import { newFolder, shell } from "./folders.js";
import { recipe } from "./recipes.js";

export function newProject() {
  return newFolder({ "package.json": '{ "private": true, "type": "module" }' });
}

/** Node runs the docs' script and then exits by itself, and the page opens. */
export async function expectPackageToWork(project, page) {
  writeFileSync(join(project, "key.js"), recipe("The npm package", "js"));
  const [pulls, threshold, regret] = (await shell("node key.js", project, { FORCE_COLOR: "0" })).split("\n");
  expect(pulls).toBe(COINS_PULLS.join(" "));
  expect(threshold).toBe("85");
  expect(Number(regret)).toBeGreaterThan(15);
  expect(Number(regret)).toBeLessThan(30);
  await page.goto(`${pathToFileURL(project)}/node_modules/ucb-demo/www/dist/index.html#${COINS_LINK}`);
  await expectCoinsToPlay(page);
}
