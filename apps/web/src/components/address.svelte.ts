import { ROOT } from "../app/root.ts";
import { recall, remember } from "../app/storage.ts";

const ON_LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** The address at which other devices reach this server. */
class Address {
  /** Each without a trailing slash, the likeliest first. */
  choices = $state.raw([ROOT.slice(0, -1)]);
  /** True when only this computer can open `root`. */
  unreachable = $state(false);
  #chosen = $state(recall("address"));
  readonly root = $derived(this.choices.find((choice) => choice === this.#chosen) ?? this.choices[0] ?? "");
  /** The address without its scheme, as someone would type it. */
  readonly short = $derived(this.root.replace(/^https?:\/\//, ""));

  constructor() {
    // If the server does not answer, the page's own address is still the best guess.
    this.#ask().catch(() => (this.unreachable = ON_LOOPBACK));
  }

  choose(root: string): void {
    this.#chosen = root;
    remember("address", root);
  }

  linkTo(code: string): string {
    return `${this.root}/r/${code}`;
  }

  async #ask(): Promise<void> {
    const response = await fetch(`${ROOT}api/addresses`);
    const { publicUrl, detected } = (await response.json()) as {
      publicUrl: string | null;
      detected: string[];
    };
    const found = publicUrl ? [publicUrl] : ON_LOOPBACK ? detected : [];
    if (found.length > 0) this.choices = found.map((root) => root.replace(/\/$/, ""));
    else this.unreachable = ON_LOOPBACK;
  }
}

export const address = new Address();
