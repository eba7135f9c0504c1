/** Opens a page that has one paused element. */
export function openGame(browser, site, attributes) {
  const script = `<script type="module" src="${site.url("immigration-game.js")}"></script>`;
  return browser.open(site.page(`${script}<immigration-game paused ${attributes}></immigration-game>`));
}
