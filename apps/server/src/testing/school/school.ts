// A teacher with three classes, who gives lessons in one tab and never stops rearranging the classes in another.

import type { Client } from "@numberhall/client";
import type { Payload, RequestName } from "@numberhall/protocol";
import { DAY_MS, pick } from "@numberhall/rules";
import { useCard } from "./device.ts";
import { Register, type Card, type Pupil, type SchoolClass, type Setting } from "./register.ts";

const CLASSES = 3;
/** The first pupils are never removed, so that the audit has long histories to check. */
const STAYERS = 4;
const MOST_PUPILS = 6;

export class School {
  readonly register = new Register();
  readonly #setting: Setting;
  readonly #office: Client;
  readonly #classroom: Client;
  readonly #door: Client;
  readonly #running: Promise<unknown>[] = [];

  constructor(setting: Setting) {
    this.#setting = setting;
    [this.#office, this.#classroom, this.#door] = ["teacher", "teacher", "door"].map((who) =>
      setting.connect(who.padEnd(43, "x")),
    );
  }

  /** Resolves after the register is closed, once each pupil is in one class and everyone has gone home. */
  async run() {
    const { register } = this;
    await this.#addPupils(await this.#makeClass(), STAYERS + 1);
    this.#start(this.#teach());
    while (register.classes.length < CLASSES) await this.#makeClass();
    const [move, share] = [() => this.#moveSome(false), () => this.#moveSome(true)];
    const replace = () => this.#replaceCard();
    const chores = [move, replace, share, () => this.#replaceClass(), move, () => this.#replacePupil()];
    while (!register.isClosing) {
      // Each chore is done once before any is done again, so that a short run has them all.
      for (const left = [...chores]; left.length > 0 && !register.isClosing;) {
        await left.splice(this.#setting.random(left.length), 1)[0]();
        register.chores++;
        await this.#setting.pause(1_000);
      }
    }
    for (const pupil of register.enrolled)
      while (pupil.classes.length > 1) await this.#move([pupil], pupil.classes[0], pupil.classes[1]);
    await Promise.all(this.#running);
    for (const client of [this.#office, this.#classroom, this.#door]) client.close();
  }

  #start(work: Promise<unknown>) {
    this.#running.push(work.catch((error) => this.register.violations.push(`failed: ${error.stack}`)));
  }

  async #ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<any> {
    const answer = await this.#office.request(name, payload);
    if (!answer.ok) throw new Error(`refused: ${name}: ${answer.error.message}`);
    return answer;
  }

  async #makeClass() {
    const name = `Form ${this.register.classes.length + 1} Otters`;
    const { group } = await this.#ask("group:create", { name, kind: "class", playerName: "Ms Rao" });
    const made: SchoolClass = { id: group.id, name, inviteCode: group.code };
    this.register.classes.push(made);
    return made;
  }

  async #addPupils(to: SchoolClass, count: number) {
    const { pupils } = this.register;
    const names = Array.from({ length: count }, (_, index) => `Pupil ${pupils.length + index + 1} Lee`);
    const { cards } = await this.#ask("group:add-pupils", { id: to.id, names });
    for (const [index, name] of names.entries()) {
      const pupil = { id: cards[index].playerId, name, cards: [], classes: [to], rounds: new Set<string>() };
      pupils.push(pupil);
      this.#handOut(pupil, cards[index].code);
    }
  }

  #handOut(pupil: Pupil, code: string) {
    const card: Card = { code, state: "valid" };
    pupil.cards.push(card);
    this.#start(useCard(this.register, this.#setting, this.#door, pupil, card));
  }

  async #replaceCard() {
    const pupil = pick(this.register.enrolled, this.#setting.random);
    const [old, { id }] = [pupil.cards.at(-1)!, pick(pupil.classes, this.#setting.random)];
    old.state = "ending";
    const { cards } = await this.#ask("group:replace-cards", { id, playerIds: [pupil.id] });
    old.state = "ended";
    if (cards[0]?.playerId !== pupil.id) throw new Error(`lost: ${pupil.name} has no new card`);
    this.#handOut(pupil, cards[0].code);
    this.register.counts.cardsReplaced++;
  }

  #pupilsOf(wanted: SchoolClass) {
    return this.register.pupils.filter(({ classes }) => classes.includes(wanted));
  }

  #classOtherThan(from: SchoolClass) {
    const others = this.register.openClasses.filter((each) => each !== from);
    return pick(others, this.#setting.random);
  }

  async #move(pupils: Pupil[], from: SchoolClass, to: SchoolClass, keep = false) {
    const playerIds = pupils.map(({ id }) => id);
    await this.#ask("group:move-pupils", { id: from.id, to: to.id, playerIds, keep });
    for (const pupil of pupils)
      pupil.classes = [...pupil.classes.filter((each) => each !== to && (keep || each !== from)), to];
    this.register.counts[keep ? "pupilsShared" : "pupilsMoved"] += pupils.length;
  }

  async #moveSome(keep: boolean) {
    const { random } = this.#setting;
    const first = pick(this.register.enrolled, random);
    const from = pick(first.classes, random);
    const pupils = this.#pupilsOf(from).filter((each) => each === first || random(4) === 0);
    const to = this.#classOtherThan(from);
    await this.#move(pupils, from, to, keep);
    if (random(3) === 0) await this.#move([first], to, from, random(3) === 0);
  }

  #isLeaver(pupil: Pupil) {
    return this.register.pupils.indexOf(pupil) >= STAYERS && pupil.classes.length === 1;
  }

  /** `end` takes these pupils out of their only class. */
  async #dismiss(pupils: Pupil[], end: () => Promise<unknown>) {
    for (const { cards } of pupils) cards.at(-1)!.state = "ending";
    await end();
    for (const pupil of pupils) pupil.classes = [];
  }

  async #replacePupil() {
    const { register } = this;
    const addOne = () => this.#addPupils(pick(register.openClasses, this.#setting.random), 1);
    if (!register.enrolled.some((pupil) => this.#isLeaver(pupil))) await addOne();
    const leaver = register.enrolled.find((pupil) => this.#isLeaver(pupil))!;
    const [{ id }] = leaver.classes;
    await this.#dismiss([leaver], () => this.#ask("group:remove", { id, playerId: leaver.id }));
    leaver.cards.at(-1)!.state = "ended";
    register.counts.pupilsRemoved++;
    if (register.enrolled.length < MOST_PUPILS) await addOne();
  }

  async #replaceClass() {
    const { random } = this.#setting;
    const doomed = pick(this.register.openClasses, random);
    const movers = this.#pupilsOf(doomed).filter((pupil) => !this.#isLeaver(pupil) || random(2) === 0);
    if (movers.length > 0) await this.#move(movers, doomed, this.#classOtherThan(doomed));
    await this.#dismiss(this.#pupilsOf(doomed), async () => {
      const answer = await this.#office.request("group:delete", { id: doomed.id });
      // A repeat finds no class to delete.
      if (!answer.ok && answer.error.code !== "not_member") throw new Error(answer.error.message);
    });
    doomed.isDeleted = true;
    this.register.counts.classesDeleted++;
    await this.#makeClass();
  }

  /** The other tab may delete the class at any moment, so any of these requests may be refused. */
  async #teach() {
    const [{ register }, { random, pause }, client] = [this, this.#setting, this.#classroom];
    for (let given = 0; !register.isClosing;) {
      const taught = pick(pick(register.enrolled, random).classes, random);
      const homework = { id: taught.id, title: "Tens", rounds: ["ten", "reasoning/auto", "ten"] };
      const set = await client.request("group:set-challenge", { ...homework, closesAt: Date.now() + DAY_MS });
      if (set.ok) taught.homeworkId = set.group.challenges.toSorted((a, b) => b.closesAt - a.closesAt)[0].id;
      const auto = { id: taught.id, title: "Own levels", rounds: ["reasoning/auto", "decimals/auto"] };
      const saved = given++ % 2 === 0 && (await client.request("group:save-lesson", auto));
      const chosen =
        saved && saved.ok ? saved.group.lessons.find(({ title }) => title === auto.title)!.id : "halving";
      const lesson = { group: taught.id, lesson: chosen, game: "guess", as: "spectator" } as const;
      const made = await client.request("room:create", { ...lesson, name: "" });
      if (!made.ok) continue;
      const code = (taught.lessonCode = made.room.code);
      for (let rounds = 0; rounds < 2 && !register.isClosing; rounds++) {
        await pause(2_000);
        const started = await client.request("round:start", { code });
        if (!started.ok) break;
        const isOver = () => client.room?.phase === "results" || !client.room;
        for (let waits = 0; waits < 12 && !isOver(); waits++) await pause(1_000);
        await client.request("round:end", { code, round: started.room.round?.number ?? 0 });
      }
      taught.lessonCode = undefined;
    }
  }
}
