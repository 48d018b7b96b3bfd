import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** Fails the build if all scripts together, lazy ones too, are larger when gzipped. So no page can be. */
function scriptBudget(bytes: number): Plugin {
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

// Under `npm run dev`, or in a developer's shell, the variable would bring in React's development code.
process.env.NODE_ENV = 'production';

export default defineConfig({
  plugins: [react(), scriptBudget(120_000)],
  build: {
    outDir: '../dist/storefront',
    emptyOutDir: true,
    // The server writes the HTML, and finds the files' names in the manifest.
    manifest: 'manifest.json',
    rolldownOptions: { input: 'client.tsx' },
  },
});
