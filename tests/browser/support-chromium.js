import { findOnPath } from '../../web/tooling/shell.js';

/** The first of these programs that is on PATH. */
export const onPath = (...names) => names.map(findOnPath).find(Boolean);

// This list replaces Playwright's own, so it repeats the entries that matter here. The omnibox
// pages would cost every test half a second.
const UNWANTED_FEATURES = [
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

/** Starts FLIPFIVE_CHROMIUM, or a Chromium on PATH, or else the one that Playwright installs. */
export const launchOptions = () => ({
  executablePath:
    process.env.FLIPFIVE_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    `--disable-features=${UNWANTED_FEATURES}`,
    '--disable-gpu',
    '--disable-quic',
    '--disable-sync',
    '--no-first-run',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
});
