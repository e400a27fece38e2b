/** @import { Dialog, Page } from '../page.js' */
/** @import { Settings } from '../storage/format.js' */
import { choice, toggle } from '../controls.js';
import { playSound } from '../sounds.js';

/** @type {(page: Page) => Dialog} */
export default (page) => ({
  name: 'settings',
  render() {
    const { t, settings } = page;
    const themes = /** @type {[Settings['theme'], string][]} */ (Object.entries(t.themes));
    /** @param {boolean} sounds */
    const chooseSounds = (sounds) => {
      page.choose({ sounds });
      if (sounds) playSound('black');
    };
    return [
      choice(t.theme, themes, settings.theme, (theme) => page.choose({ theme })),
      toggle(t.sounds, settings.sounds, chooseSounds),
      toggle(t.numbers, settings.numbers, (numbers) => page.choose({ numbers })),
    ];
  },
});
