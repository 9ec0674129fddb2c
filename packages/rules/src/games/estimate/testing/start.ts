import { dealFor, Play } from "../../../testing/play.ts";
import { estimateGame } from "../game.ts";

export const THREE = ["ana", "ben", "cy"];
export const OWN = [10, 20, 30].map((answer) => ({
  text: `Question ${answer / 10}`,
  answer,
  min: 0,
  max: 100,
}));

export function start(settings: object, players = THREE, terms = {}) {
  const play = new Play(estimateGame, settings, dealFor(players, terms)).begin();
  const question = () => play.shared().question;
  const act = (id, action, fields = {}) => play.act(id, action, { question: question().number, ...fields });
  const refusal = (id, action, fields = {}) =>
    (play.attemptAction(id, action, { question: question().number, ...fields }) as any).error?.reason;
  const placeAll = (...values) => players.forEach((id, index) => act(id, "place", { value: values[index] }));
  /** Everyone does what is open to them, until the next question. */
  const playQuestion = () => {
    const { subjectId, kind, min } = question();
    if (kind === "scale") act(subjectId, "clue");
    for (const id of players)
      if (play.shared().stage !== "reveal" && play.own(id).mayAct) act(id, "place", { value: min });
    play.tick();
  };
  return { play, question, act, refusal, placeAll, playQuestion };
}
