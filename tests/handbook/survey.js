/** What a reader would see on each page of a rendered book. */
async () => {
  document.body.getBoundingClientRect(); // layout asks for the fonts
  await document.fonts.ready;
  const fonts = [...document.fonts].filter((face) => face.status === "loaded").length;
  const range = document.createRange();

  return [...document.querySelectorAll(".phb, .page")].map((page) => {
    const all = (selector) => [...page.querySelectorAll(selector)];
    const box = page.getBoundingClientRect();
    const style = getComputedStyle(page);
    const left = box.left + parseFloat(style.paddingLeft);
    const right = box.right - parseFloat(style.paddingRight);
    const top = box.top + parseFloat(style.paddingTop);
    const bottom = box.bottom - parseFloat(style.paddingBottom);
    const middle = (left + right) / 2;

    const outside = [];
    const lowest = [top, top];
    const lastBlock = [null, null];
    const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (!data.trim() || parentElement.closest(".rp-footer")) continue;
      range.selectNodeContents(walker.currentNode);
      const spans = parentElement.closest(".wide, h1");
      for (const rect of range.getClientRects()) {
        const beyond = Math.max(left - rect.left, rect.right - right, top - rect.top, rect.bottom - bottom);
        if (beyond > 1) outside.push(data);
        for (const column of spans ? [0, 1] : [Number(rect.left > middle)]) {
          if (rect.bottom <= lowest[column]) continue;
          lowest[column] = rect.bottom;
          lastBlock[column] = parentElement.closest("h2, h3, h4, h5");
        }
      }
    }

    const links = all("a[href^='#p']");
    const number = (link) => link.getAttribute("href").slice(2);
    const numbered = (link) => link.matches("[class*=rp-contents] a, .rp-index-entry a");
    const cited = links.filter((link) => /, page\u00a0\d+$/.test(link.textContent));
    return {
      fonts,
      outside,
      size: [Math.round(box.width), Math.round(box.height)],
      spare: bottom - Math.max(...lowest),
      fills: lowest.map((y) => (y - top) / (bottom - top)),
      parted: !all(".wide").length && lowest[1] > (all("h1")[0]?.getBoundingClientRect().bottom ?? top),
      stranded: lastBlock.filter(Boolean).map((heading) => heading.textContent),
      split: all("p, ul, ol, .rp-box, table")
        .filter((each) => each.getClientRects().length > 1)
        .map((each) => each.textContent),
      opens: all("h1").length > 0,
      text: page.textContent,
      folio: Number(page.querySelector(".rp-folio")?.textContent),
      headings: all("h1, h2, h3, h4, h5").map((each) => each.textContent.replace(/^Chapter [IVXLC]+ /, "")),
      contents: all("[class*=rp-contents] a").map((link) => [...link.children].map((each) => each.textContent)),
      index: all(".rp-index-entry a").map((link) => [link.parentNode.firstChild.data.slice(0, -2), link.textContent]),
      references: cited.map((link) => link.textContent.split(", page\u00a0")),
      misdirected: [...links.filter(numbered), ...cited]
        .filter((link) => link.textContent.match(/\d+$/)[0] !== number(link))
        .map((link) => link.textContent),
    };
  });
}
