import { REPORTS_KEPT, type Report } from "@numberhall/protocol";
import { accept, refuse, type Decision, type Random, type Refusal } from "@numberhall/rules";
import { z } from "zod";
import { Documents, part } from "../store/records.ts";
import type { RecordStore } from "../store/store.ts";

const ID = "document:reports";
const REPORTERS_KEPT = 20;

const storedReport = z.object({
  playerId: z.string(),
  name: z.string(),
  laterName: z.string().optional(),
  namedByHost: z.boolean().optional(),
  code: z.string().optional(),
  at: z.number(),
  reporterIds: z.array(z.string()),
});
const reportList = z.object({ reports: z.array(storedReport).default([]) }).prefault({});

/** The names that players have reported and the operator has not yet dealt with. */
export class Reports {
  readonly #document: Documents<z.infer<typeof reportList>>;

  constructor(store: RecordStore, random: Random) {
    this.#document = new Documents(store, random, part("document", reportList));
  }

  /** The most reported first, and then the latest. */
  async list(): Promise<Report[]> {
    const { reports } = await this.#document.read(ID);
    return reports
      .map(({ reporterIds, ...report }) => ({ ...report, count: reporterIds.length }))
      .sort((a, b) => b.count - a.count);
  }

  /** `takeAllowance` is called only for a name that is not listed yet, so that a whole class can report one. */
  add(
    seen: Omit<Report, "count" | "at">,
    reporterId: string,
    takeAllowance: () => Refusal | null,
  ): Promise<Decision<unknown>> {
    let refusal: Refusal | null | undefined;
    return this.#document.change(ID, (before) => {
      const earlier = before.reports.find(({ playerId }) => playerId === seen.playerId);
      if (!earlier && before.reports.length >= REPORTS_KEPT)
        return refuse("rate_limited", "error.limit.reportsFull");
      if (!earlier && refusal === undefined) refusal = takeAllowance();
      if (refusal) return refusal;
      const reporterIds = [...new Set([...(earlier?.reporterIds ?? []), reporterId])].slice(
        0,
        REPORTERS_KEPT,
      );
      // Once a name of their own is reported, the report is about the player, whatever a host calls them.
      const namedByHost = ((earlier ?? seen).namedByHost && seen.namedByHost) || undefined;
      const isRepeat =
        (earlier?.laterName ?? earlier?.name) === seen.name && earlier?.namedByHost === namedByHost;
      if (isRepeat && earlier?.reporterIds.length === reporterIds.length) return accept(before);
      // The first name stays, or its player could cover it with a harmless one.
      const name = earlier?.name || seen.name;
      const laterName = seen.name === name ? undefined : seen.name;
      const report = { ...earlier, ...seen, name, laterName, namedByHost, at: Date.now(), reporterIds };
      const others = before.reports.filter((other) => other !== earlier);
      return accept({ reports: [report, ...others] });
    });
  }

  /** An erasure takes the name out of a report, and leaves the operator the id, so that it is no escape from being hidden. */
  async forgetName(playerId: string, erasedAt: number): Promise<void> {
    await this.#document.change(ID, (before) => {
      const named = before.reports.find(
        (report) => report.playerId === playerId && report.name && report.at <= erasedAt,
      );
      if (!named) return accept(before);
      const nameless = { ...named, name: "", laterName: undefined };
      return accept({ reports: before.reports.map((report) => (report === named ? nameless : report)) });
    });
  }

  async remove(playerId: string): Promise<void> {
    await this.#document.change(ID, (before) => {
      const reports = before.reports.filter((report) => report.playerId !== playerId);
      return accept(reports.length === before.reports.length ? before : { reports });
    });
  }
}
