import { t } from "@numberhall/messages";
import { renderUnicodeCompact } from "uqr";

interface ServerInfo {
  readonly store: string;
  readonly url: string;
  readonly networkUrls: readonly string[];
  readonly publicUrl?: string;
  readonly metricsUrl?: string;
}

function indented(line: string): string {
  return `  ${line}`;
}

/** The code is white on black whatever the terminal's theme, because some phones cannot read an inverted code. */
function qrLines(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 })
    .split("\n")
    .map((line) => `\x1b[97;40m${line}\x1b[0m`);
  return [...rows, t("operator.start.scan", { url })];
}

/** What the server says once it is up. A QR code is drawn only for an address that a phone can reach. */
export function announcement(info: ServerInfo, atTerminal: boolean): string {
  const { store, url, networkUrls, publicUrl, metricsUrl } = info;
  const forPhones = publicUrl ?? networkUrls[0];
  const addresses = [
    t("operator.start.localUrl", { url }),
    ...networkUrls.map((networkUrl) => t("operator.start.networkUrl", { url: networkUrl })),
    ...(publicUrl ? [t("operator.start.publicUrl", { url: publicUrl })] : []),
    ...(metricsUrl ? [t("operator.start.metricsUrl", { url: metricsUrl })] : []),
  ];
  return [
    t("operator.start.running", { store }),
    ...addresses.map(indented),
    ...(atTerminal && forPhones ? ["", ...qrLines(forPhones).map(indented)] : []),
    ...(atTerminal ? ["", t("operator.start.howToStop")] : []),
  ].join("\n");
}
