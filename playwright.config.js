import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/support-chromium.js';

const port = process.env.FLIPFIVE_PORT ?? '4179';
/** The site must work from a sub-folder, so that is where every test finds it. */
const base = '/sub/folder/';
const baseURL = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { baseURL, launchOptions: launchOptions(), locale: 'en-GB', serviceWorkers: 'block' },
  webServer: {
    command: `node node_modules/vite/bin/vite.js preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`,
    url: `${baseURL}flipfive.js`,
  },
});
