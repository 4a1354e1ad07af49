// The search page. The query is kept in the address, so that it can be shared and comes back with the Back button.

const RESULTS_AT_ONCE = 20;
const EXCERPT_WORDS = 32;
const LEAD_IN_WORDS = 7;
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

// The stretch of a text that has the most of the terms, with these marked.
function excerpt(text, terms) {
  const words = [...text.matchAll(WORD)];
  const hits = words.flatMap((word, i) => terms.includes(stem(word[0])) ? [i] : []);
  const worth = start => {
    const near = hits.filter(hit => hit >= start && hit < start + EXCERPT_WORDS - LEAD_IN_WORDS);
    return new Set(near.map(hit => stem(words[hit][0]))).size + (near.includes(start + 1) ? 0.5 : 0);
  };
  const first = Math.max(0, hits.reduce((best, hit) => worth(hit) > worth(best) ? hit : best, hits[0] ?? 0) - LEAD_IN_WORDS);
  const parts = first ? ["… "] : [];
  let from = first ? words[first].index : 0;
  for (const hit of hits.filter(hit => hit >= first && hit < first + EXCERPT_WORDS)) {
    const { 0: word, index } = words[hit];
    parts.push(text.slice(from, index), element("mark", {}, word));
    from = index + word.length;
  }
  const end = words[first + EXCERPT_WORDS]?.index;
  return [...parts, text.slice(from, end), end ? "…" : ""];
}

function entryFor({ passage, terms }) {
  return element("a", { href: passage.address },
    element("b", {}, passage.title), " ", element("small", {}, passage.place), element("p", {}, ...excerpt(passage.text, terms)));
}

function verdict(count, exact) {
  if (!count) return "Nothing was found.";
  return exact ? `${count} found` : "No page has all of these words. These come closest:";
}

function makeSearch() {
  const [query, count, list, more, ways] = ["query", "count", "results", "more", "ways"].map(id => document.getElementById("site-" + id));
  const indexed = indexOf(PASSAGES);
  const show = async () => {
    const index = await indexed;
    const asked = query.value.trim() != "";
    const { results, exact } = find(index, PASSAGES, query.value);
    list.replaceChildren();
    (more.onclick = () => {
      list.append(...results.splice(0, RESULTS_AT_ONCE).map(entryFor));
      more.hidden = !results.length;
    })();
    count.textContent = asked ? verdict(list.children.length + results.length, exact) : "";
    ways.hidden = !asked || (exact && list.children.length > 0);
    return exact;
  };
  // Safari limits how often the address may change, so this waits for a pause in the typing.
  let pause;
  const remember = () => history.replaceState(null, "", query.value ? "?" + new URLSearchParams({ q: query.value }) : location.pathname);
  query.oninput = () => {
    clearTimeout(pause);
    pause = setTimeout(() => show().then(remember), 100);
  };
  // On a phone, Enter only puts the keyboard away, which was covering the results.
  query.form.onsubmit = async event => {
    event.preventDefault();
    clearTimeout(pause);
    remember();
    if (await show() && !matchMedia("(pointer: coarse)").matches) list.firstElementChild?.click();
    else query.blur();
  };
  query.value ||= new URLSearchParams(location.search).get("q") ?? "";
  ways.hidden = true;
  count.textContent = "Preparing the search…";
  show();
}

makeSearch();
