/** The core fills in a lesson's numbers, but its conclusions are words. Each is checked here against the core. */

import { describe, expect, it } from "vitest";
import { givenValue, setParameter } from "../../core/document/parameters";
import { explanationOf } from "../../core/document/step";
import { engine, type FrameExperiment, type Scene, type TextPiece } from "../../core/engine";
import { isSought, readChanges } from "../../pages/frame/changes";
import { findLinks } from "../../scene/step/wording";
import { LESSONS } from ".";

/** Questions to the core about one step. A `variation` changes one more parameter, once the step's move is made. */
function inquiry(scene: Scene) {
  const request = explanationOf(scene);
  async function fill(placeholder: string, ...variations: [path: string, value: unknown][]): Promise<TextPiece> {
    const after = structuredClone(request.after);
    for (const variation of variations) setParameter(after, ...variation);
    return (await engine.call("explainStep", { ...request, after, text: `{${placeholder}}` }))[1] as TextPiece;
  }
  const value = async (...asked: Parameters<typeof fill>) => ((await fill(...asked)) as { value: number }).value;
  /** The experiments on the Frame page that the explanation links to. */
  async function trials() {
    const link = findLinks(request.text).find((stretch) => stretch.link)?.link;
    expect(link?.page).toBe("frame");
    const { frame } = await engine.call("inspectFrame", {
      scene: request.after,
      changes: readChanges(link?.sub ?? ""),
    });
    expect(frame?.trials.find(({ experiment }) => isSought(link?.sub ?? "", experiment))?.held).toBe(false);
    return frame?.trials ?? [];
  }
  return {
    async within(placeholder: string, low: number, high = Infinity, ...variations: [string, unknown][]) {
      const found = await value(placeholder, ...variations);
      expect(found, placeholder).toBeGreaterThanOrEqual(low);
      expect(found, placeholder).toBeLessThanOrEqual(high);
    },
    async reads(placeholder: string, text: string) {
      expect(await fill(placeholder)).toEqual({ kind: "words", text });
    },
    async attackWorks(experiment: FrameExperiment) {
      expect((await trials()).find((trial) => trial.experiment === experiment)?.held).toBe(false);
    },
    async failsOnly(property: string) {
      const failed = (await trials()).filter(({ held }) => !held);
      expect(new Set(failed.map((trial) => trial.property))).toEqual(new Set([property]));
    },
    value,
  };
}

const SAME = [0.995, 1.005] as const;
const RATE = "traffic.packetsPerSecond";

/** By the step's caption. */
const CONCLUSIONS: Record<string, (core: ReturnType<typeof inquiry>) => Promise<void>> = {
  async "One packet's bill"({ within }) {
    await within("radioEnergy 1 after / cryptoEnergy 1 after", 2);
    await within("energy 1 after vs energy 1", 0.25);
  },
  async "An older chip"({ within }) {
    await within("cryptoShare 2", 0, 0.5);
    await within("cryptoEnergy 2 after / radioEnergy 2 after", 1.05);
    await within("airBytes 2 after / airBytes 2", 1, 1);
  },
  async "Crypto for nothing"({ within }) {
    await within("cryptoShare 2 after", 0, 0.005);
    await within("energy 2 after vs energy 1 after", 0.05);
  },
  async "A better radio"({ within }) {
    await within("cryptoShare 2 after / cryptoShare 2", 1.2);
    await within("cryptoEnergy 2 after / cryptoEnergy 2", ...SAME);
  },

  async "Twice the speed"({ within, reads }) {
    await within("cryptoTime 2 / cryptoTime 2 after", 1.99, 2.01);
    await within("delivery 2 after / delivery 2", ...SAME);
    await within("latency 2 after / latency 2", 0, 0.9);
    await within("receiverLoss 2", 0, 0.001);
    await within("channelLoss 2", 0.03);
    await reads("bottleneck 2", "the channel");
  },
  async "Slow chips"({ within, reads }) {
    await within("delivery 2 after / delivery 2", 0, 0.5);
    await within("load 2 after", 1);
    await reads("bottleneck 2 after", "the receiver's crypto");
  },
  async "Faster sensors"({ within }) {
    await within("delivery 2 after / delivery 2", ...SAME);
    await within("latency 2 after / latency 2", 0.5, 0.99);
    await within("receiverLoss 2 after", 0.5);
  },
  async "A longer queue"({ within }) {
    await within("delivery 2 after / delivery 2", ...SAME);
    await within("latency 2 after / latency 2", 3);
  },
  async "A faster coordinator"({ value, reads }) {
    expect(1 - (await value("delivery 2 after"))).toBeLessThan((1 - (await value("delivery 2"))) / 4);
    await reads("bottleneck 2 after", "the channel");
  },

  async "A second core"({ within, reads }) {
    await within("cryptoTime 1 after / cryptoTime 1", ...SAME);
    await within("delivery 1 after / delivery 1", ...SAME);
    await reads("bottleneck 1", "the receiver's crypto");
  },
  async "A second key"({ within, reads }) {
    await within("cryptoTime 2 / cryptoTime 2 after", 1.3, 1.8);
    await within("delivery 2 after / delivery 2", 1.3);
    await reads("bottleneck 2", "the receiver's crypto");
  },
  async "A third key"({ within }) {
    await within("cryptoTime 2 after / cryptoTime 2", 1.1);
    await within("delivery 2 after / delivery 2", 0, 0.9);
  },
  async "A third core"({ within }) {
    await within("cryptoTime 1 / cryptoTime 2 after", 1.8, 2.2);
    await within("load 2 after", 0, 1);
  },
  async "A core for every block"({ within, value, attackWorks }) {
    expect(Math.ceil((await value("traffic.payloadBytes 2")) / 16)).toBe(6);
    await within("cryptoTime 1 / cryptoTime 2 after", 2, 3);
    await within("delivery 2 after / delivery 2", 1, 1.02);
    await within("receiverLoss 2 after / channelLoss 2 after", 0, 0.1);
    await attackWorks("combine-tags");
  },

  async "Less to say"({ within, value }) {
    await within("traffic.payloadBytes 2 / traffic.payloadBytes 2 after", 20, 20);
    await within("energy 2 after / energy 2", 0.4, 0.5);
    expect(await value("energy 2 after vs energy 1 after")).toBeGreaterThan(await value("energy 2 vs energy 1"));
  },
  async "One byte more"({ within, value }) {
    await within("cryptoTime 2 after vs cryptoTime 2", 1 / 3, 0.5);
    expect(await value("cryptoTime 2 after", ["traffic.payloadBytes", 32])).toBe(await value("cryptoTime 2 after"));
  },
  async "A shorter tag"({ within }) {
    await within("cryptoTime 2 after / cryptoTime 2", ...SAME);
    await within("radioEnergy 2 after / radioEnergy 2", 0, 0.9);
  },
  async "Saving up"({ within }) {
    await within("traffic.payloadBytes 2 after / traffic.payloadBytes 2", 16, 16);
    await within("energyPerBit 2 after / energyPerBit 2", 0, 0.2);
    await within("energyPerBit 2 after / energyPerBit 1", 0, 1);
  },

  async "An upgrade"({ within }) {
    await within("cryptoEnergy 1 after / cryptoEnergy 1", 0, 0.01);
    await within("batteryLife 1 after / batteryLife 1", 0, 0.1);
    await within("standbyEnergy 1 after / energyWithStandby 1 after", 0.9, 1);
  },
  async "Keeping it busy"({ within, value, reads }) {
    await within(`${RATE} 1 after / ${RATE} 1`, 100, 100);
    await within("averagePower 2 after / averagePower 1 after", 1.1);
    await reads("bottleneck 1 after", "the sender's crypto");
    expect((await value("breakEven 1")) * (await value("cryptoTime 1"))).toBeGreaterThan(1);
  },
  async "Switching it off"({ within }) {
    await within("batteryLife 2 after / batteryLife 1 after", 0.5, 1);
    await within("batteryLife 1 after / batteryLife 1", 1, 1);
    await within("batteryLife 2 after / batteryLife 2", 100);
    await within("batteryLife 2 after / batteryLife 2", 0, 1, [RATE, 100]);
  },
  async "The best chip there is"({ within }) {
    await within("cryptoEnergy 2 after / cryptoEnergy 2", 0, 1);
    await within("batteryLife 2 after / batteryLife 1", 1.7, 2.3);
  },

  async "Encryption alone"({ value, attackWorks }) {
    const energy = await value("energy 2 after");
    for (const rival of ["wpan-mic-32", "wpan-enc-mic-32"]) {
      expect(await value("energy 2 after", ["suite.id", rival]), rival).toBeGreaterThan(energy);
    }
    await attackWorks("flip-bit");
  },
  async "A tag alone"({ within, failsOnly }) {
    await within("energy 2 after / energy 2", 0, 0.95);
    await failsOnly("confidentiality");
  },
  async "No counter"({ within, attackWorks }) {
    await within("energy 2 after / energy 2", 0, 0.95);
    await attackWorks("replay");
  },
  async "A checksum for a tag"({ within, attackWorks }) {
    await within("cryptoTime 2 / cryptoTime 2 after", 2);
    await attackWorks("mend-crc");
  },

  async "An 8-bit mote"({ within }) {
    await within("energy 1 after vs energy 1", -0.3, -0.18);
  },
  async "A 32-bit board"({ within }) {
    await within("batteryLife 1 after / batteryLife 1", 1, 1.05);
    await within("overheadEnergy 1 / cryptoEnergy 1", 2);
  },
  async "An engine behind a bus"({ within }) {
    await within("cryptoTime 1 after / cryptoTime 1", 1.5);
  },
  async "Another cipher"({ within }) {
    await within("cryptoTime 1 after / cryptoTime 1", 0, 0.8);
    await within("energy 1 after vs energy 1", 0.01);
  },

  async "A key a day"({ within }) {
    await within("keyExchangeEnergy 1 after / energy 1", 200, 999);
    await within("batteryLife 1 after / batteryLife 1", 0.9, 1);
    await within("energy 1 after / energyWithStandby 1 after", 0, 0.5);
  },
  async "A key an hour"({ within }) {
    await within("batteryLife 1 after vs batteryLife 1", -0.4, -0.27);
  },
  async "Against a quantum computer"({ within, value }) {
    await within("keyExchangeEnergy 1 after / keyExchangeEnergy 1", 0, 0.8);
    const fastest = (exchange: string) =>
      value("keyExchangeEnergy 1 after", ["prices", "best"], ["suite.keyExchange", exchange]);
    expect(await fastest("edhoc")).toBeLessThan(await fastest("ml-kem-768"));
  },
  async "On a small chip"({ within }) {
    await within("keyExchangeTime 1 after", 30);
  },
};

it("has a conclusion for each step, and no other", () => {
  const captions = LESSONS.flatMap(({ document }) => document.scenes.map(({ caption }) => caption));
  expect(captions).toEqual(Object.keys(CONCLUSIONS));
});

describe.each(LESSONS.map(({ document }) => [document.title, document] as const))("%s", (_, document) => {
  it("is a document that the core accepts", async () => {
    expect(await engine.call("openDocument", document)).toEqual({ document: expect.anything(), notices: [] });
  });

  it.each(document.scenes.map((scene) => [scene.caption ?? "", scene] as const))("%s", async (caption, scene) => {
    const { control = "", target } = scene.step ?? {};
    expect(givenValue(scene, control)).not.toBe(target);
    expect((await engine.call("readScene", scene)).controls[control]?.unused).toBeNull();

    const pieces = await engine.call("explainStep", explanationOf(scene));
    expect(pieces.filter(({ kind }) => kind === "unfilled")).toEqual([]);
    expect(pieces.some(({ kind }) => kind !== "words")).toBe(true);
    await CONCLUSIONS[caption]?.(inquiry(scene));
  });
});
