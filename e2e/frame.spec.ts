import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import { button, field, openExplorer, picker } from "./support/explorer";

const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const trial = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
const row = (page: Page, name: string) => page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });

async function openFrame(page: Page, place = ""): Promise<void> {
  await page.goto(`./#/frame${place}`);
  await expect(panel(page, "Check it with Wireshark")).toBeVisible();
}

test("opens on the explorer's design, and shows why a third core does nothing for two keys", async ({ page }) => {
  await openExplorer(page);
  await page.getByRole("link", { name: "Frame", exact: true }).click();
  await expect(picker(page, "Suite")).toHaveValue("mkp-dmac");
  await expect(panel(page, "The frame")).toContainText("a MAC frame of 117 bytes");
  await expect(page.getByText("for teaching, not for protecting data")).toBeVisible();

  const work = panel(page, "The work");
  await expect(work).toContainText("6 AES blocks in 2 lanes");
  const cost = await work.getByText(/at the sender/).innerText();
  await field(page, "Cores").fill("3");
  await expect(work).toContainText("one core has nothing to do");
  await expect(work.getByText(/at the sender/)).toContainText(cost.split(" and ")[0] as string);
  await expect(field(page, "Cores")).toBeFocused();
  await field(page, "Keys").fill("3");
  await expect(work).toContainText("Each of the 3 lanes has a core");
});

test("a repair stops the forgery, and the address remembers it", async ({ page }) => {
  await openFrame(page, "/mkp-dmac/suite.repaired_false");
  const forgery = trial(page, "Combine three tags");
  await expect(forgery).toContainText("Accepted");
  await page.getByRole("checkbox", { name: "Repaired" }).check();
  await expect(forgery).toContainText("Refused");
  await expect(row(page, "Frame counter")).toContainText("authenticated");
  await page.reload();
  await expect(forgery).toContainText("Refused");
  await page.goBack();
  await expect(forgery).toContainText("Accepted");
});

test("WEP lets a mended CRC through, and CCMP does not", async ({ page }) => {
  await openFrame(page, "/wep");
  await expect(picker(page, "Network")).toHaveValue("wifi");
  await field(page, "Payload").fill("OPEN=0");
  await expect(trial(page, "Flip a bit")).toContainText("Refused");
  const mended = trial(page, "Flip a bit and mend the CRC");
  await mended.getByRole("button", { name: "See the bytes" }).click();
  await expect(mended.getByText("OPEN=1", { exact: true })).toBeVisible();

  await picker(page, "Suite").selectOption("ccmp");
  await expect(mended).toContainText("Refused");
  await expect(row(page, "Payload")).toContainText("encrypted authenticated");
  await picker(page, "Network").selectOption("wpan");
  await expect(panel(page, "The frame")).toContainText("Hypothetical");
});

test("a bad key or payload is explained at its field, and the last frame stays", async ({ page }) => {
  await openFrame(page, "/wpan-mic-64");
  await field(page, "Payload").fill("<b>hi</b>");
  await expect(row(page, "Payload")).toContainText("3c 62 3e 68 69");

  await field(page, "Key").fill("0011");
  await expect(field(page, "Key")).toHaveAccessibleDescription(/must be 16 bytes/);
  await field(page, "Key").fill("xyz");
  await expect(field(page, "Key")).toHaveAccessibleDescription(/key is not hex/);
  await expect(row(page, "Payload")).toContainText("3c 62 3e 68 69");
  await button(page, "Use the example key").click();

  await page.getByRole("radio", { name: "Hex" }).check();
  await expect(field(page, "Payload")).toHaveValue("3c 62 3e 68 69 3c 2f 62 3e");
  await field(page, "Payload").fill("00".repeat(104));
  await expect(field(page, "Payload")).toHaveAccessibleDescription(/largest payload that fits is 103 bytes/);
});

test("an address that names no suite says so, and offers a way back", async ({ page }) => {
  await page.goto("./#/frame/wepp");
  await expect(page.getByRole("alert")).toContainText('Did you mean "wep"?');
  await button(page, "Back to the explorer’s design").click();
  await expect(picker(page, "Suite")).toHaveValue("mkp-dmac");
});

test("the capture starts with the frame on the page", async ({ page }) => {
  await openFrame(page, "/wpan-enc-mic-64");
  const shown = (await panel(page, "The frame").locator("code").allInnerTexts()).join("").replace(/\s/g, "");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the pcap").click()]);
  const file = await readFile(await download.path());
  expect(file.subarray(24 + 16, 24 + 16 + file.readUInt32LE(24 + 8)).toString("hex")).toBe(shown);
  await expect(panel(page, "Check it with Wireshark")).toContainText("tshark -n -r airtoll.pcap");
});

test("the calculator checks a published vector, and every example works", async ({ page }) => {
  await openFrame(page);
  const result = page.getByRole("status", { name: "Result" });
  let last = "";
  for (const name of await picker(page, "Primitive").locator("option").allInnerTexts()) {
    await picker(page, "Primitive").selectOption({ label: name });
    await expect(result).not.toHaveText(last);
    await expect(result).toHaveText(/^[\da-f]+$/);
    last = await result.innerText();
  }
  // FIPS 197, C.1.
  await picker(page, "Primitive").selectOption("aes");
  await field(page, "Block").fill("00112233445566778899aabbccddeeff");
  await expect(result).toHaveText("69c4e0d86a7b0430d8cdb78070b4c55a");
  await field(page, "Block").fill("001");
  await expect(field(page, "Block")).toHaveAccessibleDescription(/odd number of hex digits/);
});

test("is accessible, and fits a phone", async ({ page }) => {
  await openFrame(page, "/wep");
  await trial(page, "Flip a bit and mend the CRC").getByRole("button", { name: "See the bytes" }).click();
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await picker(page, "Suite").selectOption("tkip");
  await expect(row(page, "Michael")).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test("draws a key exchange with its bytes, exports it, and keeps it across a reload", async ({ page }) => {
  await openFrame(page, "/wpan-enc-mic-64");
  await picker(page, "Key exchange").selectOption("edhoc");
  await page.reload();
  const exchange = panel(page, "Getting the key: EDHOC");
  await expect(exchange).toContainText("3 messages, of 101 bytes");
  await expectAccessible(page);

  await exchange.getByRole("button", { name: /^Export/ }).click();
  const saving = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "SVG" }).click();
  expect(await readFile(await (await saving).path(), "utf8")).toContain("Public key, name, tag");
});
