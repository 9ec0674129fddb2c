import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { LIMITS, type BoardQuery } from "@numberhall/protocol";
import { boardNamed, refuse, type Refusal } from "@numberhall/rules";
import type { Response } from "express";
import type { Pages } from "../boards/pages.ts";
import { downloadInParts } from "./download.ts";

const AT_ONCE = 4;

/** Streams boards at the reader's pace, so that a million rows take no more memory than one page. */
export class BoardDownloads {
  readonly #pages: Pages;
  readonly #running: string[] = [];

  constructor(pages: Pages) {
    this.#pages = pages;
  }

  async send(
    response: Response,
    address: string,
    query: BoardQuery,
    format: "csv" | "json",
    whole: boolean,
  ): Promise<Refusal | null> {
    if (this.#running.filter((other) => other === address).length >= AT_ONCE) {
      return refuse("rate_limited", "error.limit.addressDownloads", { max: AT_ONCE });
    }
    let { offset } = query;
    const read = async (): Promise<readonly object[]> => {
      // The embedded store answers without waiting, so moves would otherwise get no turn.
      await setImmediate();
      const { rows } = await this.#pages.read(
        whole ? { ...query, offset, limit: LIMITS.boardRows } : query,
        [],
      );
      offset += rows.length;
      return rows;
    };
    this.#running.push(address);
    try {
      const columns = ["rank", "playerId", "name", ...boardNamed(query.board).columns];
      const parts = downloadInParts(format, columns, await read(), whole ? read : () => Promise.resolve([]));
      // A failure from here on breaks the connection, which is how a browser learns that the file is short.
      await pipeline(parts, response.attachment(`numberhall-${query.board}.${format}`)).catch(
        () => undefined,
      );
      return null;
    } finally {
      this.#running.splice(this.#running.indexOf(address), 1);
    }
  }
}
