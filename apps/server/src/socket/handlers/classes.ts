// What only a class has: its pupils and their cards, its lessons, and its pupils' progress.

import type { Answer, Card } from "@numberhall/protocol";
import { accept, refuse, type Decision, type Refusal } from "@numberhall/rules";
import { NO_SUCH_MEMBER, type MembersWork } from "../../groups/group.ts";
import { removeLesson, saveLesson } from "../../groups/lessons.ts";
import { progressFor, reviewFor, roundsPlayedBy } from "../../groups/progress.ts";
import type { TeachersRequest } from "../../groups/pupils.ts";
import { checkTitle } from "../../players/names.ts";
import type { Caller, Handlers } from "./caller.ts";
import { changeAndShow, readGroup, secretsFor, showAfter } from "./group-caller.ts";

export type ClassRequest = `group:${
  | "add-pupils"
  | "replace-cards"
  | "move-pupils"
  | "save-lesson"
  | "remove-lesson"
  | "progress"
  | "rounds"
  | "review"}`;

async function printCards(
  caller: Caller,
  request: { id: string; requestId?: string },
  print: (request: TeachersRequest) => Promise<Decision<Card[]>>,
): Promise<Answer<"group:add-pupils">> {
  const [{ id, requestId }, { playerId, limits, address }] = [request, caller];
  const takeAllowance = (): Refusal | null => limits.newPlayers.take(address);
  const asked = { id, requestId, playerId, secrets: secretsFor(caller, request), takeAllowance };
  const cards = await readGroup(caller, id, "teach", () => print(asked));
  return cards.ok ? { ok: true, cards: cards.value } : cards;
}

/** A pupil may ask only about themselves. */
function readPupil<T>(
  caller: Caller,
  id: string,
  playerId: string,
  read: MembersWork<T>,
): Promise<Decision<T>> {
  return readGroup(caller, id, playerId === caller.playerId ? "view" : "teach", (draft) => {
    const pupil = draft.member(playerId);
    return pupil ? read(draft, pupil) : NO_SUCH_MEMBER;
  });
}

export const CLASS_HANDLERS: Handlers<ClassRequest> = {
  "group:add-pupils": (caller, request) =>
    printCards(caller, request, (asked) => caller.services.pupils.add(asked, request.names)),
  "group:replace-cards": (caller, request) =>
    printCards(caller, request, (asked) => caller.services.pupils.replaceCards(asked, request.playerIds)),
  async "group:move-pupils"(caller, request) {
    const moved = await readGroup(caller, request.id, "teach", () =>
      caller.services.pupils.move(caller.playerId, request),
    );
    return showAfter(caller, request.id, moved);
  },
  "group:save-lesson": (caller, request) =>
    changeAndShow(caller, request, "teach", (draft) => {
      const title = checkTitle(request.title, caller.services.words.current, false);
      return title.ok ? saveLesson(draft, { ...request, title: title.value }) : title;
    }),
  "group:remove-lesson": (caller, request) =>
    changeAndShow(caller, request, "teach", (draft) => removeLesson(draft, request.lesson)),
  async "group:progress"(caller, { id }) {
    const progress = await readGroup(caller, id, "track", async (draft, viewer) =>
      accept(await progressFor(draft, viewer, caller.services.pages.today)),
    );
    return progress.ok ? { ok: true, progress: progress.value } : progress;
  },
  async "group:rounds"(caller, { id, playerId }) {
    const rounds = await readPupil(caller, id, playerId, async (draft, pupil) =>
      accept(await roundsPlayedBy(draft, pupil)),
    );
    return rounds.ok ? { ok: true, rounds: rounds.value } : rounds;
  },
  async "group:review"(caller, { id, playerId, replayId }) {
    const review = await readPupil(caller, id, playerId, async (draft, pupil) => {
      const found = await reviewFor(draft, pupil, replayId);
      return found ? accept(found) : refuse("not_found", "error.group.noReview");
    });
    return review.ok ? { ok: true, review: review.value } : review;
  },
};
