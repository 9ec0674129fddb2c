import type { Random } from "@numberhall/rules";
import { StoreError, type Store } from "../../store/store.ts";

/** The one source of chance and of trouble in a simulation. */
export class Weather {
  readonly random: Random;
  /** While calm, things still take time, but nothing fails. */
  calm = false;
  outageEndsAt = 0;
  /** How often each kind of trouble struck. */
  readonly struck: Record<string, number> = {};

  constructor(random: Random) {
    this.random = random;
  }

  strikes(trouble: string, oneIn: number) {
    if (this.calm || this.random(oneIn) !== 0) return false;
    this.struck[trouble] = (this.struck[trouble] ?? 0) + 1;
    return true;
  }

  lag() {
    return this.strikes("long lag", 150) ? this.random(1_800) : this.random(25);
  }

  delay() {
    return new Promise((resolve) => setTimeout(resolve, this.lag()));
  }
}

/** One server's way to the store. Once `isCut`, nothing more gets there or back. */
export function unreliable(store: Store, weather: Weather, isCut: () => boolean): Store {
  const isDown = () => isCut() || Date.now() < weather.outageEndsAt;
  const call = async (work: () => Promise<unknown>) => {
    const failure = new StoreError("simulated");
    if (isDown()) throw failure;
    if (weather.strikes("write that lands after its failure", 300)) {
      void weather.delay().then(work);
      throw failure;
    }
    await weather.delay();
    if (weather.strikes("failure before writing", 150)) throw failure;
    const result = await work();
    await weather.delay();
    if (isDown() || weather.strikes("failure after writing", 100)) throw failure;
    return result;
  };
  const troubled = <T extends object>(part: T) =>
    Object.fromEntries(
      Object.entries(part).map(([name, method]) => [
        name,
        (...args: unknown[]) => call(() => method(...args)),
      ]),
    ) as T;
  return {
    ...store,
    boards: troubled(store.boards),
    rooms: {
      ...troubled(store.rooms),
      onNudge: store.rooms.onNudge,
      nudge(serverId, codes) {
        if (isDown() || weather.strikes("lost nudge", 3)) return;
        void weather.delay().then(() => store.rooms.nudge(serverId, codes));
      },
    },
  };
}
