// Functions that run inside a page. Each is sent there alone, so none can call another.

/**
 * Finds the text whose contrast is below WCAG's 4.5 to 1, and the discs that are below its 3 to 1.
 * @returns {string[]}
 */
export function findFaint() {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("there is no canvas");
  /** @type {(layers: string[]) => number} The luminance of colours painted over one another. */
  const luminance = (layers) => {
    for (const colour of ["#fff", ...layers]) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = Array.from(pen.getImageData(0, 0, 1, 1).data, (level) =>
      level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  /** @type {(element: Element | null) => string[]} */
  const behind = (element) =>
    element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : [];

  // A printer leaves backgrounds out.
  const isPaper = matchMedia("print").matches;
  const faint = new Set();
  for (const element of document.querySelectorAll("main *, .chapter *")) {
    const nodes = [...element.childNodes];
    const hasText = nodes.some((node) => node instanceof Text && node.data.trim());
    const isExempt = element.matches("svg *, .white, [aria-disabled=true]");
    if (!hasText || isExempt || !element.checkVisibility()) continue;
    const [colour, least] = element.matches(".disc")
      ? [getComputedStyle(element, "::before").backgroundColor, 3]
      : [getComputedStyle(element).color, 4.5];
    const ground = isPaper ? [] : behind(element);
    const pair = [luminance(ground) + 0.05, luminance([...ground, colour]) + 0.05];
    const contrast = Math.max(...pair) / Math.min(...pair);
    if (contrast < least) faint.add(`${element.localName}.${element.className}: ${contrast}`);
  }
  return [...faint];
}

/**
 * Finds the words of pictures that are under 11 pixels, leave their sheet, or overlap other words.
 * @returns {string[]}
 */
export function findIllegible() {
  const faults = [];
  for (const picture of document.querySelectorAll("svg")) {
    const sheet = picture.getBoundingClientRect();
    const scale = sheet.width / picture.viewBox.baseVal.width;
    const texts = [...picture.querySelectorAll("text")].filter((text) => text.textContent);
    const boxes = texts.map((text) => text.getBoundingClientRect());
    for (const [index, text] of texts.entries()) {
      const { left, right, top, bottom } = boxes[index];
      /** @type {(other: DOMRect) => boolean} */
      const meets = (other) =>
        left < other.right && other.left < right && top < other.bottom && other.top < bottom;
      const problems = {
        small: scale * parseFloat(getComputedStyle(text).fontSize) < 10.99,
        cut: left < sheet.left || right > sheet.right || top < sheet.top || bottom > sheet.bottom,
        overlapped: boxes.slice(0, index).some(meets),
      };
      for (const [problem, holds] of Object.entries(problems)) {
        if (holds) faults.push(`"${text.textContent}" is ${problem}`);
      }
    }
  }
  return faults;
}
