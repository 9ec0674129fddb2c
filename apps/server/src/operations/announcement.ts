import { renderUnicodeCompact } from "uqr";

interface Whereabouts {
  readonly store: string;
  readonly url: string;
  readonly networkUrls: readonly string[];
  readonly publicUrl?: string;
  readonly metricsUrl?: string;
}

/** White on black whatever the terminal's theme, because some phones cannot read an inverted code. */
function qrLines(url: string): string[] {
  return renderUnicodeCompact(url, { border: 2 })
    .split("\n")
    .map((line) => `  \x1b[97;40m${line}\x1b[0m`);
}

/** What the server says once it is up. A QR code is drawn only for an address that a phone can reach. */
export function announcement(where: Whereabouts, atTerminal: boolean): string {
  const { store, url, networkUrls, publicUrl, metricsUrl } = where;
  const forPhones = publicUrl ?? networkUrls[0];
  return [
    `Numberhall is running, with ${store}.`,
    `  On this computer: ${url}`,
    ...networkUrls.map((network) => `  On your network:  ${network}`),
    ...(publicUrl ? [`  For players:      ${publicUrl}`] : []),
    ...(metricsUrl ? [`  Metrics:          ${metricsUrl}`] : []),
    ...(atTerminal && forPhones ? ["", ...qrLines(forPhones), `  Scan to open ${forPhones}`] : []),
    ...(atTerminal ? ["", "Press Ctrl-C to stop."] : []),
  ].join("\n");
}
