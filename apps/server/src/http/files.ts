// The files that only some players may have. They come over HTTP, where a slow link holds up no game.

import type { PupilProgress } from "@numberhall/protocol";
import { check, exportQuery } from "@numberhall/protocol/schemas";
import { accept, parseRoomCode, type Decision } from "@numberhall/rules";
import type { Request, Router } from "express";
import type { GroupDraft } from "../groups/group.ts";
import { progressFor } from "../groups/progress-view.ts";
import { roundViewer, rowsOn } from "../groups/progress.ts";
import { pagesOf } from "../groups/weeks.ts";
import { accountFor, identify } from "../players/credentials.ts";
import { resultColumns, resultPages } from "../results/export.ts";
import { NO_SUCH_ROOM } from "../rooms/domain/members.ts";
import { memberWho } from "../rooms/domain/policy.ts";
import type { Services } from "../services.ts";
import { downloadInParts, Downloads, type FileInParts } from "./download.ts";
import { sendRefusal } from "./refusal.ts";

/** The token is in a header, since addresses are logged. With none, or a replaced card's, the caller is a stranger. */
async function playerIdOf({ profiles }: Services, { headers }: Request): Promise<string> {
  const { token, playerId } = identify(/^Bearer (.*)$/i.exec(headers.authorization ?? "")?.[1]);
  return accountFor(token, await profiles.get(playerId)).playerId;
}

async function roomExport(
  { rooms, accounts, replays, turns }: Services,
  playerId: string,
  typedCode: string,
  format: "csv" | "json",
): Promise<Decision<FileInParts>> {
  const code = parseRoomCode(typedCode);
  const found = code.ok ? await rooms.read(code.value, (room) => room) : code;
  if (!found.ok) return found;
  const member = memberWho(found.value, playerId, "read-results");
  // Unknown codes are not counted here, so a stranger must not learn which are real.
  if (!member.ok) return member.error.code === "not_host" ? member : NO_SUCH_ROOM;
  const current = found.value ? await accounts.catchUpWithErasures(found.value, turns.next) : NO_SUCH_ROOM;
  if (!current.ok) return current;
  const room = current.value;
  const pages = resultPages(room.results, (result) => replays.wholeOf(room, result), turns.next);
  return accept({
    name: `numberhall-${room.code}.${format}`,
    parts: downloadInParts(format, resultColumns(room.results), pages),
  });
}

/** The parts of a `ProgressFile`. Its rounds are those that its totals count, even while results arrive. */
async function* progressParts(
  { groups, turns }: Services,
  draft: GroupDraft,
  teacherId: string,
  { pupils, ...head }: { pupils: readonly PupilProgress[] },
): AsyncGenerator<string> {
  yield `{"progress":${JSON.stringify(head).slice(0, -1)},"pupils":[`;
  for (const [index, pupil] of pupils.entries()) {
    yield (index > 0 ? "," : "") + JSON.stringify(pupil);
    await turns.next();
  }
  yield ']},"rounds":[';
  const viewOf = await roundViewer(draft);
  let comma = "";
  for (const { playerId } of pupils) {
    // A slow download can outlast its reader's right to it, or the class.
    if (!(await groups.records.open(draft.id)).memberWho(teacherId, "teach").ok)
      throw new Error("The reader teaches this class no more.");
    for (const page of await pagesOf(draft, playerId)) {
      const rounds = (await rowsOn(draft, playerId, page)).map((row) => ({ playerId, ...viewOf(row) }));
      if (rounds.length === 0) continue;
      yield comma + JSON.stringify(rounds).slice(1, -1);
      comma = ",";
      await turns.next();
    }
  }
  yield "]}";
}

async function progressFile(
  services: Services,
  playerId: string,
  id: string,
): Promise<Decision<FileInParts>> {
  const draft = await services.groups.records.open(id);
  const teacher = draft.memberWho(playerId, "teach");
  if (!teacher.ok) return teacher;
  const progress = await progressFor(draft, teacher.value, services.pages.today);
  return accept({
    name: "numberhall-progress.json",
    parts: progressParts(services, draft, playerId, progress),
  });
}

export function addFileRoutes(api: Router, services: Services): void {
  const downloads = new Downloads(services.turns, "private");
  api.get("/rooms/:code/export", async (request, response) => {
    const query = check(exportQuery, request.query);
    if (!query.ok) return sendRefusal(response, query);
    await downloads.send(response.set("Cache-Control", "no-store"), async () =>
      roomExport(services, await playerIdOf(services, request), request.params.code, query.value.format),
    );
  });

  api.get("/groups/:id/progress", (request, response) =>
    downloads.send(response.set("Cache-Control", "no-store"), async () =>
      progressFile(services, await playerIdOf(services, request), request.params.id),
    ),
  );
}
