// A browser's translator swaps each text node for a <font> element. Svelte goes on writing to the node that was taken
// out, so the page would freeze. The node is put back, empty, and its translation lasts until Svelte next touches it.

export function outliveTranslators(root: HTMLElement): void {
  const translations = new WeakMap<Node, Element>();
  const discard = (text: Node): void => {
    translations.get(text)?.remove();
    translations.delete(text);
  };

  const observer = new MutationObserver((records) => {
    const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
    const isNewTranslation = (node: Node | null): node is Element =>
      node?.nodeName === "FONT" && added.has(node);
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      if (type === "characterData") discard(target);
      for (const text of removedNodes) {
        if (translations.has(text)) discard(text);
        else if (text instanceof Text && !text.isConnected && target.nodeName !== "FONT") {
          const font = [addedNodes.item(0), previousSibling, nextSibling].find(isNewTranslation);
          if (!font) continue;
          added.delete(font);
          text.data = "";
          font.before(text);
          translations.set(text, font);
        }
      }
    }
    // These changes are our own.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
