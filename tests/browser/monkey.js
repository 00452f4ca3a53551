/**
 * Runs in the page, where an event costs no round trip: `count` random clicks, drags, keys and
 * entries. Gives the places where "NaN" showed, the views that were acted in, and how often during
 * training.
 */
export async function monkey({ seed, count, files }) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];

  // prettier-ignore
  const KEYS = ["Enter", " ", "Escape", "Home", "End", "PageUp", "PageDown", "Delete", "ArrowLeft",
    "ArrowRight", "ArrowUp", "ArrowDown", "t", "s", "r", "n", "?", "+", "-"];
  // prettier-ignore
  const ENTRIES = ["", "0", "1", "2", "3", "7", "30", "-1", "0.5", "0,05", "１２", "1e300", "-1e300",
    "1e-300", "1e999", "abc", "<b>", "sin(x)", "1/x", "log(x)", "1 2 3", "a,y\n1,2\n2,4\n3,5\n4,9"];
  const CONTROLS =
    "button, select, input, textarea, summary, canvas, [role=application], a[href^='#']";
  const BAD = /NaN|undefined|\[object /;
  const shown = new Set();
  const visited = new Set();
  let duringTraining = 0;

  // Nothing may leave the page or wait for a person.
  self.print = HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = () => {};
  self.confirm = () => random() < 0.5;
  // A made-up pointer cannot be captured.
  Element.prototype.setPointerCapture = () => {};
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (BAD.test(text)) shown.add(`${this.canvas.getRootNode().host?.localName} draws ${text}`);
    fillText.call(this, text, ...place);
  };

  function elementsIn(root, found = []) {
    for (const element of root.querySelectorAll("*")) {
      found.push(element);
      if (element.shadowRoot) elementsIn(element.shadowRoot, found);
    }
    return found;
  }

  function inspect(elements) {
    // Exported code may test for NaN by name.
    for (const element of elements.filter((each) => !each.closest("pre, script, style"))) {
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      const own = [element.ariaLabel, element.title, ...texts.map((node) => node.data)];
      if (element instanceof HTMLInputElement) own.push(element.value);
      // Base64 in a link spells "NaN" now and then.
      const bad = own.find((text) => text && BAD.test(text.replace(/\.H4sI[\w-]*/g, "")));
      if (bad) shown.add(`${element.getRootNode().host?.localName}: ${bad}`);
    }
  }

  function drag(target) {
    const { left, top, width, height } = target.getBoundingClientRect();
    const end = random() < 0.9 ? ["pointerup", "click"] : ["pointercancel"];
    const pointerType = pick(["mouse", "touch"]);
    for (const type of ["pointerdown", "pointermove", "pointermove", ...end]) {
      const at = { clientX: left + width * random(), clientY: top + height * random() };
      const init = {
        ...at,
        pointerType,
        isPrimary: true,
        detail: 1,
        bubbles: true,
        composed: true,
      };
      target.dispatchEvent(new PointerEvent(type, init));
    }
  }

  function enter(target) {
    if (target.type === "file") {
      const transfer = new DataTransfer();
      const [name, bytes] = pick(files);
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      target.files = transfer.files;
    } else if (target.type === "range") {
      target.value = +target.min + random() * (target.max - target.min);
    } else if (target.options) {
      target.value = pick([...target.options].filter((option) => !option.disabled))?.value;
    } else target.value = pick(ENTRIES);
    for (const type of ["input", "change"]) {
      target.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
    }
  }

  function act(target) {
    visited.add(target.getRootNode().host?.localName);
    target.focus({ preventScroll: random() < 0.8 });
    if (random() < 0.25) {
      const key = { key: pick(KEYS), shiftKey: random() < 0.2 };
      const init = { ...key, bubbles: true, composed: true, cancelable: true };
      target.dispatchEvent(new KeyboardEvent("keydown", init));
    } else if (target.matches("canvas, [role=application]")) drag(target);
    else if (target.matches("button, summary, a, [type=checkbox], [type=radio]")) {
      HTMLElement.prototype.click.call(target);
    } else if (!target.readOnly) enter(target);
  }

  const usable = (each) =>
    each.isConnected && !each.disabled && (each.type === "file" || each.checkVisibility());
  const isTraining = (each) => each.getRootNode().host?.lab?.playing;
  const leavesView = (each) => each.matches("[data-control^='section.'], [data-control='share']");

  for (let done = 0, idleFrames = 0; done < count;) {
    const elements = elementsIn(document);
    inspect(elements);
    const modal = elements.findLast((each) => each.matches("dialog:modal") && usable(each));
    const controls = (modal ? elementsIn(modal) : elements).filter((each) =>
      each.matches(CONTROLS),
    );
    // Staying a while in each section reaches its depths.
    const choices = controls.filter(
      (each) => usable(each) && (!leavesView(each) || random() < 0.08),
    );
    idleFrames = choices.length ? 0 : idleFrames + 1;
    if (idleFrames > 1000) throw new Error(`Nothing can be pressed at ${location.hash}`);
    const train = choices.find((each) => each.dataset.control === "transport.train");
    if (train && !isTraining(train) && random() < 0.5) {
      train.click();
      await new Promise(requestAnimationFrame);
    }
    // A burst, and then a frame in which the worker answers and the views draw.
    for (let i = 0; i < 20 && choices.length > 0; i++) {
      const target = pick(choices);
      if (!usable(target)) continue;
      if (isTraining(target)) duringTraining++;
      act(target);
      done++;
      await document.querySelector("backprop-lab").updateComplete;
    }
    await new Promise(requestAnimationFrame);
  }
  return { shown: [...shown], visited: [...visited], duringTraining };
}
