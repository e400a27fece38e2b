import { css } from 'lit';

export const styles = css`
  ff-open,
  ff-export,
  ff-record-list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;

    p {
      margin: 0;
      overflow-wrap: anywhere;
    }
    .field {
      display: grid;
      gap: 4px;
      min-width: 0;
    }
    textarea,
    input:is([type='text'], [type='search']) {
      box-sizing: border-box;
      width: 100%;
    }
    textarea {
      font-family: ui-monospace, monospace;
      resize: vertical;
    }
    .row {
      flex-wrap: wrap;
    }
    fieldset {
      min-width: 0;
      margin: 0;
      padding: 0;
      border: 0;
    }
    legend {
      margin-bottom: 6px;
      padding: 0;
    }
    [role='status']:empty {
      position: absolute;
    }
  }

  ff-record-list {
    lit-virtualizer {
      height: min(52dvh, 480px);
      border-block: 1px solid var(--line);
      overscroll-behavior: contain;
    }
    [role='listitem'] {
      width: 100%;
    }
    button.record {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 2px 12px;
      box-sizing: border-box;
      width: 100%;
      height: auto;
      padding: 8px 10px;
      border: 0;
      border-bottom: 1px solid var(--line);
      border-radius: 0;
      background: none;
      font-weight: normal;
      text-align: start;
      outline-offset: -2px;

      &:hover,
      &[aria-current='true'] {
        background: color-mix(in srgb, var(--accent) 10%, transparent);
      }
    }
    .players {
      display: flex;
      gap: 12px;
    }
    .player,
    .about {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .winner {
      font-weight: 600;
    }
    .stone {
      display: inline-block;
      width: 0.7em;
      height: 0.7em;
      margin-inline-end: 0.35em;
      border: 1px solid #777;
      border-radius: 50%;
      background: #fff;
      forced-color-adjust: none;

      &.black {
        background: #111;
      }
    }
    .score {
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
    .about,
    .fault {
      grid-column: 1 / -1;
      font-size: 0.875em;
    }
    .fault {
      color: var(--danger);
      white-space: normal;
    }
  }

  ff-export {
    .choices {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;

      label {
        position: relative;
        display: grid;
        flex: 1;
        place-items: center;
        min-height: 40px;
        padding-inline: 8px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        white-space: nowrap;

        &:has(:checked) {
          border-color: var(--accent);
          background: color-mix(in srgb, var(--accent) 12%, transparent);
          font-weight: 600;
        }
        &:has(:focus-visible) {
          outline: 2px solid var(--accent);
          outline-offset: 2px;
        }
      }
      input {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        margin: 0;
        opacity: 0;
        cursor: pointer;
      }
    }
    .names {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 12px;
    }
    canvas {
      justify-self: center;
      max-width: 100%;
      max-height: 48dvh;
      border-radius: var(--radius);
    }
  }
`;
