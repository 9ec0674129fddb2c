import { defineRoom, defineServer, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { drawSecret, judge } from "../race.mjs";

const Racer = schema(
  { name: t.string(), attempts: t.uint8().default(0), status: t.string().default("out") },
  "Racer",
);
const Race = schema({ round: t.uint32().default(0), racers: t.map(Racer) }, "Race");

class RaceRoom extends Room {
  state = new Race();
  secret = 0;

  messages = {
    start(client) {
      const racers = [...this.state.racers.values()];
      if (client !== this.clients[0]) return { error: "not_host" };
      if (racers.some(({ status }) => status === "guessing")) return { error: "wrong_phase" };
      this.secret = drawSecret();
      this.state.round++;
      for (const racer of racers) racer.assign({ attempts: 0, status: "guessing" });
      for (const each of this.clients) each.userData.guesses = [];
      return {};
    },
    move(client, move) {
      const racer = this.state.racers.get(client.sessionId);
      const { guesses } = client.userData;
      const judged = judge(
        { round: this.state.round, secret: this.secret, status: racer.status, guesses },
        move,
      );
      if (judged.error) return judged;
      racer.attempts = guesses.push(move.value);
      racer.status = judged.status;
      return judged.result;
    },
  };

  onJoin(client, { name }) {
    client.userData = { guesses: [] };
    this.state.racers.set(client.sessionId, new Racer({ name }));
  }

  onLeave(client) {
    this.state.racers.delete(client.sessionId);
  }
}

const server = defineServer({ transport: new WebSocketTransport(), rooms: { race: defineRoom(RaceRoom) } });
await server.listen(Number(process.env.PORT), process.env.HOST);
