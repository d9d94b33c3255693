import "@fontsource-variable/figtree/wght.css";
import "@fontsource/fraunces/latin-600.css";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/stones.css";
import "./styles/paste.css";
import "./styles/analysis.css";
import "./styles/lesson.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { Controller } from "./controller.ts";
import { Engine } from "./engine/client.ts";
import { catchDroppedFocus, focusBoard, revealAnswer, showStage } from "./focus.ts";
import { noteOf } from "./note.ts";
import { sentence } from "./words.ts";

/** A box with text in it has an undo of its own. */
function isEditing({ target }: Event): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && target.type === "text" && target.value !== "";
}

async function start(main: HTMLElement): Promise<void> {
  const hasLink = location.hash !== "";
  const engine = new Engine();
  const controller = new Controller(engine, await engine.call("catalogue"));
  // Back shows the earlier game, and not the place where the user left it.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => controller.followAddress());
  await controller.start();
  controller.onChange = (isAnswer) => {
    render(<App controller={controller} />, main);
    // By the next frame, the board has measured its room and taken its size.
    if (isAnswer) requestAnimationFrame(revealAnswer);
  };
  catchDroppedFocus(main);
  controller.onChange(controller.problem !== undefined);
  // A newcomer has not chosen the keyboard yet, so a linked game is shown without the focus.
  if (hasLink && !controller.problem) requestAnimationFrame(showStage);

  // A page that the browser has kept asleep may be behind the storage.
  addEventListener("pageshow", (event) => event.persisted && controller.followAddress());
  addEventListener("keydown", (event) => {
    if (isEditing(event) || !(event.ctrlKey || event.metaKey)) return;
    if (event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    focusBoard();
    if (event.shiftKey) controller.redo();
    else controller.undo();
  });
}

const main = document.querySelector("main") as HTMLElement;
main.replaceChildren();
start(main).catch((error) =>
  render(
    <p role="alert" class="problem">
      {sentence(noteOf(error).text)}
    </p>,
    main,
  ),
);
