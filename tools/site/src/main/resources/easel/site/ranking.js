// Finds the passages that answer a query. Lunr scores the words; this decides what a word is, and rewards phrases.

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const MOST_WORDS = 40;
const stems = new Map();

// Letter case, accents and endings do not count.
function stem(word) {
  if (!stems.has(word)) {
    stems.set(word, lunr.stemmer(new lunr.Token(word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase())).toString());
  }
  return stems.get(word);
}

const wordsOf = text => text.match(WORD) ?? [];
const stemsOf = text => wordsOf(text).map(stem);
const phrase = terms => ` ${terms.join(" ")} `;

// It pauses now and then, so that the reader can go on typing.
async function indexOf(passages) {
  const builder = new lunr.Builder();
  builder.tokenizer = terms => terms.map(term => new lunr.Token(term));
  builder.field("title", { boost: 2 });
  builder.field("place", { boost: 0.5 });
  builder.field("text");
  builder.b(0.4);
  for (const [id, passage] of passages.entries()) {
    // A method's parameters are not part of its name.
    passage.name = passage.title.replace(/(?<=\w)\(.*/, "");
    const [title, place, text] = [passage.name, passage.place, passage.text].map(stemsOf);
    passage.phrases = { title: phrase(title), text: phrase(text) };
    builder.add({ id, title, place, text });
    if (id % 400 == 0) await new Promise(resume => setTimeout(resume));
  }
  return builder.build();
}

// Gives the passages, best first; the terms that matched in each; and whether the first has every word as it was typed.
function find(index, passages, query) {
  // An error message ends with its rule's id, which says more than all the rest.
  const id = query.match(/\[([a-z]+(-[a-z]+)*)]/)?.[1];
  const typed = wordsOf(passages.some(passage => passage.title == id) ? id : query).slice(0, MOST_WORDS);
  const telling = typed.filter(word => lunr.stopWordFilter(word.toLowerCase()));
  const words = [...new Set(telling.length ? telling : typed)];
  const found = new Map();
  let misspelled = false;
  for (const word of words) {
    let matches = matchesOf(index, word, word == typed.at(-1));
    if (!matches.length && word.length > 3 && word.length < 30) {
      matches = index.query(near => near.term(stem(word), { editDistance: word.length > 7 ? 2 : 1 }));
      misspelled = true;
    }
    for (const { ref, score, matchData } of matches) {
      const result = found.get(ref) ?? { passage: passages[ref], score: 0, words: 0, terms: [] };
      result.score += score;
      result.words++;
      result.terms.push(...Object.keys(matchData.metadata));
      found.set(ref, result);
    }
  }
  const most = Math.max(0, ...[...found.values()].map(result => result.words));
  const results = [...found.values()].filter(result => result.words >= (words.length > 2 ? most - 1 : most));
  for (const result of results) {
    result.score *= result.passage.weight * (result.words / most) ** 2 * closeness(result.passage.phrases, typed.map(stem), words.map(stem));
    if (isNamed(result.passage, query.trim())) result.score *= 8;
  }
  return { results: results.sort((a, b) => b.score - a.score), exact: most == words.length && !misspelled };
}

function matchesOf(index, word, unfinished) {
  return index.query(query => {
    query.term(stem(word));
    // Easel's Gl calls glBindTexture bindTexture.
    if (/^gl[A-Z]/.test(word)) query.term(stem(word.slice(2)), { fields: ["title"] });
  }).concat(unfinished && word.length > 2 && !index.invertedIndex[stem(word)]
    ? index.query(query => query.term(stem(word), { wildcard: lunr.Query.wildcard.TRAILING })) : []);
}

// Whether the query is a class or a member as code has it: Pipeline, setTexture or pipeline.setTexture.
function isNamed({ name, place, address }, query) {
  return address.startsWith("api/") && ((name == query && /[A-Z]/.test(name)) || `${place}.${name}`.toLowerCase() == query.toLowerCase());
}

// How much more a passage is worth for having the words together, and in its title.
function closeness({ title, text }, typed, words) {
  const whole = phrase(typed);
  if (title == whole) return 6;
  if (typed.length < 2) return 1;
  const pairs = words.slice(1).flatMap((word, i) => [phrase([words[i], word]), phrase([word, words[i]])]);
  const inText = Math.min(3, text.split(whole).length - 1);
  return title.includes(whole) ? 4 : inText ? 2.5 + inText / 2 : pairs.some(pair => (title + text).includes(pair)) ? 2 : 1;
}
