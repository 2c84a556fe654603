// The same runs, pictures and controls in three engines.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { average, run } from "../../www/lib/ucb-demo.js";
import { BROWSERS } from "./support/browsers.js";
import { COINS_LINK, COINS_PULLS, isDrawn } from "./support/demo.js";
import { expect, test } from "./support/fixtures.js";
import { DIST } from "./support/folders.js";

const RUNS = [
  { seed: 42, horizon: 1000 },
  { seed: 43, horizon: 1000 },
  { means: [0.5, 0.45, 0.4, 0.1], horizon: 20_000, policy: "anytime", family: "gaussian" },
  { preset: "starved-best-arm" },
  { preset: "forced-failure" },
  { preset: "failures-by-reroll", given: "j2" },
];
const AVERAGE = { preset: "coins", runs: 200, rivals: ["thompson", "greedy 0.1"] };
const VIEWS = {
  run: "view=run",
  "stays-high": "view=proof&step=stays-high",
  threshold: "view=proof&step=threshold",
  compare: "view=compare&runs=50",
};

const DEMO = 'document.querySelector("ucb-demo")';
const inDemo = (selector) => `${DEMO}.shadowRoot.querySelector("${selector}")`;

for (const [name, launch] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    // In order and in one worker, so that the browser starts once.
    test.describe.configure({ mode: "default" });
    let browser;
    test.beforeAll(async () => (browser = await launch()));
    test.afterAll(() => browser?.close());

    async function openDrawn(url) {
      await browser.open(url);
      await expect.poll(() => browser.evaluate(`(${isDrawn})(${DEMO})`)).toBe(true);
    }

    test("gives the same pulls, rewards and averages as Node, to the last bit", async ({ serve }) => {
      await browser.open(`${await serve()}/embed.html`);
      // As text, since drivers differ in how they pass numbers.
      const call = async (what, settings) =>
        JSON.parse(await browser.evaluate(`UcbDemo.${what}(${JSON.stringify(settings)}).then(JSON.stringify)`));
      expect((await call("run", { preset: "coins" })).pulls).toEqual(COINS_PULLS);
      for (const settings of RUNS) expect(await call("run", settings)).toEqual(await run(settings));
      expect(await call("average", AVERAGE)).toEqual(await average(AVERAGE));
    });

    for (const file of ["index.html", "offline.html"]) {
      test(`draws and steps in ${file}, opened from disk`, async () => {
        await openDrawn(`${pathToFileURL(DIST)}/${file}#${COINS_LINK}`);
        const picture = `${inDemo("[data-figure=intervals] canvas")}.toDataURL()`;
        const before = await browser.evaluate(picture);
        const box = await browser.evaluate(`${inDemo("[data-move=step]")}.getBoundingClientRect().toJSON()`);
        await browser.click({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
        await expect.poll(() => browser.evaluate(`${inDemo(".counter")}.textContent`)).toBe("Round 11 of 60");
        await expect.poll(async () => (await browser.evaluate(picture)) !== before).toBe(true);
      });
    }

    for (const [view, link] of Object.entries(VIEWS)) {
      test(`draws ${link} with the maths font`, async ({ serve }, { project }) => {
        await openDrawn(`${await serve()}/embed.html#${link}`);
        const fonts = "[...document.fonts].map((font) => font.status)";
        await expect.poll(() => browser.evaluate(fonts)).toEqual(["loaded"]);
        expect(await browser.evaluate(`${inDemo(".alerts")}.textContent`)).toBe("");
        writeFileSync(`${project.outputDir}/${name}-${view}.png`, await browser.screenshot());
      });
    }
  });
}
