// @ts-check
"use strict";

/**
 * Lets a table become a list of rows whenever it is too wide, so that no column is out of sight.
 * @param {HTMLTableElement} table
 * @returns {void}
 */
function stackWhenWide(table) {
  const [headings, ...rows] = table.rows;
  for (const cell of rows.flatMap((row) => Array.from(row.cells))) {
    cell.dataset.heading = headings.cells[cell.cellIndex].textContent ?? "";
  }
  const fit = () => {
    table.classList.remove("stacked");
    const room = table.parentElement?.clientWidth ?? 0;
    table.classList.toggle("stacked", room > 0 && table.offsetWidth > room);
  };
  fit();
  document.fonts.addEventListener("loadingdone", fit);
  window.addEventListener("resize", fit);
}

document.querySelectorAll("table").forEach(stackWhenWide);
