import fc from "fast-check";
import { expect, test } from "vitest";
import { readRate, sayRate } from "./spokenRate";

const BITS = 12_000;

test.each([
  ["every 10 s", 0.1],
  ["Every 10s", 0.1],
  ["10 s", 0.1],
  ["250ms", 4],
  ["once a minute", 1 / 60],
  ["once per minute", 1 / 60],
  ["every minute", 1 / 60],
  ["once every 15 minutes", 1 / 900],
  ["a packet every 2,5 s", 0.4],
  ["every two hours", 1 / 7200],
  ["every half hour", 1 / 1800],
  ["twice an hour", 1 / 1800],
  ["three times a day", 3 / 86_400],
  ["hourly", 1 / 3600],
  ["twice daily", 2 / 86_400],
  ["5/min", 1 / 12],
  ["1/60", 1 / 60],
  ["6 packets per minute", 0.1],
  ["20 packets a second", 20],
  ["10 Hz", 10],
  ["0,6 Mb/s", 50],
  ["120 kbps", 10],
])("%s is %f packets a second", (typed, rate) => {
  expect(readRate(typed, BITS)).toBeCloseTo(rate, 12);
});

test.each(["every", "often", "every 0 s", "every 1,000 s", "3 MB/s", "once a fortnight", "every -5 s", "s", "5 5 s"])(
  "%s is no rate",
  (typed) => expect(readRate(typed, BITS)).toBeUndefined(),
);

test("what is said reads back as the same rate", () => {
  const holds = (seconds) => Math.abs(readRate(sayRate(1 / seconds), BITS) * seconds - 1) < 1e-12;
  fc.assert(fc.property(fc.integer({ min: 2, max: 100_000 }), holds), { seed: 1 });
});
