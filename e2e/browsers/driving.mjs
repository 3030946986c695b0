// Debian's Firefox and WebKit, which Playwright cannot drive, through WebDriver.
import { Builder, By, Key } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../../tools/setup/shell.mjs";

export const BROWSERS = {
  async Firefox(downloads) {
    const options = new firefox.Options()
      .setBinary(findProgram("firefox-esr"))
      .setPreference("browser.download.folderList", 2)
      .setPreference("browser.download.dir", downloads)
      .setPreference("browser.download.alwaysOpenPanel", false)
      .setPreference("pdfjs.disabled", true);
    const service = new firefox.ServiceBuilder(findProgram("geckodriver"));
    const driver = await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
    return { driver, stop: () => driver.quit() };
  },
  async WebKit(downloads) {
    const port = 4819;
    const env = { ...process.env, HOME: downloads };
    const service = new DriverService(findProgram("WebKitWebDriver"), {
      port,
      args: [`--port=${port}`],
      env,
      loopback: true,
    });
    const driver = await new Builder()
      .usingServer(await service.start())
      .forBrowser("MiniBrowser")
      .build();
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  },
};

/** What a user does, each waiting until it can be done. */
export function userOf(driver) {
  const until = (what, condition) => driver.wait(() => condition().catch(() => false), 30_000, `waiting for ${what}`);
  const named = (kinds, name) =>
    driver.executeScript(
      (kinds, name) =>
        [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(kinds)].find((one) =>
          [one.getAttribute("aria-label"), one.labels?.[0]?.textContent, one.textContent].some((text) =>
            text?.trim().startsWith(name),
          ),
        ),
      kinds,
      name,
    );
  const text = (css) => driver.executeScript((css) => document.querySelector(css)?.textContent ?? "", css);
  const sees = (css, pattern = /\S/) => until(`${pattern} in ${css}`, async () => pattern.test(await text(css)));
  const use = (kinds, name, action) => until(name, async () => action(await named(kinds, name)).then(() => true));
  return {
    text,
    sees,
    until,
    open: (address) => driver.get("about:blank").then(() => driver.get(address)),
    settled: () => sees('.headline[aria-busy="false"]'),
    click: (name) =>
      use("button, a, label, summary", name, async (control) => {
        // WebKit's driver does not scroll to a control that is half in view.
        await driver.executeScript((control) => control.scrollIntoView({ block: "nearest" }), control);
        await control.click();
      }),
    press: (key) => driver.actions().sendKeys(key).perform(),
    pick: (name, value) => use("select", name, (list) => list.findElement(By.css(`[value="${value}"]`)).click()),
    type: (name, entry) =>
      use("input:not([type=range])", name, async (field) => {
        await driver.executeScript((field) => [field.focus(), field.select()], field);
        await driver.actions().sendKeys(entry, Key.ENTER).perform();
      }),
  };
}
