import { createHmac } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { t } from "@numberhall/messages";
import { identify, isToken } from "@numberhall/server";
import { UserError } from "../terminal/errors.ts";

interface Saved {
  readonly token: string;
  readonly name?: string;
}

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function read(file: string): Saved {
  try {
    const { token, name } = JSON.parse(readFileSync(file, "utf8").trim()) as Record<string, unknown>;
    if (isToken(token)) return { token, name: typeof name === "string" ? name : undefined };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code) throw new UserError(t("terminal.playerFile.unreadable", { file, code }));
  }
  throw new UserError(t("terminal.playerFile.damaged", { file }));
}

/** Keeps the player's token and name in their data folder, so that they are the same player on every run. */
export class PlayerFile {
  readonly #file: string;
  #saved: Saved;

  constructor(folder: string) {
    this.#file = join(folder, "player.json");
    const known = existsSync(this.#file);
    this.#saved = known ? read(this.#file) : { token: identify(undefined).token };
    if (!known) this.#write();
  }

  get name(): string | undefined {
    return this.#saved.name;
  }

  remember(name: string | undefined): void {
    if (name === this.name) return;
    this.#saved = { ...this.#saved, name };
    this.#write();
  }

  /** Every other machine gets a token of its own, so that none can pose as this player elsewhere. */
  tokenFor(site: string | undefined): string {
    const { token } = this.#saved;
    if (site === undefined || THIS_MACHINE.test(new URL(site).hostname)) return token;
    return createHmac("sha256", token).update(site).digest("base64url");
  }

  #write(): void {
    const partial = `${this.#file}.${process.pid}`;
    try {
      mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
      writeFileSync(partial, `${JSON.stringify(this.#saved)}\n`, { mode: 0o600 });
      renameSync(partial, this.#file);
    } catch (error) {
      const { code = t("terminal.playerFile.unknownError") } = error as NodeJS.ErrnoException;
      throw new UserError(t("terminal.playerFile.unwritable", { file: this.#file, code }));
    }
  }
}
