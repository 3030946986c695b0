import { expose } from "comlink";
import { runner } from "./runner";

expose(runner);
