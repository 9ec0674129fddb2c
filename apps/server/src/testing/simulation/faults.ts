import type { Random } from "@numberhall/rules";
import { StoreError } from "../../operations/refusals.ts";
import type { Store } from "../../store/store.ts";

/** The one source of chance and of faults in a simulation. */
export class Faults {
  readonly random: Random;
  /** Once faults are stopped, things still take time, but nothing fails. */
  stopped = false;
  outageEndsAt = 0;
  /** How often each kind of fault was injected. */
  readonly injected: Record<string, number> = {};

  constructor(random: Random) {
    this.random = random;
  }

  inject(fault: string, oneIn: number) {
    if (this.stopped || this.random(oneIn) !== 0) return false;
    this.injected[fault] = (this.injected[fault] ?? 0) + 1;
    return true;
  }

  lag() {
    return this.inject("long lag", 150) ? this.random(1_800) : this.random(25);
  }

  delay() {
    return new Promise((resolve) => setTimeout(resolve, this.lag()));
  }
}

/** One server's way to the store. Once `isCut`, nothing more gets there or back. */
export function unreliable(store: Store, faults: Faults, isCut: () => boolean): Store {
  const failure = new StoreError("simulated");
  const isDown = () => isCut() || Date.now() < faults.outageEndsAt;
  const call = async (work: () => Promise<unknown>) => {
    if (isDown()) throw failure;
    if (faults.inject("write that lands after its failure", 300)) {
      void faults.delay().then(work);
      throw failure;
    }
    await faults.delay();
    if (faults.inject("failure before writing", 150)) throw failure;
    const result = await work();
    await faults.delay();
    if (isDown() || faults.inject("failure after writing", 100)) throw failure;
    return result;
  };
  const faulty = <T extends object>(part: T) =>
    Object.fromEntries(
      Object.entries(part).map(([name, method]) => [
        name,
        (...args: unknown[]) => call(() => method(...args)),
      ]),
    ) as T;
  return {
    ...store,
    boards: faulty(store.boards),
    records: faulty(store.records),
    rooms: {
      ...faulty(store.rooms),
      onNudge: store.rooms.onNudge,
      nudge(serverId, codes) {
        if (isDown() || faults.inject("lost nudge", 3)) return;
        void faults.delay().then(() => store.rooms.nudge(serverId, codes));
      },
    },
  };
}
