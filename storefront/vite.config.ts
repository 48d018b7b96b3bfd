import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { scriptBudget } from './script-budget';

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
