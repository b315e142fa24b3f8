// The part of the contract in unit/seen_test.c that needs a browser: every step of every game, on a
// phone.
/* global document, innerHeight, innerWidth */
import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, pageOf, visitsInChromium } from "./browsers.js";
import { EXAMPLES } from "./support.js";

const visit = await visitsInChromium();

function faultsOfSteps() {
  const faults = [];
  const isInView = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const box = part.closest(".nim-stage, .nim-steps").getBoundingClientRect();
    const isTooLarge = right - left > box.width || bottom - top > box.height;
    const isInBox = x > box.left && x < box.right && y > box.top && y < box.bottom;
    return isTooLarge || (isInBox && x < innerWidth && y < innerHeight);
  };
  const next = document.querySelector(".nim-walkthrough > .nim-controls > button:last-child");
  for (const step of document.querySelectorAll(".nim-steps [data-step]")) {
    next.click();
    for (const svg of document.querySelectorAll(".nim-walkthrough svg:has(text)")) {
      const size = (13 * svg.getScreenCTM().a).toFixed(1);
      if (svg.checkVisibility() && size < 11) faults.push(`${step.id}: labels of ${size} px`);
    }
    const lit = [...document.querySelectorAll(".nim-lit")];
    if (!step.matches(".nim-current")) faults.push(`${step.id}: not reached`);
    if (step.dataset.step && !lit.some(isInView)) faults.push(`${step.id}: nothing lit is in view`);
  }
  return faults;
}

test("no label is under 11 px, and what is lit is in view", async () => {
  const commands = [
    ...EXAMPLES.flatMap((example) => [`${example} -l cs`, `${example} --misere -l en`]),
    "13 22 27 9",
    "wythoff 13 12",
    "nimble 3 25",
    "ruler TTTTTTTTTTTTTTTHTH",
  ];
  const faults = [];
  for (const args of commands)
    for (const fault of await visit(pageOf(args), (page) => page.evaluate(faultsOfSteps), {
      viewport: PHONE,
    }))
      faults.push(`${args}: ${fault}`);
  assert.deepEqual(faults, []);
});
