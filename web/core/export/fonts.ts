/** The two weights of PNG and PDF, with Greek and Cyrillic. They are TTF because PDFKit cannot subset WOFF2. */

import regularUrl from "source-sans/TTF/SourceSans3-Regular.ttf?url";
import semiboldUrl from "source-sans/TTF/SourceSans3-Semibold.ttf?url";
import { loadAsset } from "../engine";

export async function loadFonts() {
  const [regular, semibold] = await Promise.all([loadAsset(regularUrl), loadAsset(semiboldUrl)]);
  return { regular, semibold };
}
