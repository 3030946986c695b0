import { existsSync } from "node:fs";
import { join } from "node:path";
import { capture, root, say } from "../../setup/shell.mjs";
import { buildImage, here, readRun, sourceArguments, symbolSizes } from "./target.mjs";

const PYTHON_PACKAGES = ["unicorn==2.1.4", "capstone==5.0.6"];
const FLAGS = ["-ffreestanding", "-nostdlib", "-Wl,-Ttext=0x1000,-e,main"];

function ensureEmulator() {
  const folder = join(root, "target", "calibrate-python");
  const python = join(folder, "bin", "python");
  if (!existsSync(python)) {
    say(`installing ${PYTHON_PACKAGES.join(" and ")} into target/`);
    capture("python3", ["-m", "venv", folder]);
  }
  capture(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...PYTHON_PACKAGES]);
  return python;
}

/** @type {(profile: string, core: string, instructions: string) => import("./target.mjs").Target} */
const target = (profile, core, instructions) => ({
  profile,
  needs: { "arm-none-eabi-gcc": "gcc-arm-none-eabi", python3: "python3-venv" },
  prepare(scratch) {
    const python = ensureEmulator();
    return (kernel) => {
      const args = [`-mcpu=${core}`, instructions, ...FLAGS, ...sourceArguments(kernel)];
      const built = buildImage("arm-none-eabi-", [...args, "-lgcc"], ["main", "mark", "finished", "answer"], scratch);
      const run = readRun(capture(python, [here("targets", "arm.py"), core, ...built]));
      return { ...run, sizes: symbolSizes("arm-none-eabi-", scratch) };
    };
  },
});

export const ARM_TARGETS = [
  target("arm9", "arm966e-s", "-marm"),
  target("nrf52840", "cortex-m4", "-mthumb"),
  target("samr21", "cortex-m0plus", "-mthumb"),
];
