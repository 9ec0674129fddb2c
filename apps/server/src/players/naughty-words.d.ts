declare module "naughty-words" {
  /** By language. */
  const lists: Readonly<Record<string, readonly string[]>>;
  export default lists;
}
