// Searches the page's own text, so the file carries no second copy of it.
(() => {
  const dialog = document.getElementById("_search");
  if (!dialog.showModal) return;
  const box = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("ol");
  const PASSAGES = "h1, h2, h3, h4, h5, .rp-stat-block, tbody tr, p";
  const MOST_SHOWN = 60;
  const PLAIN = { ς: "σ", ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ى: "ي", ـ: "", "’": "'", "−": "-" };

  /** Without case or accents, and with katakana as hiragana. */
  const fold = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/(?![\u3099\u309a])\p{M}/gu, "")
      .replace(/[ςßæœøłđıىـ’−]/g, (letter) => PLAIN[letter])
      .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

  function wordsOf(element) {
    const copy = element.cloneNode(true);
    copy.querySelectorAll(".rp-mark, .rp-chapter-number").forEach((each) => each.remove());
    copy.querySelectorAll("tr > :not(:empty, :first-child)").forEach((each) => each.before(" · "));
    copy.querySelectorAll("td, th, p, br").forEach((each) => each.after(" "));
    return copy.textContent.replace(/\s+/g, " ").trim();
  }

  function readBook() {
    const all = [];
    let chapter = "";
    let section = "";
    for (const element of document.querySelectorAll(`main > section:not(#_index) :is(${PASSAGES})`)) {
      if (element.parentElement.closest(".rp-stat-block")) continue;
      const text = wordsOf(element);
      const isHeading = /^H\d$/.test(element.tagName);
      if (element.tagName === "H1") chapter = "";
      const place = [chapter, isHeading ? "" : section].filter(Boolean).join(" › ");
      if (element.tagName === "H1") [chapter, section] = [text, ""];
      else if (isHeading) section = text;
      const name = isHeading ? element : element.querySelector(".rp-name, td, th, strong");
      const weight = isHeading || element.matches(".rp-stat-block") ? 0 : 1;
      all.push({ element, text, place, weight, folded: fold(text), name: name ? fold(wordsOf(name)) : "" });
    }
    return all;
  }

  /** Lowest for the passage that the words name. */
  function rank({ name, folded, weight }, phrase) {
    const tests = [name === phrase, name.startsWith(phrase), name.includes(phrase), folded.includes(phrase), true];
    return 2 * tests.indexOf(true) + weight;
  }

  /** The text round the first match, with each match marked. */
  function excerpt(text, terms) {
    const letters = [...text];
    const folded = letters.map(fold);
    const owner = folded.flatMap((each, at) => Array(each.length).fill(at));
    const whole = folded.join("");
    const marked = new Set();
    for (const term of terms) {
      for (let at = whole.indexOf(term); at >= 0; at = whole.indexOf(term, at + 1)) {
        for (let letter = owner[at]; letter <= owner[at + term.length - 1]; letter++) marked.add(letter);
      }
    }
    const first = letters.findIndex((_, at) => marked.has(at));
    const start = first > 60 ? first - 40 : 0;
    const stop = Math.min(letters.length, start + 140);
    const parts = [start ? "…" : ""];
    for (let from = start, to = start; from < stop; from = to) {
      while (to < stop && marked.has(to) === marked.has(from)) to++;
      const words = letters.slice(from, to).join("");
      parts.push(marked.has(from) ? make("mark", words) : words);
    }
    return [...parts, stop < letters.length ? "…" : ""];
  }

  function make(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  }

  let passages;
  function search() {
    passages = passages || readBook();
    const terms = fold(box.value).split(/\s+/).filter(Boolean);
    const phrase = terms.join(" ");
    const found = passages.filter(({ folded }) => phrase && terms.every((term) => folded.includes(term)));
    found.sort((a, b) => rank(a, phrase) - rank(b, phrase));
    status.textContent = phrase && status.dataset.words.replace("{1}", found.length);
    list.replaceChildren(
      ...found.slice(0, MOST_SHOWN).map((passage) => {
        const link = make("a", make("small", passage.place), ...excerpt(passage.text, terms));
        passage.element.id = passage.element.id || `_found-${passages.indexOf(passage)}`;
        link.href = `#${passage.element.id}`;
        link.addEventListener("click", () => {
          dialog.close();
          passage.element.tabIndex = -1; // so that following the link moves the focus there
        });
        return make("li", link);
      })
    );
  }

  function open() {
    dialog.showModal();
    box.select();
  }

  box.addEventListener("input", search);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.querySelector("button").addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [box, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    else if (event.key === "Enter" && event.target === box) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  document.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    if (dialog.open || !(isCommand ? event.code === "KeyK" : event.key === "/")) return;
    event.preventDefault();
    open();
  });
  for (const button of document.querySelectorAll(".rp-find")) {
    button.hidden = false;
    button.addEventListener("click", open);
  }
})();
