// Draws what surrounds the board: the menu, the side panel and the dialog.
/** @import { Dialog, Page } from './page.js' */
import { html, nothing, render } from 'lit';
import { SIDES } from '../board/sides.js';
import { LANGUAGES } from '../i18n/catalogue.js';
import { button, select } from './controls.js';
import { icon } from './icons.js';
import { playerName } from './text/text.js';

const TABS = /** @type {const} */ (['play', 'review', 'analysis']);

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Page} page
 * @param {Dialog['name'][]} names
 */
const dialogButtons = (page, names) =>
  names.map((name) =>
    button(page.t.dialogs[name], () => page.openDialog(name), { icon: name, look: 'quiet' }),
  );

/** @param {Page} page */
function renderMenu(page) {
  const languages = /** @type {[keyof typeof LANGUAGES, string][]} */ (Object.entries(LANGUAGES));
  const shown = /** @type {keyof typeof LANGUAGES} */ (document.documentElement.lang);
  return html`${dialogButtons(page, ['games', 'open', 'help', 'settings'])}
    <div id="language">
      ${icon('language')}
      ${select(page.t.language, languages, shown, (language) => page.choose({ language }))}
    </div>`;
}

/** @param {Page} page */
function renderSide(page) {
  const { t, view, viewName } = page;
  const current = viewName === 'editor' ? 'analysis' : viewName;
  const tabs = TABS.map(
    (name) => html`<button
      type="button"
      aria-pressed=${name === current}
      @click=${() => name !== viewName && page.show(name)}
    >${t.tabs[name]}</button>`,
  );
  return html`${page.notices.render(t)}
    <div id="panel" class=${viewName} ?inert=${!page.board.game}>
      <div class="tabs">${tabs}</div>
      ${view.render()}
      <div class="share" ?hidden=${viewName === 'editor'}>
        ${dialogButtons(page, ['link', 'export', 'embed'])}
      </div>
    </div>`;
}

/**
 * @param {HTMLElement} container
 * @param {unknown} content
 * @param {string} heir Selects what takes the focus if the control that had it has gone.
 */
function fill(container, content, heir) {
  const hadFocus = container.contains(document.activeElement);
  render(content, container);
  if (!hadFocus || document.activeElement !== document.body) return;
  /** @type {HTMLElement | null} */ (container.querySelector(heir))?.focus({ preventScroll: true });
}

/** @param {Page} page */
function drawDialog(page) {
  const sheet = /** @type {HTMLDialogElement} */ (part('sheet'));
  const { t, dialog } = page;
  if (!dialog) sheet.close();
  const content =
    dialog &&
    html`<div class="sheet-head">
        <h2 id="sheet-title">${t.dialogs[dialog.name]}</h2>
        ${button(t.close, () => page.closeDialog(), { icon: 'close', look: 'bare' })}
      </div>
      <div class="sheet-body stack">${dialog.render()}</div>`;
  // Escape closes it a moment before the page is told, and must not be undone by a redraw.
  const isNew = dialog && sheet.childElementCount === 0;
  fill(sheet, content ?? nothing, 'button');
  if (isNew) sheet.showModal();
}

/** @param {Page} page */
export function draw(page) {
  const { board, view, play } = page;
  const marks = view.marks?.() ?? [];
  if (marks.length > 0 || board.marks?.length) board.marks = marks;
  for (const side of SIDES) board[side] = playerName(page.t, page.game, side);
  board.mode = play.openingSearch.running ? 'diagram' : 'play';
  render(renderMenu(page), part('menu'));
  fill(part('side'), renderSide(page), '[aria-pressed=true]');
  drawDialog(page);
}
