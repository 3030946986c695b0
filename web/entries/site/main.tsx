import "../../ui/font.css";
import "../../ui/tokens.css";
import "../../ui/base.css";
import { createRoot } from "react-dom/client";
import { toProblem } from "../../core/engine";
import { NOT_DOWNLOADED } from "../../core/engine/assets";
import { App, Waiting } from "./App";
import { start } from "./start";

// Vite throws this same error on, to whatever asked for the part. Each browser's own words for it are for programmers.
addEventListener("vite:preloadError", ({ payload }) => {
  payload.message = NOT_DOWNLOADED;
});

const root = createRoot(document.getElementById("root") as HTMLElement);
start().then(
  (started) => root.render(<App {...started} />),
  (error) => root.render(<Waiting failure={toProblem(error).message} />),
);
root.render(<Waiting />);
