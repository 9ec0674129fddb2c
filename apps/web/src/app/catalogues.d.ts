// The build makes this module from the files in packages/messages.
declare module "virtual:catalogues" {
  type Part<More = unknown> = () => Promise<{ default: Record<string, (params: object) => string> } & More>;
  const catalogues: Record<
    string,
    { name: string; first: Part; rest: Part<{ late: Record<"prompt" | "lesson", Part> }> }
  >;
  export default catalogues;
}
