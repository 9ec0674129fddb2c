// One device that a pupil's card has signed in. It plays while the card works, and keeps trying afterwards.

import type { Client } from "@numberhall/client";
import { pick } from "@numberhall/rules";
import { chooseGuess } from "@numberhall/rules/guess";
import { identify } from "../../players/credentials.ts";
import { estimateAct } from "../moves.ts";
import type { Card, Pupil, Register, Setting } from "./register.ts";

/** A class keeps a hundred of a pupil's rounds in a week. */
const MOST_ROUNDS = 80;
const OLD_CARD_TRIES = 8;

function play(client: Client, { classes, rounds }: Pupil, { random }: Setting) {
  const { room } = client;
  const round = room?.round as any;
  if (room?.phase === "playing" && round.standing?.status === "guessing")
    return client.move(chooseGuess(round, "medium", random));
  const act = room?.phase === "playing" && room.game === "estimate" && estimateAct(round, "perfect", random);
  if (act) return client.request("round:act", { code: room.code, round: round.number, ...act });
  if (classes.length === 0 || rounds.size >= MOST_ROUNDS || room?.phase === "countdown") return;
  if (classes.some(({ lessonCode }) => room && lessonCode === room.code)) return;
  const { lessonCode, homeworkId } = pick(classes, random);
  if (lessonCode) return client.request("room:join", { code: lessonCode, name: "" });
  if (room?.challenge && !room.match.over) return client.request("round:start", { code: room.code });
  if (homeworkId && homeworkId !== room?.challenge?.id)
    return client.request("challenge:start", { id: homeworkId, name: "" });
}

/** Whether a card that has ended still gets something that is its pupil's. */
async function getsAnything(client: Client, door: Client, pupil: Pupil, card: Card, { random }: Setting) {
  const [{ id = "none", lessonCode = "BBBB" } = {}] = pupil.classes;
  const tries = [
    () => door.request("group:sign-in", { code: card.code }).then(({ ok }) => ok),
    () => client.request("group:rounds", { id, playerId: pupil.id }).then(({ ok }) => ok),
    () => client.request("group:list", {}).then((answer) => answer.ok && answer.groups.length > 0),
    () => client.request("player:history", {}).then((got) => got.ok && got.history.playerId === pupil.id),
    () =>
      client
        .request("room:sync", { code: client.room?.code ?? lessonCode })
        .then((answer) => answer.ok && answer.room.you.id === pupil.id),
  ];
  return pick(tries, random)();
}

/** `door` is a browser that nobody has signed in on. Resolves once the device is put away. */
export async function useCard(register: Register, setting: Setting, door: Client, pupil: Pupil, card: Card) {
  const signedIn = await door.request("group:sign-in", { code: card.code });
  if (!signedIn.ok) {
    if (card.state === "valid") register.violations.push(`lost: the card of ${pupil.name} does not sign in`);
    return;
  }
  const client = setting.connect(signedIn.token);
  if (identify(signedIn.token).playerId !== pupil.id)
    register.violations.push(`doubled: a card gives ${pupil.name} another id`);
  client.on("welcome", ({ playerId }) => {
    if (playerId !== pupil.id && card.state === "valid")
      register.violations.push(`lost: ${pupil.name} is a stranger, with a card that should work`);
  });
  client.on("room", (room) => {
    const { replayId, standing } = (room?.round ?? {}) as any;
    if (replayId && standing) pupil.rounds.add(replayId);
  });
  while (!register.isClosing && card.state !== "ended") {
    await play(client, pupil, setting);
    await setting.pause(400);
  }
  for (let tries = 0; tries < OLD_CARD_TRIES && card.state === "ended"; tries++) {
    if (await getsAnything(client, door, pupil, card, setting))
      register.violations.push(`leak: an old card still gets what belongs to ${pupil.name}`);
    register.counts.oldCardTries++;
    await setting.pause(register.isClosing ? 100 : 1_500);
  }
  client.close();
}
