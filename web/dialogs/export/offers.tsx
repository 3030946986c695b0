import type { Dialect } from "../../core/export/csv";
import { Button } from "../../ui";

/** A file that can be downloaded. */
export interface Offer<Extension> {
  label: string;
  help: string;
  extension: Extension;
  dialect?: Dialect;
}

export const NUMBERS: Offer<"csv">[] = [
  { label: "CSV", help: "Commas and decimal points", extension: "csv" },
  { label: "Excel CSV (1,5)", help: "For Excel set to a decimal comma", extension: "csv", dialect: "excel" },
  { label: "Excel CSV (1.5)", help: "For Excel set to a decimal point", extension: "csv", dialect: "excel-point" },
  { label: "Exact CSV", help: "Base units at full precision, for further work", extension: "csv", dialect: "exact" },
];

export function OfferButton({ offer: { label, help }, onClick }: { offer: Offer<string>; onClick(): void }) {
  return (
    <Button icon="download" title={help} aria-label={`Download ${label}`} onClick={onClick}>
      {label}
    </Button>
  );
}
