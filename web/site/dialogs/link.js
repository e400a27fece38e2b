/** @import { Dialog, Page } from '../page.js' */
import { linkTo } from '../link.js';
import { CopyField } from './copy-field.js';

/** @type {(page: Page) => Dialog} */
export default (page) => {
  const field = new CopyField(page);
  const { variant, position } = page.game;
  const { moves, ply } = page.view.line();
  const link = linkTo({ variant, position, moves: moves.join(''), ply });
  return { name: 'link', render: () => field.render(page.t.linkHelp, link) };
};
