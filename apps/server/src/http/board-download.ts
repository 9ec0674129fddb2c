import { pipeline } from "node:stream/promises";
import type { BoardQuery } from "@numberhall/protocol";
import { accept, boardNamed, refuse, type Refusal } from "@numberhall/rules";
import type { Response } from "express";
import { Counts } from "../operations/counts.ts";
import type { Services } from "../services.ts";
import { downloadInParts } from "./download.ts";

const AT_ONCE = 4;

/** Streams boards at the reader's pace, a page at a time. */
export class BoardDownloads {
  readonly #services: Services;
  readonly #running = new Counts();

  constructor(services: Services) {
    this.#services = services;
  }

  async send(
    response: Response,
    address: string,
    query: BoardQuery,
    format: "csv" | "json",
    whole: boolean,
  ): Promise<Refusal | null> {
    if (this.#running.of(address) >= AT_ONCE)
      return refuse("rate_limited", "error.limit.addressDownloads", { max: AT_ONCE });
    this.#running.add(address);
    try {
      const columns = ["rank", "playerId", "name", ...boardNamed(query.board).columns];
      const parts = downloadInParts(format, columns, this.#pages(query, whole));
      const first = await this.#services.turns.run(address, async () => accept(await parts.next()));
      if (!first.ok) return first;
      response.attachment(`numberhall-${query.board}.${format}`).write(first.value.value);
      // A failure from here on breaks the connection, which is how a browser learns that the file is short.
      await pipeline(parts, response).catch(() => undefined);
      return null;
    } finally {
      this.#running.add(address, -1);
    }
  }

  async *#pages(query: BoardQuery, whole: boolean): AsyncGenerator<readonly object[]> {
    const { pages, turns } = this.#services;
    for await (const rows of whole ? pages.walk(query) : [(await pages.read(query, [])).rows]) {
      yield rows;
      await turns.next();
    }
  }
}
