import { alalak } from "./alalak";
import { hamalainen } from "./hamalainen";
import { hayajneh } from "./hayajneh";
import type { Paper } from "./paper";
import { soini } from "./soini";
import { srinivasan } from "./srinivasan";

export const PAPERS: readonly Paper[] = [alalak, hayajneh, hamalainen, soini, srinivasan];
