/** The text of a table that a user brings, whether as a text file or as a workbook. */

import { unzipSync } from "fflate";
import Papa from "papaparse";
import { decodeText } from "../document/textFile";

const ZIP_SIGNATURE = "80,75,3,4";
const MOST_UNPACKED_BYTES = 50_000_000;

/** Of a workbook, the first sheet that holds a number. Other such sheets become a remark that is reported as left out. */
export async function tableText(bytes: Uint8Array): Promise<string> {
  if (bytes.subarray(0, 4).join() !== ZIP_SIGNATURE) return decodeText(bytes);
  const [first, ...others] = (await readSheets(bytes)).filter(({ data }) =>
    data.flat().some((cell) => typeof cell === "number"),
  );
  if (!first) throw new Error("No sheet of this workbook holds a number.");
  return Papa.unparse([...first.data, ...others.map(({ sheet }) => [`Sheet ${sheet}`])]);
}

async function readSheets(bytes: Uint8Array) {
  const { default: readWorkbook } = await import("read-excel-file/universal");
  let unpacked = 0;
  try {
    const filter = ({ originalSize }: { originalSize: number }) => {
      unpacked += originalSize;
      return false;
    };
    unzipSync(bytes, { filter });
    if (unpacked <= MOST_UNPACKED_BYTES) return await readWorkbook(new Blob([bytes as BlobPart]));
  } catch {
    throw new Error("This is not a readable .xlsx workbook. Save it as .xlsx or as CSV.");
  }
  throw new Error(`This workbook is too large: unpacked, the limit is ${MOST_UNPACKED_BYTES / 1e6} MB.`);
}
