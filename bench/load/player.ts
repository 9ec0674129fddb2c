/** Gets the refusal's code, or null if the request was accepted. */
export type Done = (refusal: string | null) => void;

export interface Arrival {
  url: string;
  /** Unset for the host, who makes the room. */
  code?: string;
  name: string;
  seat: number;
  size: number;
  /** Set for those who follow the room's state. It may repeat what it has said before. */
  onSight?: (playerId: string, round: number, attempts: number) => void;
}

/** One connection to any system. Callbacks keep the generator's work per move small. */
export interface Player {
  id: string;
  code: string;
  start(done: Done): void;
  move(round: number, value: number, done: Done): void;
}

export type Enter<P extends Player = Player> = (arrival: Arrival) => Promise<P>;

export function accepted(request: (done: Done) => void): Promise<void> {
  return new Promise((resolve, reject) =>
    request((refusal) =>
      refusal === null ? resolve() : reject(new Error(`a request was refused: ${refusal}`)),
    ),
  );
}
