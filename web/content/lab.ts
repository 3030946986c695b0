import lab from "../../docs/examples/lab.json";
import type { AirtollDocument } from "../core/engine";

/** The build leaves its answers out (vite.config.ts), so that no offline file has them. */
export const LAB = lab as unknown as AirtollDocument & { title: string };
