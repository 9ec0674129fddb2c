import type { ChallengeStatus, Fields, GroupDaily } from "@numberhall/protocol";
import { DAILY_ID, type Refusal } from "@numberhall/rules";
import { Query } from "../../app/requests.svelte.ts";

type Group = Fields<"group:list">["groups"][number];

/** The last round reaches the board a moment after it ends, and others finish all day. */
const ASK_AGAIN_MS = { pending: 400, settled: 30_000 };

/** Where the viewer, their groups and everyone else stand in one Daily, kept fresh while a component lives. */
export class DailyResults {
  groupId = $state<string>();
  readonly #status;
  readonly #groups = new Query((client) => client.request("group:list", {}));
  readonly #inGroup;

  /** `played` is how many of the viewer's rounds the server is about to have. */
  constructor(asked: () => { day?: number; from?: number }, played = 0) {
    this.#status = new Query((client) => client.request("challenge:get", { id: DAILY_ID, ...asked() }));
    this.#inGroup = new Query<{ ok: true; id?: string; daily?: GroupDaily }>(async (client) => {
      const [{ status }, id] = [this, this.group?.id];
      if (!id || !status || status.day < status.today - 1) return { ok: true };
      return { ...(await client.request("group:daily", { id, day: status.day })), id };
    });
    let wait = ASK_AGAIN_MS.pending;
    $effect(() => {
      if (!this.#status.answer) return;
      const isPending = (this.status?.played.length ?? -1) < played;
      const timer = setInterval(
        () => document.hidden || void this.#status.reload(),
        Math.min(isPending ? wait : Infinity, ASK_AGAIN_MS.settled),
      );
      wait *= 2;
      return () => clearInterval(timer);
    });
  }

  get status(): ChallengeStatus | undefined {
    return this.#status.data?.challenge;
  }

  get groups(): Group[] | undefined {
    return this.#groups.data?.groups;
  }

  get group(): Group | undefined {
    return this.groups?.find(({ id }) => id === this.groupId) ?? this.groups?.[0];
  }

  get inGroup(): GroupDaily | undefined {
    const { data } = this.#inGroup;
    return data?.id === this.group?.id ? data?.daily : undefined;
  }

  /** Why the latest request failed. It is sent again by itself. */
  get refusal(): Refusal["error"] | undefined {
    return [this.#status.answer, this.#inGroup.answer].find((answer) => answer?.ok === false)?.error;
  }
}
