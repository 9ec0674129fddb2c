import type { Report } from "@numberhall/protocol";
import { accept, type Decision, type Random, type Refusal } from "@numberhall/rules";
import type { Documents } from "../store/store.ts";
import { StoredDocument } from "./document.ts";

const REPORTS_KEPT = 200;
const REPORTERS_KEPT = 20;

interface StoredReport extends Omit<Report, "count"> {
  readonly reporterIds: readonly string[];
}

/** The names that players have reported and the operator has not yet dealt with. */
export class Reports {
  readonly #document: StoredDocument<{ reports: readonly StoredReport[] }>;

  constructor(store: Documents, random: Random) {
    this.#document = new StoredDocument<{ reports: readonly StoredReport[] }>(
      store,
      "reports",
      { reports: [] },
      random,
    );
  }

  /** The most reported first, and then the latest. */
  async list(): Promise<Report[]> {
    const { reports } = await this.#document.read();
    return reports.map(({ reporterIds, ...report }) => ({ ...report, count: reporterIds.length }));
  }

  /** `takeAllowance` is called only for a name that is not listed yet, so that a whole class can report one. */
  add(
    seen: Omit<Report, "count" | "at">,
    reporterId: string,
    takeAllowance: () => Refusal | null,
  ): Promise<Decision<unknown>> {
    let refusal: Refusal | null | undefined;
    return this.#document.change((before) => {
      const earlier = before.reports.find(({ playerId }) => playerId === seen.playerId);
      if (!earlier && refusal === undefined) refusal = takeAllowance();
      if (refusal) return refusal;
      const reporterIds = [...new Set([...(earlier?.reporterIds ?? []), reporterId])].slice(
        0,
        REPORTERS_KEPT,
      );
      if (earlier?.name === seen.name && earlier.reporterIds.length === reporterIds.length)
        return accept(before);
      const others = before.reports.filter((other) => other !== earlier).slice(0, REPORTS_KEPT - 1);
      const reports = [{ ...seen, at: Date.now(), reporterIds }, ...others];
      return accept({ reports: reports.sort((a, b) => b.reporterIds.length - a.reporterIds.length) });
    });
  }

  async remove(playerId: string): Promise<void> {
    await this.#document.change((before) => {
      const reports = before.reports.filter((report) => report.playerId !== playerId);
      return accept(reports.length === before.reports.length ? before : { reports });
    });
  }
}
