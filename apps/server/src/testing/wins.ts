import { party, solve } from "./site.ts";

/** Someone wins a round of Easy alone, and it is on the boards. They stay in their room. */
export async function winAs(url: string, name: string, difficulty = "easy") {
  const { code, players, ids, start } = await party(url, [name], {
    settings: { difficulty, roundSeconds: 0 },
  });
  const [client] = players;
  await start();
  const { attempt } = await solve(client);
  const { round } = await client.until((room) => room.round?.replayId);
  return {
    code,
    client,
    id: ids[0],
    token: client.identity!.token,
    attempt,
    replayId: round!.replayId!,
    start,
  };
}

export async function getJson(url: string, path: string): Promise<any> {
  return (await fetch(url + path)).json();
}

export async function namesOnBoard(url: string): Promise<string[]> {
  const { rows } = await getJson(url, "/api/leaderboard");
  return rows.map((row: { name: string }) => row.name).sort();
}
