import "../../ui/font.css";
import "../../ui/tokens.css";
import "../../ui/base.css";
import { createRoot } from "react-dom/client";
import { toProblem } from "../../core/engine";
import { App, Waiting } from "./App";
import { start } from "./start";

const root = createRoot(document.getElementById("root") as HTMLElement);
start().then(
  (started) => root.render(<App {...started} />),
  (error) => root.render(<Waiting failure={toProblem(error).message} />),
);
root.render(<Waiting />);
