import { expect, it } from "vitest";
import { receiptFor, withReceipt, withReceiptsFiled } from "./receipts.ts";

const resultOf = (number) => (number % 5 === 0 ? undefined : { value: number });

it("keeps the last 64 results after any number of requests, in memory and through a snapshot", () => {
  let room = { receipts: [] };
  for (let made = 1; made <= 100; made++) {
    room = { receipts: withReceipt(room, "ana", { requestId: `r${made}`, result: resultOf(made) }) };
    const stored = JSON.parse(JSON.stringify(withReceiptsFiled(room)));
    const kept = Array.from({ length: Math.min(made, 64) }, (_, age) => made - age).reverse();
    expect(stored.receipts).toStrictEqual([
      {
        id: "ana",
        requestIds: kept.map((number) => `r${number}`),
        results: kept.map((number) => resultOf(number) ?? null),
      },
    ]);
    for (const copy of [room, stored]) {
      expect(kept.map((number) => receiptFor(copy, "ana", `r${number}`))).toEqual(stored.receipts[0].results);
      const unknown = [made + 1, made - 72].map((number) => receiptFor(copy, "ana", `r${number}`));
      expect([...unknown, receiptFor(copy, "ben", `r${made}`)]).toEqual([undefined, undefined, undefined]);
    }
  }
});
