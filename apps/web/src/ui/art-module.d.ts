// The build makes this module from the pictures that art.ts names.
declare module "virtual:art" {
  const svgs: Record<string, string>;
  export default svgs;
}
