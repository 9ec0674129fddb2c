import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Fails the build when the entry and all that it imports at once, which is the join screen, exceed `limit` bytes gzipped. */
export function scriptBudget(limit: number): Plugin {
  return {
    name: "script-budget",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const needed = new Set(chunks.filter((chunk) => chunk.isEntry));
        for (const { imports } of needed) {
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
        }
        const bytes = [...needed].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);
        const report = `The join screen loads ${bytes} bytes of gzipped script, and may load ${limit}.`;
        if (bytes > limit) this.error(report);
        this.info(report);
      },
    },
  };
}
