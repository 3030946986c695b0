import { useMemo } from "react";
import { Marks } from "../../chart/view/Marks";
import { altText, drawSheet, type Sheet } from "../../core/export/sheet";
import { PIXELS_PER_MM } from "../../core/export/sizes";

/** Screens show small print worse than paper does. */
const MAGNIFICATION = 1.3;

/** The very marks that go into the files. */
export function Preview({ sheet }: { sheet: Sheet }) {
  const { width, height, marks } = useMemo(() => drawSheet(sheet), [sheet]);
  const [across, down] = [width, height].map((pixels) => Math.round(pixels / PIXELS_PER_MM));
  return (
    <figure className="export-preview">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        width={MAGNIFICATION * width}
        role="img"
        aria-label={`Preview. ${altText(sheet)}`}
      >
        <Marks marks={marks} />
      </svg>
      <figcaption className="note">
        {across} × {down} mm, with {sheet.settings.textPoints} pt text
      </figcaption>
    </figure>
  );
}
