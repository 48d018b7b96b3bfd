import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  base: '/admincenter/',
  build: {
    outDir: '../../dist/renderer',
    emptyOutDir: true,
    chunkSizeWarningLimit: 2500,
    reportCompressedSize: false,
    // For older browsers, `light-dark()` would be rewritten into a form that does not follow Mantine's colour scheme.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Presshaus',
        short_name: 'Presshaus',
        lang: 'de',
        theme_color: '#7a2540',
        background_color: '#faf8f6',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        // Everything, the lazily loaded PDF maker too: a screen must open offline even if it was never opened online.
        globPatterns: ['**/*.{html,js,mjs,css,svg,woff2}'],
        maximumFileSizeToCacheInBytes: 8_000_000,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
