import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // Without it, React and Express would run their slow development code unless the operator set the variable.
  define: { 'process.env.NODE_ENV': '"production"' },
  // JSX has to match that, whatever the variable is during the build.
  oxc: { jsx: { development: false } },
  ssr: {
    noExternal: true,
    // These load native code or files that lie beside them.
    external: ['pouchdb-node', 'leveldown', '@node-rs/argon2', 'pdfmake'],
  },
  build: {
    ssr: 'cli.ts',
    target: 'node20',
    outDir: '../dist/server',
    emptyOutDir: true,
    sourcemap: true,
    // One file: the CLI awaits at its top level, and a chunk that imported it back would wait for ever.
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
