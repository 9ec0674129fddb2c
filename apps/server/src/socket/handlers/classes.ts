// What only a class has: its roster and cards, its lessons, and its pupils' progress.

import type { Answer, Card } from "@numberhall/protocol";
import { accept, gameNamed, parseName, parseTitle, refuse, type Decision } from "@numberhall/rules";
import type { NewCard } from "../../groups/codes.ts";
import { removeLesson, saveLesson } from "../../groups/lessons.ts";
import { checkSpace, withNewCard, withNewcomer } from "../../groups/members.ts";
import { progressFor, roundsPlayedBy } from "../../groups/progress.ts";
import type { GroupDraft } from "../../groups/records.ts";
import { memberIn, NO_SUCH_MEMBER, type Group, type Member } from "../../groups/state.ts";
import type { Caller, Handlers } from "./caller.ts";
import { changeAndShow, changeGroup, readGroup, secretsFor } from "./group-caller.ts";

export type ClassRequest =
  `group:${"add-pupils" | "replace-cards" | "save-lesson" | "remove-lesson" | "progress" | "rounds" | "review"}`;

/** Makes a card for each item, and stores them all or none. A repeat derives the same cards, and answers with them again. */
async function issueCards<Item>(
  caller: Caller,
  request: { id: string; requestId?: string },
  items: readonly Item[],
  give: (group: Group, item: Item, card: NewCard) => Decision<Group>,
): Promise<Answer<"group:add-pupils">> {
  const {
    services: { groups },
    limits,
    address,
  } = caller;
  const secrets = secretsFor(caller, request);
  const issued: [Item, NewCard][] = [];
  for (const [index, item] of items.entries()) {
    const card = await readGroup(
      caller,
      request.id,
      "teacher",
      async ({ id }) =>
        limits.newPlayers.take(address) ?? accept(await groups.pointers.addCard(id, secrets, index)),
    );
    if (!card.ok) return card;
    issued.push([item, card.value]);
  }
  const stored = await changeGroup(caller, request, "teacher", (draft) => {
    for (const [item, card] of issued.filter(([, { playerId }]) => !memberIn(draft.group, playerId))) {
      const after = give(draft.group, item, card);
      if (!after.ok) return after;
      draft.put("group", after.value);
    }
    return accept(undefined);
  });
  if (!stored.ok) return stored;
  const cards = await readGroup(caller, request.id, "teacher", ({ group }) =>
    accept(
      issued.flatMap(([, { playerId, code }]): Card[] => {
        const name = memberIn(group, playerId)?.name;
        return name ? [{ playerId, name, code }] : [];
      }),
    ),
  );
  return cards.ok ? { ok: true, cards: cards.value } : cards;
}

/** A pupil may ask only about themselves. */
function readPupil<T>(
  caller: Caller,
  id: string,
  playerId: string,
  read: (draft: GroupDraft, pupil: Member) => Promise<Decision<T>>,
): Promise<Decision<T>> {
  return readGroup(caller, id, playerId === caller.playerId ? "member" : "teacher", (draft) => {
    const pupil = memberIn(draft.group, playerId);
    return pupil ? read(draft, pupil) : NO_SUCH_MEMBER;
  });
}

export const CLASS_HANDLERS: Handlers<ClassRequest> = {
  // A teacher knows the pupils' names, so the filter has no say in them.
  "group:add-pupils": (caller, request) =>
    issueCards(caller, request, request.names, (group, typed, { playerId, pointer }) => {
      const [name, space] = [parseName(typed), checkSpace(group, 1)];
      if (!name.ok) return name;
      return space.ok
        ? accept(withNewcomer(group, { playerId, name: name.value, card: { pointer } }))
        : space;
    }),
  async "group:replace-cards"(caller, request) {
    const cards = await issueCards(
      caller,
      request,
      [...new Set(request.playerIds)],
      (group, playerId, card) => {
        const member = memberIn(group, playerId);
        return member && !member.owner ? accept(withNewCard(group, member, card)) : NO_SUCH_MEMBER;
      },
    );
    const tidied = cards.ok ? await caller.services.groups.tidy(request.id) : cards;
    return tidied.ok ? cards : tidied;
  },
  "group:save-lesson": (caller, request) =>
    changeAndShow(caller, request, "teacher", (draft) => {
      const title = parseTitle(request.title);
      return title.ok ? saveLesson(draft, { ...request, title: title.value }) : title;
    }),
  "group:remove-lesson": (caller, request) =>
    changeAndShow(caller, request, "teacher", (draft) => removeLesson(draft, request.lesson)),
  async "group:progress"(caller, { id }) {
    const progress = await readGroup(caller, id, "member", async (draft, viewer) =>
      draft.group.kind === "class"
        ? accept(await progressFor(draft, viewer, caller.services.pages.today))
        : refuse("invalid_request", "error.group.notClass"),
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
      const { keys = {}, origin, replay } = (await draft.get(`past:round:${replayId}`)) ?? {};
      const playedAs = Object.keys(keys).find((each) => keys[each] === pupil.key);
      const excerpt =
        origin && replay && playedAs && gameNamed(origin.game).coaching?.excerpt(replay, playedAs);
      return excerpt ? accept(excerpt) : refuse("not_found", "error.group.noReview");
    });
    return review.ok ? { ok: true, review: review.value } : review;
  },
};
