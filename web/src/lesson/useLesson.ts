import { useEffect, useState } from "preact/hooks";
import type { Controller } from "../controller.ts";
import type { Lesson } from "../engine/lesson.ts";
import { noteOf } from "../note.ts";
import { sentence } from "../words.ts";

/** The lesson of the present set-up, once the worker has made it. */
export function useLesson({ engine, match }: Controller): Lesson | undefined {
  const { record } = match.view;
  const setup = record.savedStart;
  const [made, setMade] = useState<{ setup: string; lesson: Lesson }>();
  useEffect(() => {
    engine
      .call("lesson", record)
      .catch((error) => ({ explanation: sentence(noteOf(error).text) }))
      .then((lesson) => setMade({ setup, lesson }));
  }, [setup]);
  return made?.setup === setup ? made.lesson : undefined;
}
