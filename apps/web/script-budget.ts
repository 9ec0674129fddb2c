import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

/**
 * Fails the build when the join screen exceeds `limit` bytes gzipped. That is the script in its HTML, the entry, all that it imports at once,
 * and the largest of the modules that `isAlternative` picks out, of which it fetches one.
 */
export function scriptBudget(limit: number, isAlternative: (id: string) => boolean = () => false): Plugin {
  return {
    name: "script-budget",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const bytesWith = (...others: Rolldown.OutputChunk[]): number => {
          const needed = new Set([...chunks.filter((chunk) => chunk.isEntry), ...others]);
          for (const { imports } of needed) {
            for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
          }
          return [...needed].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);
        };
        const alternatives = chunks.filter((chunk) => chunk.moduleIds.some(isAlternative));
        const page = bundle["index.html"];
        const inline = page?.type === "asset" && /<script>.*<\/script>/s.exec(String(page.source))?.[0];
        const bytes =
          Math.max(bytesWith(), ...alternatives.map((chunk) => bytesWith(chunk))) +
          (inline ? gzipSync(inline).length : 0);
        const report = `The join screen loads up to ${bytes} bytes of gzipped script, and may load ${limit}.`;
        if (bytes > limit) this.error(report);
        this.info(report);
      },
    },
  };
}
