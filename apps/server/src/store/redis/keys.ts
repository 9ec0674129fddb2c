export const PARTITIONS = 64;

function partitionOf(code: string): number {
  let hash = 0;
  for (let index = 0; index < code.length; index++) hash = (hash * 31 + code.charCodeAt(index)) % 65_521;
  return hash % PARTITIONS;
}

/** Every key's name. Keys that one script touches share a hash tag, so the same names work on a cluster. */
export class Keys {
  /** Each partition's due index of rooms, and of records. */
  readonly roomsDue: readonly string[];
  readonly recordsDue: readonly string[];
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    this.roomsDue = Array.from({ length: PARTITIONS }, (_, partition) => `${prefix}:{${partition}}:due`);
    this.recordsDue = Array.from(
      { length: PARTITIONS },
      (_, partition) => `${prefix}:{${partition}}:shelves`,
    );
  }

  /** A room's log, and its partition's due index. */
  room(code: string): [string, string] {
    const start = `${this.#prefix}:{${partitionOf(code)}}`;
    return [`${start}:room:${code}`, `${start}:due`];
  }

  /** A record's parts, its history, and its partition's due index. */
  record(id: string): [string, string, string] {
    const start = `${this.#prefix}:{${partitionOf(id)}}`;
    return [`${start}:shelf:${id}`, `${start}:shelf:${id}:past`, `${start}:shelves`];
  }

  board(name: "profiles" | "names" | "revision" | `list:${string}` | `once:${string}`): string {
    return `${this.#prefix}:{boards}:${name}`;
  }

  /** Its hash tag is the whole name of the format key, so that one script can check the format and take a lease. */
  leases(): string {
    return `${this.#prefix}:{${this.single("format")}}:leases`;
  }

  /** Where servers of format 1 keep their leases. */
  firstFormatLeases(): string {
    return `${this.#prefix}:leases`;
  }

  single(
    name: "format" | "restoring" | "documents" | `waiting:${string}` | `replay:${string}` | `nudge:${string}`,
  ): string {
    return `${this.#prefix}:${name}`;
  }
}
