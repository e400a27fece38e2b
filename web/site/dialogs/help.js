// How to play each game, on boards that take moves.
/** @import { FlipFive } from '../../element/flip-five.js' */
/** @import { Dialog, Page } from '../page.js' */
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { Catalogue } from '../../i18n/catalogue.js';
import { button, select } from '../controls.js';
import en from '../text/lessons-en.js';
import { LESSONS } from './lessons.js';

const words = new Catalogue(en, {
  zh: () => import('../text/lessons-zh.js'),
  ja: () => import('../text/lessons-ja.js'),
});

/** @type {(page: Page) => Dialog} */
export default (page) => {
  const { lang } = document.documentElement;
  let variant = Object.hasOwn(LESSONS, page.game.variant) ? page.game.variant : 'five';
  words.load(lang).then(() => page.redraw());

  /** @param {import('./lessons.js').Lesson} lesson */
  const renderLesson = ({ name, variant, moves }) => {
    const [title, text] = words.get(lang)[name];
    /** @type {import('lit/directives/ref.js').Ref<FlipFive>} */
    const board = createRef();
    return html`<section class="lesson">
      <div class="stack">
        <h3>${title}</h3>
        <p>${text}</p>
        ${button(page.t.startAgain, () => board.value?.newGame(), { icon: 'undo' })}
      </div>
      <flip-five variant=${variant} moves=${moves} controls="status" ${ref(board)}></flip-five>
    </section>`;
  };
  /** @param {string} chosen */
  const choose = (chosen) => {
    variant = chosen;
    page.redraw();
  };
  return {
    name: 'help',
    render: () => html`${select(page.t.game, Object.entries(page.t.variants), variant, choose)}
      ${keyed(variant, LESSONS[variant].map(renderLesson))}
      <p class="muted">${words.get(lang).keys}</p>`,
  };
};
