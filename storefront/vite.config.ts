import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: '../dist/storefront',
    emptyOutDir: true,
    // The server writes the HTML, and finds the files' names in the manifest.
    manifest: 'manifest.json',
    rolldownOptions: { input: 'client.tsx' },
  },
});
