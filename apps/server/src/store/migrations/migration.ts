/**
 * The change from one format to the next, as pure functions on parsed JSON. Each is given data of the format
 * before `to`. Data for which there is no function stays as it is, and only its format number changes.
 * A function that throws marks that one record as damaged.
 */
export interface Migration {
  readonly to: number;
  /** The `room` of a snapshot. */
  room?(room: unknown): unknown;
  /** One event of a commit, with the snapshot's room and the events before it, all of the format before. */
  event?(event: unknown, room: unknown, earlier: readonly unknown[]): unknown;
  profile?(profile: unknown): unknown;
  replay?(replay: unknown): unknown;
}
