// What is wider than the page. A formula wraps, and then shrinks. Whatever still has to scroll says so.

const SMALLEST_FORMULA = 0.72;
const SCROLLERS = ".scrolls, .listing, pre:not(.part), .formula";

function setFormulas() {
  for (const code of all("code.language-math")) {
    const block = code.closest("pre");
    const displayMode = block != null || code.classList.contains("display");
    const formula = Object.assign(document.createElement("span"), { className: displayMode ? "formula display" : "formula" });
    katex.render(code.textContent.replace(/(?<!\\)\\q?quad\b/g, "$&\\allowbreak "), formula, { displayMode, throwOnError: false });
    if (displayMode) groupEquations(formula);
    (block ?? code).replaceWith(formula);
  }
}

// KaTeX can break a line after any operator. Equations that stand side by side should come apart first.
function groupEquations(formula) {
  let group;
  for (const piece of all(".katex-html > .katex-base", formula)) {
    if (!group || piece.previousElementSibling != group) {
      piece.before(group = Object.assign(document.createElement("span"), { className: "equation" }));
    }
    group.append(piece);
    if (piece.querySelector(":scope > .allowbreak")) group = null;
  }
}

// All is measured before anything changes, so that the page is laid out once and not for each formula.
function shrinkFormulas() {
  const formulas = all(".formula");
  formulas.forEach(formula => {
    formula.classList.remove("wide");
    formula.style.fontSize = "";
  });
  const shares = formulas.map(formula => {
    const room = formula.closest(".display, p, li, td, th, figcaption, h1, h2, h3, h4, article").clientWidth;
    return room / Math.max(1, ...all(".katex-base", formula).map(piece => piece.offsetWidth));
  });
  formulas.forEach((formula, i) => {
    if (shares[i] == 0 || shares[i] >= 1) return;
    formula.classList.add("wide");
    formula.style.fontSize = Math.max(SMALLEST_FORMULA, shares[i] * 0.97) + "em";
  });
}

// A cut can fall between two terms or two words, and then nothing else shows that there is more.
function markCuts() {
  const scrollers = all(SCROLLERS);
  const cut = scrollers.map(scroller => scroller.scrollWidth > scroller.clientWidth + 2 && scroller.clientWidth > 0);
  scrollers.forEach((scroller, i) => {
    scroller.classList.toggle("cut", cut[i]);
    // The keyboard must reach it to scroll it.
    if (cut[i]) scroller.tabIndex = 0;
  });
}

function keepFitted() {
  const fit = () => {
    shrinkFormulas();
    markCuts();
  };
  fit();
  // A phone also resizes the window as its address bar slides away, which changes no width.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width != innerWidth) fit();
    width = innerWidth;
  });
  addEventListener("load", fit);
  document.fonts.addEventListener("loadingdone", fit);
  document.querySelector("main").addEventListener("toggle", event => event.target.matches(".outline") || fit(), true);
}
