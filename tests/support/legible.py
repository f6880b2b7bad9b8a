"""What a page says, and whether it all fits."""

# Whatever can be read or heard, with the templates that are yet to be shown, but not what is quoted from a game file.
WORDS = """() => {
    const found = [document.title];
    const read = (root) => {
        for (const element of root.querySelectorAll("*")) {
            if (element.closest("script, style, noscript, pre, code, textarea, blockquote, .language option")) continue;
            if (element.content instanceof DocumentFragment) read(element.content);
            for (const node of element.childNodes) if (node instanceof Text) found.push(node.data);
            for (const name of ["aria-label", "placeholder", "title", "alt"]) found.push(element.getAttribute(name));
            for (const part of ["::before", "::after"]) {
                found.push(element.isConnected && getComputedStyle(element, part).content?.match(/"(.*)"/)?.[1]);
            }
        }
    };
    read(document.body);
    return found.filter(Boolean);
}"""

# Words that leave the screen, stick out of their key or cell, or are cut off. What is made to scroll may.
OVERFLOWING = """(names) => {
    const found = [];
    const shown = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const own = names.reduce((rest, name) => rest.replaceAll(name, ""), text.data);
        if (!/\\p{L}/u.test(own) || !text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
        if (text.parentElement.closest("option, textarea, .unseen, svg")) continue;
        const range = new Range();
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        for (let holder = text.parentElement; holder && words.width; holder = holder.parentElement) {
            const [style, box] = [getComputedStyle(holder), holder.getBoundingClientRect()];
            if (/auto|scroll/.test(style.overflowX) && holder.matches(".scroll, .scroll *, pre, [role=region]")) break;
            if (box.width <= 1 && style.overflowX !== "visible") break;
            const isKey = holder.matches("button, .button, .tabs a");
            const holds = isKey || holder.matches("th, td, html") || style.overflowX !== "visible";
            const across = words.left < box.left - 1 || words.right > box.right + 1;
            const down = isKey && (words.top < box.top - 2 || words.bottom > box.bottom + 2);
            if (holds && (across || down)) {
                found.push(text.data.trim());
                break;
            }
        }
    }
    return document.documentElement.scrollWidth > innerWidth ? [...found, "(the page)"] : found;
}"""
