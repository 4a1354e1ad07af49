// What the site's pages do beyond showing themselves. It runs before the body is read, so that nothing flashes.
"use strict";

const THEME = "easel-theme";
const SOLUTIONS = "easel-solutions";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

document.documentElement.classList.add("scripted");
withStorage(storage => document.documentElement.style.colorScheme = storage.getItem(THEME) ?? "");

// A browser that refuses cookies throws at the very mention of its storage. The choice then lasts for one page.
function withStorage(use) {
  try {
    use(localStorage);
  } catch (refusal) {
    console.info(refusal.message);
  }
}

function switchTheme() {
  const style = document.documentElement.style;
  const dark = style.colorScheme ? style.colorScheme == "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
  withStorage(storage => storage.setItem(THEME, style.colorScheme));
}

// Called by the page as soon as its menus are there. Beside the text they are always open.
function foldMenus() {
  const beside = matchMedia("(min-width: 60rem)");
  const menus = document.querySelector(".menus");
  (beside.onchange = () => menus.open = beside.matches)();
  menus.scrollTop = menus.querySelector("[aria-current]")?.offsetTop - menus.clientHeight * 0.8;
}

// The same for "On this page", which closes again when the reader has chosen.
function foldOutline() {
  const beside = matchMedia("(min-width: 80rem)");
  const outline = document.querySelector(".outline");
  const fold = beside.onchange = () => outline.open = beside.matches;
  fold();
  addEventListener("click", event => event.target.matches(".outline summary") || fold());
  outline.onkeydown = event => event.key != "Escape" || fold() || outline.firstElementChild.focus();
}

// The notes teach with the code that the exercises ask for, and some readers want to see it as they read.
function offerSolutions(article) {
  const solutions = all(".solution", article);
  if (!solutions.length) return;
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  const label = Object.assign(document.createElement("label"), { className: "open-solutions" });
  label.append(box, " Show the code that solves this week's exercises");
  article.firstElementChild.after(label);
  box.onchange = () => {
    solutions.forEach(solution => solution.open = box.checked);
    withStorage(storage => storage.setItem(SOLUTIONS, box.checked));
  };
  withStorage(storage => (box.checked = storage.getItem(SOLUTIONS) == "true") && box.onchange());
}

function followReading(outline) {
  const links = all("a", outline);
  const headings = links.map(link => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  addEventListener("scroll", () => {
    const reached = headings.findLastIndex(heading => heading.getBoundingClientRect().top < innerHeight / 4);
    links.forEach((link, i) => link.ariaCurrent = i == reached ? "true" : null);
  }, { passive: true });
}

// This listener comes before Prism's, which would take the formulas for code.
document.addEventListener("DOMContentLoaded", () => {
  setFormulas();
  all(".line").forEach(hangIndent);
  Prism.hooks.add("before-insert", keepLines);
  document.querySelector("#site-theme").onclick = switchTheme;
  all("a.stage").forEach(stage => stage.onclick = runInPlace);
  all(".files").forEach(makeTabs);
  all(".outline").forEach(followReading);
  all("article.prose").forEach(offerSolutions);
  keepFitted();
  addEventListener("keydown", event => {
    if (event.key == "/" && !event.target.matches("input") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      document.querySelector("#site-search").click();
    }
  });
});
