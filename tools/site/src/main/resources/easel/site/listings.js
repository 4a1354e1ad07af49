// Code with its lines' numbers. Each line is an element, so that a long one can wrap beside its number.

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
    markCuts();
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
  const query = new URLSearchParams(location.search);
  skipImports(listing);
  markLines(listing, query.get("lines") ?? "");
  offerWayBack(query.get("from") ?? "", query.get("at"));
}

// Prism colors a whole block, since a comment can span lines. This deals its spans out to the lines.
function keepLines(block) {
  if (!block.element.matches(".part code")) return;
  const colored = block.highlightedCode.split("\n");
  const open = [];
  all(".line", block.element).forEach((line, i) => {
    const reopened = open.join("");
    for (const [tag] of colored[i].matchAll(/<\/?span[^>]*>/g)) {
      if (tag == "</span>") open.pop();
      else open.push(tag);
    }
    line.innerHTML = reopened + colored[i] + "</span>".repeat(open.length) + "\n";
  });
  block.highlightedCode = block.element.innerHTML;
}

// What wraps goes below the start of its line's code.
function hangIndent(line) {
  const indent = line.textContent.match(/^ */)[0].length;
  if (indent) line.style.setProperty("--indent", indent);
}

// Beside its scene, a class opens at its declaration: the comment above that is on the page already.
function skipImports(listing) {
  const declaration = all(".line", listing).find(line => line.textContent.startsWith("public "));
  if (declaration) listing.scrollTop = declaration.offsetTop - listing.firstElementChild.offsetTop;
}

// An excerpt or a method links to its place in the file with ?lines=FIRST-LAST.
function markLines(listing, range) {
  const [from, to] = range.split("-").map(Number);
  for (const line of all(".line", listing)) {
    line.classList.toggle("marked", +line.dataset.number >= from && +line.dataset.number <= to);
  }
  // After the browser's own jump to the anchor. A solution stays folded.
  addEventListener("load", () => setTimeout(() =>
    listing.querySelector(".exercise:has(.marked), .marked")?.scrollIntoView({ block: "center", inline: "start" })));
}

// Anyone can write an address, so only one of the site's own pages is accepted.
function offerWayBack(page, anchor) {
  const section = page.match(/^(api|notes|manual)(\/[\w-][\w.-]*)+\.html$/)?.[1];
  if (!section) return;
  const address = new URL(page, document.querySelector(".brand").href);
  address.hash = anchor ?? "";
  const textContent = `← Back to the ${section == "api" ? "API" : section}`;
  const link = Object.assign(document.createElement("a"), { href: address, className: "button back", textContent });
  document.querySelector("main").prepend(link);
}
