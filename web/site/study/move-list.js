// The line on screen as a list, with the other moves that were tried at each step.
/** @import { Study } from './study.js' */
/** @import { TreeNode } from './tree.js' */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { TONES } from '../../board/palette.js';
import { button } from '../controls.js';
import { isFlaw } from './verdicts.js';

/** @param {Study} study */
export function renderStepper(study) {
  const { t } = study.page;
  const { cursor, line } = study;
  const back = { look: 'bare', enabled: cursor.ply > 0 };
  const on = { look: 'bare', enabled: cursor.ply < line.length - 1 };
  return html`<div class="tools stepper">
    ${button(t.first, () => study.step(-Infinity), { icon: 'first', ...back })}
    ${button(t.previous, () => study.step(-1), { icon: 'previous', ...back })}
    ${button(t.next, () => study.step(1), { icon: 'next', ...on })}
    ${button(t.last, () => study.step(Infinity), { icon: 'last', ...on })}
  </div>`;
}

/** @param {Study} study */
export const renderComment = ({ cursor }) =>
  cursor.comment ? html`<p class="comment" tabindex="0">${cursor.comment}</p>` : nothing;

/**
 * Scrolls the list alone, since `scrollIntoView` would move the page under the visitor's finger.
 *
 * @param {Element} [element]
 */
function keepInView(element) {
  if (!(element instanceof HTMLElement)) return;
  requestAnimationFrame(() => {
    const list = element.closest('.moves');
    if (!list || !element.hasAttribute('aria-current')) return;
    list.scrollTop = element.offsetTop - (list.clientHeight - element.offsetHeight) / 2;
    if (list.contains(document.activeElement)) element.focus({ preventScroll: true });
  });
}

/**
 * @param {Study} study
 * @param {TreeNode} node
 * @param {{ isTabStop: boolean, isOther?: boolean }} role
 */
function renderMove(study, node, { isTabStop, isOther }) {
  const { t } = study.page;
  const verdict = study.views.review.entries.get(node)?.verdict;
  const flaw = verdict && isFlaw(verdict) ? verdict : null;
  const isCurrent = node === study.cursor;
  // A line can be 676 moves long, and each step changes two of them.
  return guard([node, t, flaw, isCurrent, isTabStop, node.inGame], () => {
    return html`<button
      type="button"
      class="${flaw ?? ''} ${node.inGame ? '' : 'variation'}"
      tabindex=${isTabStop ? 0 : -1}
      aria-current=${isCurrent || nothing}
      title=${flaw ? t.verdicts[flaw] : nothing}
      @click=${() => study.go(node, isOther ? node.line : undefined)}
      ${ref(isCurrent ? keepInView : undefined)}
    ><small>${node.ply}</small> ${node.move}${flaw && TONES[flaw][1]}</button>`;
  });
}

/** @param {Study} study */
export function renderMoves(study) {
  const { line, cursor } = study;
  const { t } = study.page;
  const tabStop = cursor.parent ? cursor : line[1];
  const items = line.map((node, ply) => {
    const next = line[ply + 1];
    const others = node.children
      .filter((child) => child !== next)
      .map((child) => renderMove(study, child, { isTabStop: true, isOther: true }));
    return [
      next && renderMove(study, next, { isTabStop: next === tabStop }),
      others.length > 0
        ? html`<div class="others" role="group" aria-label=${t.variations}>${others}</div>`
        : nothing,
    ];
  });
  return html`<div class="moves" role="group" aria-label=${t.moves}>${items}</div>
    ${study.variation ? renderVariationTools(study) : nothing}`;
}

/** @param {Study} study */
function renderVariationTools(study) {
  const { t } = study.page;
  const back = () => study.goInGame(study.fork.ply);
  return html`<div class="row even">
    ${study.gameLine.length > 1 ? button(t.backToGame, back) : nothing}
    ${button(t.deleteVariation, () => study.deleteVariation())}
  </div>`;
}
