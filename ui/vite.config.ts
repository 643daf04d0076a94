import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  build: {
    // The oldest system webviews that the desktop app meets.
    target: ['safari16', 'chrome111'],
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    // One sheet, so that which rule wins does not depend on the order in which screens are opened.
    cssCodeSplit: false,
    // Everything loads from this computer.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    // All that the first paint needs is one request.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
  },
});
