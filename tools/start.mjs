// `npm start`: builds what is out of date, and serves the app.
import { buildAll } from "./build/all.mjs";

await buildAll();
await import(new URL("../lib/airtoll.js", import.meta.url).href);
