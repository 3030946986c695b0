import explorerUrl from "./generated/airtoll_explorer_bg.wasm?url";
import labUrl from "./generated/airtoll_lab_bg.wasm?url";
import explorerCalls from "./generated/explorer-calls.json";
import type { Calls } from "./generated/types";

export type ModuleName = keyof Calls;
type AllCalls = Calls["explorer"] & Calls["lab"];
export type CallName = keyof AllCalls;
export type CallRequest<Name extends CallName> = AllCalls[Name]["request"];
export type CallResponse<Name extends CallName> = AllCalls[Name]["response"];

export const moduleUrls: Record<ModuleName, string> = { explorer: explorerUrl, lab: labUrl };

export function moduleOf(name: CallName): ModuleName {
  return explorerCalls.includes(name) ? "explorer" : "lab";
}
