// Builds the page from text nodes only, so that no name or transcript is ever read as markup.

const NOTICE_MS = 8000;
const LINES_KEPT = 200;
/** More than fill the screen. The rest are shown only on scrolling back, since the stop's key waits for layout. */
const LINES_RECENT = Math.ceil(screen.height / 24);
let noticeTimer;

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

/** Leaves a live region alone if its text is the same, or a screen reader would say it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows why something did not happen. */
export function notify(text) {
  setText(byId("notice"), text);
  byId("notice").hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId("notice").hidden = true), NOTICE_MS);
}

/** Wraps `draw` so that it runs only when its value differs from the last, which keeps focus in place. */
export function whenChanged(draw) {
  let last;
  return (value) => {
    const now = JSON.stringify(value);
    if (now !== last) draw(value);
    last = now;
  };
}

/** A list of lines that follows its end, unless the reader has scrolled back. */
export class Log {
  #list;
  #draw;
  #items = new Map();
  #following = true;

  constructor(list, draw) {
    this.#list = list;
    this.#draw = draw;
    let top = 0;
    list.addEventListener("scroll", () => {
      const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
      if (atEnd || list.scrollTop < top) this.#following = atEnd;
      if (list.classList.contains("back") === this.#following) {
        const fromEnd = list.scrollHeight - list.scrollTop;
        list.classList.toggle("back");
        list.scrollTop = list.scrollHeight - fromEnd;
      }
      top = list.scrollTop;
    });
    new ResizeObserver(() => this.#follow()).observe(list);
  }

  /** A line replaces the one with its id. With `whole`, they replace all. */
  show(lines, whole) {
    if (whole) {
      this.#items.clear();
      this.#list.replaceChildren();
    }
    for (const line of lines.toSorted((a, b) => a.id - b.id)) {
      const item = this.#draw(line);
      if (this.#items.has(line.id)) this.#items.get(line.id).replaceWith(item);
      else this.#list.append(item);
      this.#items.set(line.id, item);
      this.#list.children[this.#items.size - 1 - LINES_RECENT]?.classList.add("old");
    }
    for (const [id, item] of this.#items) {
      if (this.#items.size <= LINES_KEPT) break;
      item.remove();
      this.#items.delete(id);
    }
    if (lines.length) this.#follow();
  }

  #follow() {
    if (this.#following) this.#list.scrollTop = this.#list.scrollHeight;
  }
}
