import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import root from '../../package.json' with { type: 'json' };

/** One file with everything in it: a sandboxed preload can load nothing but Electron, and only as CommonJS. */
function bundle(input: string, format: 'es' | 'cjs', file: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir: '../../dist/desktop',
      emptyOutDir: false,
      emitAssets: true,
      target: 'node22',
      rolldownOptions: {
        input: `${import.meta.dirname}/${input}`,
        output: { format, entryFileNames: file, codeSplitting: false },
      },
    },
  };
}

/** For `npm run desktop`. Electron names the data folder after `productName`, so that must never change. */
const manifest: Plugin = {
  name: 'manifest',
  applyToEnvironment: ({ name }) => name === 'main',
  generateBundle() {
    const fields = { name: root.name, productName: 'Presshaus', version: root.version, main: 'main.mjs' };
    this.emitFile({ type: 'asset', fileName: 'package.json', source: JSON.stringify(fields, null, 2) });
  },
};

const environments = {
  main: bundle('main.ts', 'es', 'main.mjs'),
  preload: bundle('../preload/preload.ts', 'cjs', 'preload.cjs'),
};

export default defineConfig({
  publicDir: false,
  plugins: [manifest],
  environments,
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) {
        if (environment.name in environments) await builder.build(environment);
      }
    },
  },
});
