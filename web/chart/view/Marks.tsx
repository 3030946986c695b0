import { useLayoutEffect, useRef } from "react";
import { attributes, FONT_FAMILY, type Mark } from "../draw/marks";

interface Painted {
  element: SVGElement;
  attributes: ReturnType<typeof attributes>;
  mark?: Mark;
  text?: string;
}

const painted = new WeakMap<Element, Record<"path" | "text", Painted[]>>();

function repaint(old: Painted, mark: Mark): void {
  if (mark === old.mark) return;
  old.mark = mark;
  const now = attributes(mark);
  for (const name in now) {
    if (now[name] === old.attributes[name]) continue;
    if (now[name] === undefined) old.element.removeAttribute(name);
    else old.element.setAttribute(name, `${now[name]}`);
  }
  old.attributes = now;
  if ("text" in mark && mark.text !== old.text) old.text = old.element.textContent = mark.text;
}

/** Paths and texts are kept apart, so that one more of either does not turn all the rest into the other. */
function paint(group: SVGGElement, marks: readonly Mark[]): void {
  const pools = painted.get(group) ?? { path: [], text: [] };
  painted.set(group, pools);
  const used = { path: 0, text: 0 };
  const elements = marks.map((mark) => {
    const kind = "text" in mark ? "text" : "path";
    const one = pools[kind][used[kind]++] ?? {
      element: document.createElementNS("http://www.w3.org/2000/svg", kind),
      attributes: {},
    };
    pools[kind][used[kind] - 1] = one;
    repaint(one, mark);
    return one.element;
  });
  for (const { element } of [...pools.path.splice(used.path), ...pools.text.splice(used.text)]) element.remove();
  let next = group.firstChild;
  for (const element of elements) {
    if (element === next) next = element.nextSibling;
    else group.insertBefore(element, next);
  }
}

/** Marks as SVG elements. They are painted by hand, since a drag changes hundreds of them at every frame. */
export function Marks({ marks }: { marks: readonly Mark[] }) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => paint(group.current as SVGGElement, marks), [marks]);
  return <g ref={group} fontFamily={FONT_FAMILY} strokeLinejoin="round" />;
}
