import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import Papa from "papaparse";
import { decodeLink } from "../web/core/document/link";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { button, cell, field, openFirstScreen, picker } from "./support/explorer";
import { test } from "./support/hosts";
import { MARKUP, openShare, save } from "./support/publishing";
import { openSettings, saveScene } from "./support/teaching";

const LAB = JSON.parse(readFileSync("docs/examples/lab.json", "utf8"));
const SECRET = "Only the marker reads this";

async function begin(page: Page, student: string): Promise<void> {
  await field(page, "Your name or student number").fill(student);
  await button(page, "Start").click();
}

async function author(page: Page): Promise<void> {
  await openFirstScreen(page);
  const steps: [kind: string, settle: () => Promise<unknown>][] = [
    [
      "number",
      async () => {
        await picker(page, "The core computes").selectOption("latency 3");
        await picker(page, "Differs from student to student").selectOption({ label: "Payload" });
        await field(page, "to").fill("120");
        await expect(page.getByText(/would have no answer/)).toBeVisible();
        await field(page, "to").fill("90");
        await expect(page.getByText(/would have no answer/)).toBeHidden();
        await field(page, "Explanation, for the marker").fill(SECRET);
        await expect(page.getByRole("status")).toContainText("28.7 ms ± 2%");
        await expectAccessible(page);
      },
    ],
    ["choice", () => picker(page, "The core computes").selectOption("lowest latency")],
    ["sentence", async () => {}],
    ["design", () => page.getByRole("checkbox", { name: "Known attacks" }).check()],
  ];
  for (const [at, [kind, settle]] of steps.entries()) {
    await saveScene(page, `About ${kind}`);
    await openSettings(page, at + 1);
    await picker(page, "Ask").selectOption(kind);
    await field(page, "Question").fill(`A ${kind}?`);
    await settle();
    await page.keyboard.press("Escape");
  }
}

async function answer(page: Page, student: string, isRight: boolean): Promise<string> {
  await begin(page, student);
  const inputs = await page.getByText(/Your inputs/).innerText();
  await expect(page.getByText(/The set-up/)).toContainText(`${/(\d+) B/.exec(inputs)?.[1]} B payload`);
  const latency = await cell(page, "latency").innerText();
  await field(page, "Your answer").fill(isRight ? latency.replace(".", ",") : "1.2e-3 s");
  await page.reload();
  await expect(field(page, "Your answer")).not.toBeEmpty();
  await expect(page.getByText(/Your inputs/)).toHaveText(inputs);
  await button(page, "Next step").click();
  await page.getByRole("radio", { name: isRight ? "No security" : "AES-CCM, 8-byte tag" }).check();
  await button(page, "Next step").click();
  await field(page, "Your answer").fill(isRight ? "The channel fills." : `=1+1 ${MARKUP}`);
  await button(page, "Next step").click();
  await expect(page.getByRole("status")).toContainText("Falls short on a sound suite");
  await picker(page, "Suite").selectOption(isRight ? "wpan-enc-mic-32" : "wep");
  await button(page, "Step back").click();
  await button(page, "Step forward").click();
  await expect(page.getByRole("status")).toContainText(isRight ? "Meets the needs" : "WEP");
  await expectAccessible(page);
  return save(page, "Download my answers (4 of 4)");
}

test("a lab goes from its author through two students to the marks", async ({ page, browser, hosts: _ }) => {
  await author(page);
  await button(page, "Scenes").click();
  await button(page, "Share from the first scene…").click();
  const link = await field(page, "Link").inputValue();
  await openShare(page, "File");
  const [offline, master] = [
    await save(page, "Download the offline file"),
    await save(page, "Save the instructor’s copy"),
  ];
  await page.keyboard.press("Escape");
  expect(readFileSync(master, "utf8")).toContain(SECRET);
  for (const copy of [decodeLink(link), readFileSync(offline, "utf8")]) {
    for (const secret of [SECRET, "lowest latency", "a CRC has no key"])
      expect(copy.includes(secret), secret).toBe(false);
  }

  const files: string[] = [];
  for (const [address, student] of [
    [link, "s1"],
    [pathToFileURL(offline).href, "s2"],
  ] as const) {
    const own = await (await browser.newContext()).newPage();
    await own.goto(address);
    await expect(button(own, "Edit…")).toHaveCount(0);
    files.push(await answer(own, student, student === "s1"));
    await own.goto(pathToFileURL(files.at(-1) as string).href);
    await expect(own.getByRole("img")).toHaveCount(4);
    await expect(own.locator(".answer").nth(2)).toContainText(student === "s1" ? "The channel" : MARKUP);
    await own.context().close();
  }
  const damaged = test.info().outputPath("damaged.html");
  writeFileSync(damaged, readFileSync(files[0] as string).subarray(0, 300));
  const all = [...files, files[0] as string, damaged];

  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const carried = new DataTransfer();
      for (const [at, text] of texts.entries()) carried.items.add(new File([text], `${at}.html`));
      return carried;
    },
    all.map((path) => readFileSync(path, "utf8")),
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("status")).toHaveText("2 of 4 files marked.");
  await page.keyboard.press("Escape");
  await button(page, "Scenes").click();
  await button(page, "Mark answers…").last().click();
  await button(page, "s1").click();
  await expect(page.getByRole("list", { name: "The answers of s1" })).toContainText(
    new RegExp(`${SECRET}.*The channel fills`),
  );
  await expectAccessible(page);
  const rowsOf = (csv: string) => Papa.parse<string[]>(csv.trim()).data.map((row) => row.slice(1, -1));
  const [, ...rows] = rowsOf(readFileSync(await save(page, "Download the marks"), "utf8"));
  expect(rows.map((row) => row.slice(0, 4).join())).toEqual([
    "s1,marked,3,3",
    "s2,marked,0,3",
    "s1,repeated,,",
    ",damaged,,",
  ]);
  expect(rows[1]?.slice(8, 10)).toEqual(["", `'=1+1 ${MARKUP}`]);
  const printed = execFileSync(process.execPath, ["lib/airtoll.js", "mark", master, ...all, "-o", "-"], {
    stdio: "pipe",
  });
  expect(rowsOf(`${printed}`).slice(1)).toEqual(rows);
});

test("every step of the shipped lab opens on a phone, and an answer file carries on elsewhere", async ({
  page,
  hosts: _,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./#/lessons");
  await button(page, `Begin: ${LAB.title}`).click();
  await page.getByLabel("Your answer file").setInputFiles("docs/examples/answers/s1001.html");
  await expect(field(page, "Your answer")).toHaveValue("74 B");
  for (const [at, { caption }] of LAB.scenes.entries()) {
    await expect(page.getByRole("region", { name: "Question" })).toContainText(`Question ${at + 1}: ${caption}`);
    await expect(page.getByText(/The set-up/)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectNoSidewaysScroll(page);
    if (at + 1 < LAB.scenes.length) await button(page, "Next step").click();
  }
  await expect(page.getByRole("status")).toContainText("Meets the needs");
  await button(page, "Not s1001?").click();
  await begin(page, "s1002");
  await expect(page.getByText(/Your inputs/)).toContainText("payload 46 B");
  await expect(page.getByRole("status")).toContainText("Falls short");
});

test("neither an older file nor another tab replaces a student's work", async ({ page, context }) => {
  await page.goto("./#/lessons");
  await button(page, `Begin: ${LAB.title}`).click();
  await begin(page, "s1001");
  await field(page, "Your answer").fill("99 B");
  await button(page, "Not s1001?").click();
  await page.getByLabel("Your answer file").setInputFiles("docs/examples/answers/s1001.html");
  await button(page, "Keep them").click();
  await expect(field(page, "Your answer")).toHaveValue("99 B");

  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Not s1001?").click();
  await begin(other, "s1002");
  await other.close();
  await page.reload();
  await expect(button(page, "Not s1001?")).toBeVisible();
});

test("an adapted lab shows which answers were to the original, until it is made a new lab", async ({ page }) => {
  await page.goto("./#/lessons");
  await button(page, "Instructor’s copy").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Student’s view").click();
  await begin(page, "s1");
  await field(page, "Your answer").fill("many");
  await expect(button(page, "Download my answers (0 of 12)")).toBeVisible();
  await field(page, "Your answer").fill("77");
  await button(page, "Scenes").click();
  await expect(button(page, "Share from the first scene…")).toBeEnabled();
  await openSettings(page, 1);
  await field(page, "Question").fill("How many now?");
  await field(page, "to").fill("40");
  await field(page, "to").press("Enter");
  await openSettings(page, 1);
  await openSettings(page, 12);
  await page.getByRole("checkbox", { name: "Forward secrecy" }).check();
  await button(page, "Show that control").click();
  await expect(button(page, "Remove the control Key exchange")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Go back to yours").click();
  await expect(page.getByText(/You gave this answer with payload \d+ B/)).toBeVisible();
  await expect(page.getByText(/You gave this answer to another wording/)).toContainText(LAB.scenes[0].ask.question);
  await button(page, "Scenes").click();
  await button(page, "Make this a new lab").click();
  await page.keyboard.press("Escape");
  await begin(page, "s1");
  await expect(page.getByText("How many now?")).toBeVisible();
  await expect(field(page, "Your answer")).toBeEmpty();
});

test("a lesson keeps a prediction, and says whether it was right", async ({ page }) => {
  await page.goto("./#/lessons");
  await page
    .getByRole("button", { name: /^Start: / })
    .first()
    .click();
  await button(page, "The cryptography").click();
  await expect(page.locator(".step-answer")).not.toContainText("Not so");
  await button(page, "Skip to the explanation").click();
  await page.reload();
  await expect(page.locator(".step-answer")).toContainText("The cryptography Not so The answer: The radio");
  await button(page, "Next step").click();
  await button(page, "No, crypto now costs more").click();
  await button(page, "Skip to the explanation").click();
  await expect(page.locator(".step-answer")).toContainText("Right");
  await page.goto("about:blank");
  await page.goto("./#/lessons");
  await expect(page.getByText("2 of 4 steps done, 1 predicted rightly")).toBeVisible();
  await button(page, "Continue at step 3").click();
  await button(page, "Step back").click();
  await expect(page.locator(".step-answer")).toContainText("Right");
});
