import { readFileSync } from "node:fs";
import { expect, open, optionsOf, picture, pointOf, test } from "./demo.js";

const links = JSON.parse(readFileSync("tests/fixtures/links.json", "utf8")).map(({ link }) => link);
const presets = links.filter((link) => /^preset=[\w-]+$/.test(link));
const outsideAssumptions = ["sigma=0.3", "horizon=3000", "policy=anytime&sigma=0.1", "policy=anytime&alpha=0.01"];

for (const link of [...presets, ...outsideAssumptions]) {
  test(`every step is whole for ${link}`, async ({ page }) => {
    const demo = await open(page, `${link}&view=proof&round=20`);
    const steps = await optionsOf(demo.field("step"));
    expect(steps.length).toBeGreaterThan(8);
    for (const step of steps) {
      await expect(demo.field("step")).toHaveValue(step);
      await expect(demo.locator(".proof")).not.toContainText(
        /NaN|undefined|Infinity|computing|fails here|[$*]{2}|:::|\]\(/,
        { useInnerText: true },
      );
      const faults = await demo.locator(".proof").evaluate((proof) => {
        const colours = (canvas) =>
          new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer))
            .size;
        const empty = [...proof.querySelectorAll("[data-value]")].filter(
          (slot) => !slot.textContent && !slot.closest("[hidden]"),
        );
        const blank = [...proof.querySelectorAll("figure")].filter(
          (figure) => colours(figure.querySelector("canvas")) < 4 || !figure.textContent,
        );
        return [...empty, ...blank].map((element) => element.outerHTML);
      });
      expect(faults, step).toEqual([]);
      await expect(demo.locator(":is(.probability, .expectation, .theorem) .kind b")).toHaveCount(0);
      if (step !== steps.at(-1)) await demo.push("Next");
    }
  });
}

test("pointing at or focusing a term lights its mark", async ({ page }) => {
  const demo = await open(page, "view=proof&step=claim");
  const [canvas, term] = [demo.canvas("good-event"), demo.locator("math [data-term=threshold]")];
  const plain = await picture(canvas);
  await term.hover();
  const lit = await picture(canvas);
  expect(lit).not.toBe(plain);
  await page.mouse.move(0, 0);
  expect(await picture(canvas)).toBe(plain);
  await term.focus();
  expect(await picture(canvas)).toBe(lit);
});

test("the trial count can be dragged, or moved by its slider", async ({ page }) => {
  const demo = await open(page, "view=proof&step=threshold");
  await expect(demo.getByText("It is still too wide.")).toBeVisible();
  await page.mouse.move(...(await pointOf(demo.canvas("threshold"), 0.2, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(demo.canvas("threshold"), 0.8, 0.5)));
  await page.mouse.up();
  await expect(demo.getByText("It fits.")).toBeVisible();
  await demo.getByLabel("Value to try").press("Home");
  expect((await demo.state()).trial).toBe("1");
});

test("a deep dip is labelled, with its probability and the best arm's fate", async ({ page }) => {
  const demo = await open(page, "means=1,0&view=proof&step=failure");
  await demo.getByRole("button", { name: /dips to arm 2/ }).click();
  await expect(demo.locator(".notice:visible")).toHaveText(
    /Not an ordinary run.*1\.15×10⁻⁸.*The best arm (starves|does not starve)/,
  );
  await expect(demo.locator("figcaption").first()).toContainText("G₂ fails");
  await demo.push("Draw an ordinary run");
  await expect(demo.locator(".notice:visible")).toHaveCount(0);
});

test("an impossible failure says so", async ({ page }) => {
  const demo = await open(page, "preset=coins&view=proof&step=failure");
  await expect(demo.locator("[data-value=deep-chance]")).toContainText("impossible");
  await demo.set({ given: "deep-dip" });
  await expect(demo.getByRole("alert")).toContainText("impossible");
});

test("a cell of the grid opens its seed", async ({ page }) => {
  const demo = await open(page, "preset=failures-by-reroll&view=proof&step=seeds");
  await expect(demo.locator("figcaption").first()).toContainText("of 200 seeds");
  await page.mouse.click(...(await pointOf(demo.canvas("seeds"), 0.03, 0.1)));
  await expect(demo.locator("[data-value=luck]")).toHaveText("seed 1");
});

test("choosing a pull goes to the round that decided it", async ({ page }) => {
  const demo = await open(page, "preset=three-cases-valid-alpha&view=proof&step=three-cases&round=50");
  await demo.getByLabel("Go to the pull in").selectOption({ label: "round 3: under" });
  await expect(demo.round).toHaveValue("2");
  await expect(demo.locator("[data-value=case]")).toHaveText("under");
  await demo.round.fill("50");
  await page.mouse.click(...(await pointOf(demo.canvas("good-event"), 0.39, 0.74)));
  await expect(demo.locator("[data-value=case]")).toHaveText("over");
});

test("the stored table gives a chain that is not all zero", async ({ page }) => {
  const demo = await open(page, "policy=anytime&view=proof&step=chain");
  await demo.push("Open the stored table");
  await expect(demo.locator("[data-value=links]")).toHaveText("11 = 11 ≤ 11 ≤ 12 = 12 ≤ 12 ≤ 12");
});
