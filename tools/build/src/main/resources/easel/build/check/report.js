// Filters the scenes, and steps through them with J and K. The report reads as well without it.

const filter = document.querySelector("nav");
const search = filter.querySelector("input");
const buttons = [...filter.querySelectorAll("button")];
const articles = [...document.querySelectorAll("article")];
const textsOf = (article, selector) => [...article.querySelectorAll(selector)].map(element => element.textContent);
let outcome = "";

// Unicode counts these as letters of their own, and not as letters with an accent.
const STROKES = { "đ": "d", "ı": "i", "ł": "l", "ø": "o", "ß": "ss" };
const plain = text => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/./g, letter => STROKES[letter] ?? letter);

function applyFilter() {
  const words = plain(search.value).split(/\s+/);
  for (const article of articles) {
    const text = plain(textsOf(article, "h2, .feature").join(" "));
    const fits = (!outcome || textsOf(article, ".badge").includes(outcome)) && words.every(word => text.includes(word));
    article.hidden = document.querySelector(`.tile[href="#${article.id}"]`).hidden = !fits;
  }
  for (const group of document.querySelectorAll(".group")) group.hidden = !group.querySelector(".tile:not([hidden])");
  for (const button of buttons) button.ariaPressed = button.dataset.outcome == outcome;
  document.querySelector("#nothing").hidden = articles.some(article => !article.hidden);
}

for (const message of document.querySelectorAll(".message pre")) message.replaceChildren(...withCarets(message.textContent));

search.oninput = applyFilter;
for (const button of buttons) {
  button.onclick = () => {
    outcome = button.dataset.outcome;
    applyFilter();
  };
}

new ResizeObserver(() => document.body.style.setProperty("--below-filter", `${filter.offsetHeight}px`)).observe(filter);

addEventListener("keydown", event => {
  if (event.target == search || event.ctrlKey || event.metaKey || event.altKey) return;
  const shown = articles.filter(article => !article.hidden);
  const offset = article => article.getBoundingClientRect().top - parseFloat(getComputedStyle(article).scrollMarginTop);
  const next = event.key == "j" ? shown.find(article => offset(article) > 2)
    : event.key == "k" ? shown.findLast(article => offset(article) < -2) : null;
  next?.scrollIntoView();
});
