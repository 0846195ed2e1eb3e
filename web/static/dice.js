// The − and + beside a number, so that a check can be set up without the keyboard.
"use strict";

for (const button of document.querySelectorAll(".stepper button")) {
  const input = button.parentElement.querySelector("input");
  button.hidden = false;
  button.addEventListener("click", () => {
    // In notation such as 4d10+d4 only the first count moves.
    const [, count, rest] = input.value.trim().match(/^(\d*)(.*)/);
    const dice = /^\s*d/i.test(rest) ? rest : "";
    input.value = Math.max(0, Number(count || (dice ? 1 : 0)) + Number(button.dataset.step)) + dice;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
