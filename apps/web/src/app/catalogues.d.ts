// The build makes this module from the files in packages/messages.
declare module "virtual:catalogues" {
  type Part = () => Promise<{ default: Record<string, (params: object) => string> }>;
  const catalogues: Record<string, { name: string; first: Part; rest: Part }>;
  export default catalogues;
}
