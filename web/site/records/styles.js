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
    textarea {
      font-family: ui-monospace, monospace;
      resize: vertical;
    }
    .row {
      flex-wrap: wrap;
    }
    [role='status']:empty {
      position: absolute;
    }
  }

  ff-record-list {
    outline: none;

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
    .facts {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .player {
      padding-inline-start: 1px;
    }
    .winner {
      font-weight: 600;
    }
    .score {
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
    .facts,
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
