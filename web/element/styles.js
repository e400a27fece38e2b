import { css } from 'lit';

const unseen = css`position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);`;

// Sizes are in pixels and inherited properties are reset, so that the host page's CSS cannot bend
// the board. The heights of the bars are repeated in snippet.js, which reserves their space.
export const styles = css`
  :host { display: block; width: 480px; max-width: 100%; }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; margin: 0; }
  .frame {
    all: initial;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    max-height: inherit;
    container: frame / inline-size;
    direction: ltr;
    color: inherit;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font-family: inherit;
    font-size: 15px;
    line-height: 1.3;
    --tint: color-mix(in srgb, currentColor 8%, transparent);
  }
  .stage {
    position: relative;
    display: grid;
    place-items: center;
    flex: 0 1 auto;
    width: 100%;
    min-height: 0;
    aspect-ratio: 1;
    container-type: size;
  }
  flip-five-board { width: min(100cqw, 100cqh * var(--ratio)); }

  .bar {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    height: 48px;
    padding-bottom: 8px;
    contain: size layout;
  }
  .status { flex: 2 1 auto; min-width: 0; text-align: center; line-height: 1.15; font-size: 14px; }
  .status, .toast { text-wrap: balance; }
  .final { font-weight: 650; }
  .player {
    display: flex;
    flex: none;
    gap: 7px;
    align-items: center;
    max-width: 36%;
    height: 36px;
    padding: 0 10px;
    border: 1px solid transparent;
    border-radius: 18px;
  }
  .player.white { flex-direction: row-reverse; }
  .active { background: var(--tint); }
  .piece {
    flex: none;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff6, #fff0 70%) var(--flipfive-black, #1b1d20);
    box-shadow: 0 0 0 1px #8889;
    forced-color-adjust: none;
  }
  .white .piece { background: var(--flipfive-white, #f6f4ee); }
  .player b { min-width: 2ch; font-size: 17px; font-variant-numeric: tabular-nums; text-align: center; }
  .name { overflow: hidden; font-size: 14px; text-overflow: ellipsis; white-space: nowrap; }

  .buttons { display: flex; flex: none; gap: 6px; height: 52px; padding-top: 10px; }
  button {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-height: 36px;
    padding: 0 12px;
    border: 1px solid transparent;
    border-radius: var(--flipfive-radius, 8px);
    background: var(--tint);
    color: inherit;
    font: inherit;
    font-size: 14px;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  .buttons button { position: relative; flex: 1 1 auto; min-width: 0; }
  @media (hover: hover) {
    button:hover { background: color-mix(in srgb, currentColor 14%, transparent); }
  }
  button[aria-disabled='true'] { background: var(--tint); opacity: 0.45; cursor: default; }
  svg {
    flex: none;
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .panel { flex: none; height: 104px; margin-top: 8px; overflow: auto; overflow-wrap: anywhere; }
  .panel p { white-space: pre-line; }
  .variations { display: flex; flex-wrap: wrap; gap: 6px; margin-bottom: 6px; }

  .toast, .failure { position: absolute; width: max-content; overflow-wrap: anywhere; text-align: center; }
  .toast {
    top: 6%;
    max-width: 88%;
    padding: 8px 16px;
    border: 1px solid #fff3;
    border-radius: 18px;
    background: #16191be8;
    color: #fff;
    font-size: 14px;
    pointer-events: none;
  }
  .toast.low { top: auto; bottom: 6%; }
  .failure {
    display: grid;
    gap: 10px;
    justify-items: center;
    max-width: 90%;
    max-height: 96%;
    padding: 16px 20px;
    overflow: auto;
    border: 1px solid #8886;
    border-radius: var(--flipfive-radius, 8px);
    background: Canvas;
    box-shadow: 0 6px 24px #0004;
    color: CanvasText;
  }
  .failure p { font-size: 13px; }

  .log, .replay span { ${unseen} }
  .log { contain: strict; }
  @container frame (width < 400px) {
    .bar { gap: 4px; }
    .player { padding: 0 8px; }
    .player b + .name { font-size: 13px; }
    .undo span, .redo span { ${unseen} }
    .status { font-size: 13px; }
    .buttons button { padding: 0 6px; }
  }
  @container frame (width < 330px) {
    .player b + .name { ${unseen} }
  }
  @media (forced-colors: active) {
    .player:not(.active) { border-color: Canvas; }
    button[aria-disabled='true'] { color: GrayText; opacity: 1; }
  }
`;
