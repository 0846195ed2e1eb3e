// A double tap acts once, even if the page has changed, or been replaced, under the finger.
// It is not deferred, since a page can be tapped before deferred scripts have run.
(() => {
  "use strict";
  const DOUBLE_TAP_MS = 600;
  const FINGER_PIXELS = 30;

  addEventListener("click", (event) => {
    const control = event.target.closest("button, summary");
    // A key has no place on the screen, so the control's own stands in.
    const { x, y } = event.detail ? event : event.target.getBoundingClientRect();
    const now = { time: performance.timeOrigin + event.timeStamp, x, y };
    const last = JSON.parse(sessionStorage.getItem("last-tap"));
    // A tap that had to wait for this page to load is dated from the start of the loading.
    const isSoon = last && now.time - Math.max(last.time, last.sent ? performance.timeOrigin : 0) < DOUBLE_TAP_MS;
    const isSecond = isSoon && Math.hypot(now.x - last.x, now.y - last.y) < FINGER_PIXELS;
    if (isSecond && (last.sent || (event.detail && control?.matches("summary")))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control?.matches("summary") || (control?.type === "submit" && control.form)) {
      sessionStorage.setItem("last-tap", JSON.stringify({ ...now, sent: !control.matches("summary") }));
    }
  }, true);

  // The server may refuse a very large upload before it can say what to do instead.
  addEventListener("change", ({ target }) => {
    const { mostBytes, tooLarge } = target.dataset;
    if (mostBytes) target.setCustomValidity(target.files[0]?.size > mostBytes ? tooLarge : "");
  });
})();
