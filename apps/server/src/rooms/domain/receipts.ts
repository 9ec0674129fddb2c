import { LIMITS } from "@numberhall/protocol";
import { changeById, findById, type AnyGame } from "@numberhall/rules";
import type { Receipt, Receipts, RoomState } from "./state.ts";

/** Receipts join the long lists this many at a time, because copying those for every move would be most of its garbage. */
const FILED_TOGETHER = 8;

function filed({ id, requestIds, results }: Receipts, unfiled: readonly Receipt[]): Receipts {
  return {
    id,
    requestIds: requestIds.concat(unfiled.map(({ requestId }) => requestId)).slice(-LIMITS.receipts),
    results: results.concat(unfiled.map(({ result }) => result ?? null)).slice(-LIMITS.receipts),
    unfiled: undefined,
  };
}

function added(receipts: Receipts, receipt: Receipt): Receipts {
  const { id, requestIds, results } = receipts;
  const unfiled = receipts.unfiled?.concat(receipt) ?? [receipt];
  return unfiled.length < FILED_TOGETHER ? { id, requestIds, results, unfiled } : filed(receipts, unfiled);
}

export function withReceipt({ receipts }: RoomState, id: string, receipt: Receipt): RoomState["receipts"] {
  if (findById(receipts, id)) return changeById(receipts, id, (own) => added(own, receipt));
  return [...receipts, { id, requestIds: [], results: [], unfiled: [receipt] }];
}

/** The room as a snapshot holds it. */
export function withReceiptsFiled(room: RoomState): RoomState {
  return { ...room, receipts: room.receipts.map((own) => (own.unfiled ? filed(own, own.unfiled) : own)) };
}

/** The result of an accepted move, null for another accepted request, and undefined for a new one. */
export function receiptFor(
  room: RoomState,
  id: string,
  requestId: string,
): AnyGame["result"] | null | undefined {
  const own = findById(room.receipts, id);
  if (!own) return undefined;
  const unfiled = own.unfiled?.find((receipt) => receipt.requestId === requestId);
  if (unfiled) return unfiled.result ?? null;
  const position = own.requestIds.indexOf(requestId);
  return position < 0 ? undefined : own.results[position];
}
