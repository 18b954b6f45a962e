import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let a proxy serve the pages from any path.
  base: './',
  build: {
    outDir: '../internal/web/static',
    emptyOutDir: true,
    target: ['safari16.4', 'chrome111', 'firefox121'],
    license: { fileName: 'licences.txt' },
    modulePreload: false,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // The workers are plain scripts, so they can share types with the page, but no code.
      input: { app: 'index.html', engine: 'src/workers/engine.ts', offline: 'src/workers/offline.ts' },
      // The bundle is committed, so its files keep their names from one build to the next.
      output: { entryFileNames: '[name].js', assetFileNames: 'app[extname]' },
    },
  },
});
