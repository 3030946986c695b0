/** The steps of a random walk over the page, as a user takes them. */

import type { Locator, Page } from "@playwright/test";
import { button, chooseFromMenu, designs, field, picker, slider } from "./explorer";
import { openShare } from "./publishing";

export interface Step {
  name: string;
  /** It edits the scene on show, rather than moving to another version of it or changing what is locked. */
  edits?: boolean;
  take(page: Page): Promise<unknown>;
}

/** A step whose control is locked, hidden or on another page is one that a user could not take. */
async function ifUsable(control: Locator, use: (control: Locator) => Promise<unknown>) {
  if ((await control.count()) > 0 && (await control.first().isEnabled())) await use(control.first());
}

const click = (control: Locator) => ifUsable(control, (one) => one.click());

const picks = (name: string, values: string[]): Step[] =>
  values.map((value) => ({
    name: `set ${name} to ${value}`,
    edits: true,
    take: (page) => ifUsable(picker(page, name), (one) => one.selectOption(value)),
  }));

const entry = (name: string, text: string): Step => ({
  name: `type ${text} as ${name}`,
  edits: true,
  take: (page) => ifUsable(field(page, name), (one) => one.fill(text).then(() => one.press("Enter"))),
});

const view = (name: string): Step => ({
  name: `show ${name}`,
  edits: true,
  take: (page) => click(page.getByRole("radio", { name, exact: true })),
});

const compare = (item: string): Step => ({
  name: `compare ${item}`,
  edits: true,
  take: (page) =>
    ifUsable(button(page, "Compare"), async (menu) => {
      await menu.click();
      await click(page.getByRole("menuitem", { name: item }));
      await page.keyboard.press("Escape");
    }),
});

const access = (name: string, how: string): Step => ({
  name: `make ${name} ${how}`,
  async take(page) {
    await openShare(page, "Students");
    await click(
      page.getByRole("radiogroup", { name: `Access: ${name}`, exact: true }).getByRole("radio", { name: how }),
    );
    await page.keyboard.press("Escape");
  },
});

const inside = (name: string, then?: (page: Page) => Promise<unknown>): Step => ({
  name: `look inside: ${name}`,
  edits: true,
  async take(page) {
    await chooseFromMenu(page, "Inside", name);
    await then?.(page);
  },
});

/** Takes a step whose control may lie under More. */
const underMore = ({ name, take }: Step): Step => ({
  name,
  edits: true,
  async take(page) {
    await click(page.getByRole("button", { name: "More", exact: true, expanded: false }));
    await page.locator(".control-group").first().waitFor();
    await take(page);
  },
});

const toggle = (name: string): Step => ({
  name: `switch ${name}`,
  edits: true,
  take: (page) => click(page.getByRole("checkbox", { name, exact: true })),
});

const drag = (name: string): Step => ({
  name: `drag ${name}`,
  edits: true,
  take: (page) =>
    ifUsable(slider(page, name), async (one) => {
      for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight"]) await one.press(key);
    }),
});

const openAndClose = (name: string, opened: string): Step => ({
  name: `open ${name}, and leave it`,
  take: (page) =>
    ifUsable(button(page, name), async (one) => {
      await one.click();
      await page.locator(opened).first().waitFor();
      await page.keyboard.press("Escape");
    }),
});

export const SAVED_CAPTION = "My own scene";

export const STEPS: Step[] = [
  ...picks("Suite", ["none", "wpan-enc-mic-32", "mkp-dmac", "ascon"]),
  ...picks("Hardware", ["arm9", "atmega644", "nrf52840", "esp32"]),
  ...picks("Network", ["wifi", "wpan", "kilavi"]),
  entry("Nodes", "8"),
  entry("Payload", "12"),
  entry("Cores", "3"),
  entry("Packet rate", "2"),
  drag("Nodes"),
  drag("Packet rate"),
  ...["Plots", "Table", "Map", "Choose"].map(view),
  toggle("% over baseline"),
  ...[
    ...picks("Key exchange", ["edhoc", "ml-kem-768"]),
    ...picks("Arrivals", ["periodic"]),
    ...["Capture", "AES engine", "Overheads"].map(toggle),
  ].map(underMore),
  ...["Frame The", "Key exchange", "Packet timeline"].map((name) => inside(name)),
  inside("Attack", async (page) => {
    await picker(page, "Your move").selectOption({ label: "Send it again" });
    await click(button(page, "Play"));
  }),
  { name: "enlarge a plot", edits: true, take: (page) => click(page.getByRole("button", { name: /^Fill the page/ })) },
  openAndClose("Help", "dialog [role=radiogroup]"),
  openAndClose("Present", ".lecture"),
  openAndClose("Export the table", "dialog table"),
  {
    name: "add measurements",
    edits: true,
    async take(page) {
      await chooseFromMenu(page, "Compare", "measurements");
      await field(page, "Or paste cells from a spreadsheet").fill("Packet rate (packets/s)\tLatency (ms)\n2\t9\n2\t11");
      await button(page, "Add to the plots").click();
    },
  },
  ...picks("Plot against", ["suite.id", "sender.hardware", "design", "traffic.packetsPerSecond"]),
  entry("Packet rate", "once a minute"),
  { name: "click the queue", take: (page) => click(page.locator('.system [data-stage="queue"] button')) },
  compare("Every suite"),
  compare("every kind of hardware"),
  access("Nodes", "Locked"),
  access("Payload", "Locked"),
  access("Payload", "Hidden"),
  access("Nodes", "Free"),
  { name: "select the second design", take: (page) => click(designs(page).nth(1).locator(".design-pick")) },
  { name: "add a design", edits: true, take: (page) => click(button(page, "Add a design")) },
  { name: "undo", take: (page) => click(button(page, "Undo")) },
  { name: "go back", take: async (page) => (await page.evaluate(() => navigation.canGoBack)) && page.goBack() },
  { name: "reload", take: (page) => page.reload() },
  {
    name: "share, and open the link",
    async take(page) {
      await openShare(page, "Link");
      const link = await field(page, "Link").inputValue();
      await page.goto("about:blank");
      await page.goto(link);
    },
  },
  {
    name: "save a scene",
    async take(page) {
      await button(page, "Scenes").click();
      await field(page, "Caption of a new scene").fill(SAVED_CAPTION);
      await page.keyboard.press("Enter");
      await page.keyboard.press("Escape");
    },
  },
  {
    name: "start a lesson, and leave it",
    async take(page) {
      await page.getByRole("link", { name: "Lessons", exact: true }).click();
      await page
        .getByRole("button", { name: /^Start: / })
        .first()
        .click();
      await button(page, "Explore freely").click();
    },
  },
  {
    name: "begin the lab, and go back",
    async take(page) {
      await page.getByRole("link", { name: "Lessons", exact: true }).click();
      await page.getByRole("button", { name: /^Begin: / }).click();
      await field(page, "Your name or student number").waitFor();
      await page.keyboard.press("Control+z");
    },
  },
  { name: "start from a preset", take: (page) => chooseFromMenu(page, "Start from…", "Video over Wi-Fi Five") },
];
