/** What the Classroom preset sets, and what switching it off restores. */
export const CLASSROOM = {
  on: { settings: { kinds: ["line", "dots"], questionSeconds: 30 } },
  off: { settings: { kinds: undefined, questionSeconds: 20 } },
};
