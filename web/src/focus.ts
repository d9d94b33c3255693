// Keeps the keyboard's focus, and the eye, where the game is.

const board = () => document.querySelector<HTMLElement>(".board");
/** The board, with the words and buttons that go with it. */
const stage = () => document.querySelector<HTMLElement>(".stage");

/** The board hands the focus on to one of its moves. */
export function focusBoard(): void {
  if (!board()?.contains(document.activeElement)) board()?.focus({ preventScroll: true });
}

/**
 * A browser drops the focus to the page when its control is removed or moved. This gives it to the board,
 * or to the solver's result if the control was there.
 */
export function catchDroppedFocus(page: HTMLElement): void {
  let control: Element | null = null;
  let result: HTMLElement | null = null;
  page.addEventListener("focusin", () => {
    // The event's target may already have handed the focus on.
    control = document.activeElement;
    result = control?.closest(".result") ?? null;
  });
  new MutationObserver((changes) => {
    const removed = changes.flatMap((change) => [...change.removedNodes]);
    const wasDropped = removed.some((node) => node.contains(control)) || !control?.isConnected;
    if (!control || !wasDropped || document.activeElement !== document.body) return;
    if (result?.isConnected) result.focus({ preventScroll: true });
    else focusBoard();
  }).observe(page, { childList: true, subtree: true });
}

const fits = (element: HTMLElement) => element.offsetHeight <= innerHeight;

/** Whether half of an element is on the screen, or enough of it to fill half the screen. */
export function isInView(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
}

/** A result that is taller than the screen shows the top of its `core`. */
function show(result: HTMLElement | null, core = result): void {
  if (result && fits(result)) result.scrollIntoView({ block: "nearest" });
  else core?.scrollIntoView({ block: "start" });
}

export const showStage = () => show(stage(), board());

/** Brings the result of an action into view, and the focus with it. */
export function reveal(result: HTMLElement | null, core = result): void {
  if (!result || !core) return;
  const hadFocus = result.contains(document.activeElement);
  if (!hadFocus) core.focus({ preventScroll: true });

  // If not all of it can be seen, the part that counts is the one that has the focus.
  const focused = document.activeElement ?? core;
  if (!fits(result) && hadFocus && isInView(focused)) return;
  const depth = focused.getBoundingClientRect().bottom - core.getBoundingClientRect().top;
  if (fits(result) || focused === core || depth <= innerHeight) show(result, core);
  else focused.scrollIntoView({ block: "nearest" });
}

/** An action on the game is answered by a refusal, or else on the stage. */
export function revealAnswer(): void {
  const [problem, whole] = [document.querySelector<HTMLElement>(".problem[tabindex]"), stage()];
  if (!problem) reveal(whole, board());
  else if (!whole?.contains(problem)) reveal(problem);
  // The refusal of a typed move stands under its field, which keeps the focus.
  else if (whole.contains(document.activeElement) && !fits(whole)) show(problem);
  else reveal(whole, problem);
}
