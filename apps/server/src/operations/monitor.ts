import { t } from "@numberhall/messages";
import { pino, type Logger } from "pino";
import pretty from "pino-pretty";
import { isNewerData, StoreError } from "./refusals.ts";

const QUIET_MS = 10_000;

/** Where the server reports on itself. Nothing that a client sent, and no room's state, is passed to it. */
export class Monitor {
  readonly log: Logger;
  readonly counts = { moves: 0, conflicts: 0, storeErrors: 0, overdue: 0, turnedAway: 0 };
  /** Set while metrics are collected. */
  onAnswer: ((request: string, seconds: number) => void) | undefined;
  /** Any part of the server can be the first to meet data from a later release. */
  onNewerData: () => void = () => undefined;
  #quietUntil = 0;
  #quietOnLimitsUntil = 0;

  constructor(log: Logger) {
    this.log = log;
  }

  /** A flood gets one line in a while, with an address that the operator can block. */
  turnedAway(address: string, why: string): void {
    this.counts.turnedAway++;
    if (Date.now() < this.#quietOnLimitsUntil) return;
    this.#quietOnLimitsUntil = Date.now() + QUIET_MS;
    this.log.warn({ address }, t("operator.server.turnedAway", { why }));
  }

  failed(error: unknown): void {
    if (isNewerData(error)) return this.onNewerData();
    if (!(error instanceof StoreError)) {
      // The message is left out, because it can quote the data that caused it.
      const at =
        error instanceof Error ? error.stack?.split("\n").filter((line) => /^\s+at /.test(line)) : undefined;
      this.log.error(
        { kind: error instanceof Error ? error.name : typeof error, at },
        t("operator.server.unexpected"),
      );
      return;
    }
    this.counts.storeErrors++;
    if (Date.now() < this.#quietUntil) return;
    this.#quietUntil = Date.now() + QUIET_MS;
    this.log.error(t("operator.server.storeFailed", { cause: error.message }));
  }
}

/** Logs go to standard error, which leaves standard output to what a command has to say. */
export function createLogger(level: string): Logger {
  if (process.stderr.isTTY) {
    const colorize = process.stderr.hasColors();
    return pino(
      { level, base: null },
      pretty({ destination: 2, sync: true, colorize, translateTime: "SYS:HH:MM:ss" }),
    );
  }
  return pino({ level }, pino.destination({ dest: 2, sync: true }));
}
