import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Fails the build if all scripts together, lazy ones too, are larger when gzipped. So no page can be. */
export function scriptBudget(bytes: number): Plugin {
  return {
    name: 'script-budget',
    writeBundle(_options, bundle) {
      const sizes = Object.values(bundle).map((file) => (file.type === 'chunk' ? gzipSync(file.code).length : 0));
      const total = sizes.reduce((sum, size) => sum + size, 0);
      const report = `The storefront has ${total} bytes of gzipped JavaScript, and may have ${bytes}.`;
      if (total > bytes) this.error(report);
      this.info(report);
    },
  };
}
