/** Line drawings for keys, each one path on a grid of 24 by 24. */

const SVG = "http://www.w3.org/2000/svg";
const PATHS = {
  attention: "M6 17v-6a6 6 0 0 1 12 0v6l1.5 1.5h-15zM10.5 21h3M12 3v2",
  back: "M19 12H5m6-6-6 6 6 6",
  deleteLetter: "M9 5h12v14H9l-6.5-7zM11.5 9l6 6m0-6-6 6",
  history: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7v5l3.5 2",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  phrases: "M4 5h16v11h-9l-4.5 4v-4H4zM8 9h8M8 12h5",
  repeat: "M19.5 12a7.5 7.5 0 1 1-2.7-5.8M18 2.5v4.5h-4.5",
  rest: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10",
  show: "M3 5h18v14H3zM8.5 16 12 8l3.5 8M9.7 13.5h4.6",
  space: "M4 11v5h16v-5",
  speak: "M3.5 9.5v5H7l5 4.5V5L7 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  stop: "M6.5 6.5h11v11h-11z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
