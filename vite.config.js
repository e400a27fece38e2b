import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { sitePlugins } from './web/site/vite-plugins.js';

/** Scripts that other pages name, and whose names therefore never change. */
const FIXED = { flipfive: 'web/element/index.js', embed: 'web/element/embed.js' };

/** Copied as they are, so that they load the scripts above just as anyone's page would. */
const copiedPages = () => ({
  name: 'copied-pages',
  generateBundle() {
    const copy = (from, fileName) =>
      this.emitFile({ type: 'asset', fileName, source: readFileSync(from) });
    for (const file of ['embed.html', 'embed.css']) copy(`web/element/${file}`, file);
    for (const file of readdirSync('web/examples'))
      copy(`web/examples/${file}`, `examples/${file}`);
  },
});

export default defineConfig({
  base: './',
  appType: 'mpa',
  publicDir: 'web/site/public',
  plugins: [copiedPages(), sitePlugins()],
  build: {
    target: 'es2023',
    // A data: URL would need a looser content security policy.
    assetsInlineLimit: 0,
    // Preloading from a script would add <link> elements to the page that embeds it.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: {
      input: { index: 'index.html', ...FIXED },
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: ({ name }) => (name in FIXED ? '[name].js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
