import { useMemo } from "react";
import { encode } from "uqr";

/** The capacity of the largest QR code, in bytes. */
const MOST_CHARACTERS = 2953;
const QUIET_ZONE = 4;

/** Black on white in every theme, since some cameras read no other. */
export function QrCode({ link }: { link: string }) {
  const code = useMemo(
    () => (link.length > MOST_CHARACTERS ? undefined : encode(link, { ecc: "L", border: QUIET_ZONE })),
    [link],
  );
  if (!code) return <p className="note">This link is too long for a QR code. Share one scene, or a file.</p>;
  const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr-code" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label="QR code of the link">
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
