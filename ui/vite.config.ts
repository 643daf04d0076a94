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
    // Everything loads from this computer, so one large file costs less than many small ones.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
  },
});
