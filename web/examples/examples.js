// Runs each example's source, so that what is shown is what is live.
for (const source of document.querySelectorAll('section pre')) {
  const live = document.createElement('div');
  live.className = 'live';
  live.append(document.createRange().createContextualFragment(source.textContent));
  source.after(live);
}

const url = new URL('../flipfive.js', location.href);
document.querySelector('#script')?.append(`<script type="module" src="${url}"></script>`);
