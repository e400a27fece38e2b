// Makes the built site installable, and playable offline after one visit.
import { VitePWA } from 'vite-plugin-pwa';

export const sitePlugins = () =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Flipfive',
      short_name: 'Flipfive',
      description: 'Othello, five in a row, Gomoku and Renju',
      theme_color: '#1f6f4a',
      background_color: '#f3f1ec',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    // Without skipWaiting a new version takes over only when no tab shows the old one, so files of
    // two versions never meet and no game is interrupted.
    workbox: {
      globPatterns: ['**/*.{html,css,js,wasm,bin,svg,png,sgf}'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      ignoreURLParametersMatching: [/./],
      // The host's other pages may lie within the worker's scope.
      navigateFallback: null,
    },
  });
