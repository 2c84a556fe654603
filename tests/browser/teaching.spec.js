import { expect, open, test } from "./demo.js";

test("a prediction is made by keyboard, revealed and tallied", async ({ page }) => {
  const demo = await open(page, "mode=predict");
  const { pulls } = await page.evaluate(() => UcbDemo.run({}));
  expect(await demo.ariaSnapshot()).not.toMatch(/is next|Index|◂/);
  await demo.getByRole("button", { name: `Arm ${pulls[3]}` }).press("Enter");
  await expect(demo.locator(".reason")).toContainText(`Right. Arm ${pulls[3]} is next`);
  await page.keyboard.press("Enter");
  await expect(demo.round).toHaveValue("4");
  await demo.push(`Arm ${(pulls[4] % 3) + 1}`);
  await expect(demo.locator(".reason")).toContainText("Not this time.");
  await expect(demo.locator("[data-value=score]")).toHaveText("1 of 2 right");
});

test("a game reveals the means and both regrets only at its end", async ({ page }) => {
  const demo = await open(page, "mode=play&horizon=11");
  await demo.push("Arm 2 ×10");
  expect(await demo.ariaSnapshot()).not.toMatch(/true mean|regret|seed/i);
  await demo.push("Arm 1");
  await expect(demo.locator(".reason")).toHaveText(
    /After 11 rounds your pseudo-regret is \d+ and UCB's is \d+\. Arm \d cost you the most/,
  );
  await expect(demo.getByText("One game proves little")).toBeVisible();
  expect(await demo.state()).toEqual({ mode: "play", horizon: "11" });
  await demo.push("New game");
  await expect(demo.locator(".reason")).toContainText("You have 11 pulls");
});

test("each exercise of the lesson refuses a wrong answer and accepts its solution", async ({ page }) => {
  await open(page, "", "index.html");
  const questions = await page.locator("ucb-question").all();
  expect(questions.length).toBeGreaterThanOrEqual(8);
  for (const question of questions) {
    const answer = async (text) => {
      await question.getByLabel("Your answer").fill(text);
      await question.getByRole("button", { name: "Check" }).click();
    };
    await expect(question.getByText("Solution")).toBeHidden();
    await answer("1e-9");
    await expect(question.getByRole("status")).toContainText("✗");
    const solution = await question.locator("details p").textContent();
    await answer(/(?:^Arm |^Round |δ = |arm \d has )([\d.]*\d)|= ([\d.,]+)\.$/.exec(solution).slice(1).find(Boolean));
    await expect(question.getByRole("status"), solution).toContainText("✓");
  }
});

test("an exercise follows its figure's settings", async ({ page }) => {
  await open(page, "", "index.html");
  const question = page.locator("ucb-question[ask=threshold]");
  await page.locator("#good").evaluate((demo) => demo.setAttribute("horizon", "1000"));
  await expect(question).toContainText("n = 1,000");
  await question.getByLabel("Your answer").fill("28");
  await page.keyboard.press("Enter");
  await expect(question.getByRole("status")).toContainText("Right");
});
