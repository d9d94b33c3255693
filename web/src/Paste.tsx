// Where a text is typed, pasted, dropped or chosen, and what the reader asks about it.

import { useRef } from "preact/hooks";
import type { Note } from "./note.ts";
import { count, prose, sentence } from "./words.ts";

/** A browser takes seconds to lay out a long text in a box. */
const MOST_IN_BOX = 20_000;

const TAG = /(⟦[^⟦⟧]*⟧)/;

interface PasteProps {
  label: string;
  example: string;
  action: string;
  onSubmit(file: Blob): void;
  onEdit(): void;
}

export function Paste({ label, example, action, onSubmit, onEdit }: PasteProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  // Files and long pastes, by the tag that stands for each in the box. They go when their tags do.
  const held = useRef(new Map<string, Blob>()).current;

  function hold(name: string, blob: Blob): string {
    const tag = `⟦${name.replace(/[⟦⟧]/g, "")}: ${count(blob.size, "bytes")}⟧`;
    held.set(tag, blob);
    return tag;
  }

  /** A tag hides how its text ends, so a line break keeps that from running into its neighbours. */
  function withTagsOpened(text: string): Blob {
    const parts = text.split(TAG).filter(Boolean);
    if (parts.length === 1) return held.get(parts[0]) ?? new Blob(parts);
    const needsBreak = (part: string, next?: string) =>
      next !== undefined &&
      (held.has(part) || held.has(next)) &&
      !part.endsWith("\n") &&
      !next.startsWith("\n");
    return new Blob(
      parts.flatMap((part, at) => [
        held.get(part) ?? part,
        needsBreak(part, parts[at + 1]) ? "\n" : "",
      ]),
    );
  }

  const submit = () => onSubmit(withTagsOpened(box.current?.value ?? ""));

  /** Copies the text that a tag stands for, and not the tag. */
  function onCopy(event: ClipboardEvent) {
    const { value = "", selectionStart, selectionEnd } = box.current ?? {};
    const selected = value.slice(selectionStart, selectionEnd);
    if (!navigator.clipboard || !selected.split(TAG).some((part) => held.has(part))) return;
    event.preventDefault();
    const text = new Blob([withTagsOpened(selected)], { type: "text/plain" });
    // If the browser refuses, the clipboard stays as it was, and nothing is cut.
    navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]).then(
      () => {
        if (event.type !== "cut" || box.current?.value !== value) return;
        box.current.setRangeText("", selectionStart ?? 0, selectionEnd ?? 0);
        onEdit();
      },
      () => {},
    );
  }

  function open(file: File | undefined) {
    if (!file || !box.current) return;
    held.clear();
    box.current.value = hold(file.name, file);
    submit();
  }

  function divertIfLong(event: Event, text: string | null | undefined) {
    if (!box.current || !text || text.length <= MOST_IN_BOX) return;
    event.preventDefault();
    const tag = `${hold(`paste ${held.size + 1}`, new Blob([text.replace(/\r?\n$/, "")]))}\n`;
    box.current.setRangeText(tag, box.current.selectionStart, box.current.selectionEnd, "end");
    onEdit();
  }

  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }

  return (
    <form
      class="paste"
      onDragOver={onDrag}
      onDrop={onDrag}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <label class="field">
        {label}
        <textarea
          ref={box}
          rows={2}
          placeholder={example}
          spellcheck={false}
          onPaste={(event) => divertIfLong(event, event.clipboardData?.getData("text/plain"))}
          onBeforeInput={(event) => divertIfLong(event, event.data)}
          onCopy={onCopy}
          onCut={onCopy}
          onInput={onEdit}
        />
      </label>
      <button type="submit">{action}</button>
      <p class="quiet">
        <label class="file">
          Choose a file
          <input
            type="file"
            class="spoken"
            onChange={({ currentTarget: input }) => {
              open(input.files?.[0]);
              // Else the same file, once mended, could not be chosen again.
              input.value = "";
            }}
          />
        </label>{" "}
        or drop one here.
      </p>
    </form>
  );
}

interface ReadingsProps {
  note: Note;
  onPick(flag: string): void;
}

/** A doubt as a question, with a button for each reading. */
export function Readings({ note: { readings }, onPick }: ReadingsProps) {
  if (readings.length === 0) return null;
  return (
    <fieldset class="readings">
      <legend>How should it be read?</legend>
      <div class="buttons">
        {readings.map(({ flag, meaning, result }) => (
          <button key={flag} type="button" onClick={() => onPick(flag)}>
            {prose(meaning)} {result && <small>{result}</small>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** What the reader left out. */
export function Notes({ notes }: { notes: Note[] }) {
  return notes.map((note) => (
    <p key={note.text} class="note">
      {sentence(note.text)}
    </p>
  ));
}
