import { css, unsafeCSS } from 'lit';
import { COLOURS } from './palette.js';

// A canvas cannot use CSS colours, so each is resolved on a hidden swatch. Its transition reports
// any change, whether of a custom property or of the colour scheme, at no cost while idle.
const swatches = Object.entries(COLOURS).map(
  ([name, pair]) => `#${name}{color:var(--flipfive-${name},light-dark(${pair}))}`,
);

export const styles = css`
  :host { display: block; }
  :host([hidden]) { display: none; }
  .board {
    position: relative;
    direction: ltr;
    aspect-ratio: var(--across, 1) / var(--down, 1);
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: var(--flipfive-radius, 8px);
    background: #8882;
    box-shadow: 0 1px 2px #0003, 0 4px 14px #0002;
  }
  .blank { opacity: 0.4; }
  [role='grid'] {
    position: absolute;
    inset: calc(100% * var(--margin) / var(--down)) calc(100% * var(--margin) / var(--across));
    display: flex;
    flex-direction: column;
    overflow: clip;
    contain: strict;
    touch-action: manipulation;
  }
  [role='row'] { display: flex; flex: 1; }
  [role='gridcell'] { flex: 1; outline: none; }
  [role='gridcell']:focus-visible {
    border-radius: 12%;
    outline: 2px solid #fff;
    outline-offset: -2px;
    box-shadow: inset 0 0 0 4px #14264d;
  }
  .inviting { cursor: pointer; }

  /* A finger hides the point that it touches, so lines run out from it to the coordinates. */
  .pending { position: relative; }
  .pending::before, .pending::after {
    content: '';
    position: absolute;
    background: var(--flipfive-accent, ${unsafeCSS(COLOURS.accent[0])});
    opacity: 0.65;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .pending::before { inset: calc(50% - 1px) -2600%; }
  .pending::after { inset: -2600% calc(50% - 1px); }

  i { position: absolute; transition: color 1ms; forced-color-adjust: none; }
  ${unsafeCSS(swatches.join(''))}
  @media (forced-colors: active) {
    #felt, #frame, #wood { color: Canvas; }
    #grid { color: CanvasText; }
    #black { color: #000; }
    #white { color: #fff; }
    #accent { color: #e5533d; }
    [role='gridcell']:focus-visible { outline: 3px solid Highlight; outline-offset: -3px; }
  }
`;
