// What the site's pages do beyond showing themselves. It runs before the body is read, so that nothing flashes.
"use strict";

const THEME = "easel-theme";
const MOST_RESULTS = 60;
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

function setFormulas() {
  for (const code of all("code.language-math")) {
    const block = code.closest("pre");
    const formula = document.createElement("span");
    const displayMode = block != null || code.classList.contains("display");
    katex.render(code.textContent, formula, { displayMode, throwOnError: false });
    (block ?? code).replaceWith(formula);
  }
}

function runInPlace(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { href: src, title } = event.currentTarget;
  event.currentTarget.replaceWith(Object.assign(document.createElement("iframe"), { src, title, allow: "fullscreen" }));
}

// One file shows at a time: the one that the address names, or else the first.
function makeTabs(files) {
  const tabs = all("nav a", files);
  const listings = all(".listing", files);
  const show = () => {
    const chosen = Math.max(0, tabs.findIndex(tab => tab.hash == location.hash));
    tabs.forEach((tab, i) => {
      tab.ariaCurrent = i == chosen ? "true" : null;
      listings[i].classList.toggle("shown", i == chosen);
    });
    files.firstElementChild.scrollLeft += tabs[chosen].getBoundingClientRect().left - innerWidth / 3;
    return listings[chosen];
  };
  for (const tab of tabs) {
    tab.onclick = event => {
      event.preventDefault();
      history.replaceState(null, "", location.pathname + tab.hash);
      show();
    };
  }
  addEventListener("hashchange", show);
  if (!tabs.length) return;
  const listing = show();
  skipImports(listing);
  markLines(listing);
}

// Beside its scene, a class opens at its declaration: the comment above that is on the page already.
function skipImports(listing) {
  const lines = listing.querySelector("code").textContent.split("\n");
  const declaration = lines.findIndex(line => line.startsWith("public "));
  listing.scrollTop = declaration * parseFloat(getComputedStyle(listing.querySelector("pre")).lineHeight);
}

// An excerpt links to its place in the file with ?lines=FIRST-LAST.
function markLines(listing) {
  const [from, to] = (new URLSearchParams(location.search).get("lines") ?? "").split("-").map(Number);
  for (const part of all(".part", listing)) {
    const marked = part.querySelector(".numbers").textContent.split("\n").map(number => +number >= from && +number <= to);
    if (!marked.includes(true)) continue;
    const band = document.createElement("mark");
    band.style.cssText = `--first: ${marked.indexOf(true)}; --count: ${marked.filter(Boolean).length}`;
    part.append(band);
  }
  // After the browser's own jump to the anchor. A solution stays folded.
  const first = listing.querySelector(".solution:has(mark) summary, mark");
  addEventListener("load", () => setTimeout(() => first?.scrollIntoView({ block: "center", inline: "start" })));
}

function followReading(outline) {
  const links = all("a", outline);
  const headings = links.map(link => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  addEventListener("scroll", () => {
    const reached = headings.findLastIndex(heading => heading.getBoundingClientRect().top < innerHeight / 4);
    links.forEach((link, i) => link.ariaCurrent = i == reached ? "true" : null);
  }, { passive: true });
}

// Every word must be in an entry's title or place. Titles that are, start with or hold the words come first.
function makeSearch(query) {
  const results = document.querySelector("#site-results");
  const entries = all("a", results).map(link =>
    ({ link, title: link.firstChild.textContent.toLowerCase(), text: link.textContent.toLowerCase() }));
  (query.oninput = () => {
    const wanted = query.value.trim().toLowerCase();
    const words = wanted.split(/[\s.]+/);
    const rank = ({ title }) => !wanted || (title == wanted) + title.startsWith(wanted) + title.includes(wanted);
    const found = entries.filter(({ text }) => words.every(word => text.includes(word))).sort((a, b) => rank(b) - rank(a));
    results.replaceChildren(...found.slice(0, MOST_RESULTS).map(entry => entry.link));
    results.classList.add("filtered");
    document.querySelector("#site-count").textContent =
      found.length > MOST_RESULTS ? `The first ${MOST_RESULTS} of ${found.length}` : `${found.length} found`;
  })();
  query.onkeydown = event => {
    if (event.key == "Enter") results.firstElementChild?.click();
  };
}

// This listener comes before Prism's, which would take the formulas for code.
document.addEventListener("DOMContentLoaded", () => {
  setFormulas();
  document.querySelector("#site-theme").onclick = switchTheme;
  all("a.stage").forEach(stage => stage.onclick = runInPlace);
  all(".files").forEach(makeTabs);
  all(".outline").forEach(followReading);
  all("#site-query").forEach(makeSearch);
  addEventListener("keydown", event => {
    if (event.key == "/" && !event.target.matches("input") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      document.querySelector("#site-search").click();
    }
  });
});
