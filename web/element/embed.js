// The page inside an iframe. Its address carries the element's attributes: embed.html#level=3.
import { matchLanguage } from '../i18n/catalogue.js';
import { FlipFive } from './flip-five.js';

function show() {
  const settings = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const page = document.documentElement;
  page.lang = matchLanguage([settings.get('lang') ?? '', ...navigator.languages]);
  page.dataset.theme = settings.get('theme') ?? 'light';

  const element = new FlipFive();
  for (const name of FlipFive.observedAttributes) {
    const value = settings.get(name);
    if (value !== null) element.setAttribute(name, value);
  }
  // Anyone can write such an address, and it must not make this site's visitors fetch from others.
  if (element.src && URL.parse(element.src, location.href)?.origin !== location.origin) {
    document
      .querySelector('main')
      ?.replaceChildren('src must be a file on the same site as embed.html');
    return;
  }
  document.querySelector('main')?.replaceChildren(element);
}

show();
addEventListener('hashchange', show);
