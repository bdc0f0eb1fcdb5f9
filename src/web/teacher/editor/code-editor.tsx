import { setDiagnostics } from "@codemirror/lint";
import { Annotation, type Line, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import type { Problem } from "../../../server/editing-api.ts";
import { extensionsFor } from "./extensions.ts";

export interface EditorHandle {
  /** Puts text at the cursor. */
  insert(text: string): void;
  goTo(line: number): void;
}

interface Props {
  ref: Ref<EditorHandle>;
  path: string;
  text: string;
  problems: Problem[];
  onChange: (text: string) => void;
  /** Files were pasted or dropped, and the cursor is where they belong. */
  onFiles: (files: File[]) => void;
}

const fromOutside = Annotation.define<true>();

const lineAt = ({ state: { doc } }: EditorView, line: number): Line => doc.line(Math.max(1, Math.min(line, doc.lines)));

export function CodeEditor({ ref, path, text, problems, onChange, onFiles }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null!);
  const shown = useRef(text);

  const takeFiles = useEffectEvent((transfer: DataTransfer | null): boolean => {
    if (!transfer?.files.length) return false;
    onFiles([...transfer.files]);
    return true;
  });
  const report = useEffectEvent((typed: string): void => {
    shown.current = typed;
    onChange(typed);
  });

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current!,
      doc: shown.current,
      extensions: [
        extensionsFor(path),
        EditorView.updateListener.of(({ state, docChanged, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) report(state.doc.toString());
        }),
        EditorView.domEventHandlers({
          // A word processor offers a picture of copied text too.
          paste: ({ clipboardData }) => !clipboardData?.getData("text/plain") && takeFiles(clipboardData),
          drop(event, view) {
            if (!takeFiles(event.dataTransfer)) return false;
            view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
            return true;
          },
        }),
      ],
    });
    return () => view.current.destroy();
  }, [path]);

  useLayoutEffect(() => {
    if (text === shown.current) return;
    shown.current = text;
    const { state } = view.current;
    const insert = state.toText(text);
    view.current.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      selection: { anchor: Math.min(state.selection.main.head, insert.length) },
      // Ctrl+Z must not quietly take back what another editor wrote.
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
    });
  }, [text]);

  useEffect(() => {
    const diagnostics = problems.map(({ line, severity, message }) => {
      const { from, to } = lineAt(view.current, line);
      return { from, to, severity, message };
    });
    view.current.dispatch(setDiagnostics(view.current.state, diagnostics));
  }, [problems]);

  useImperativeHandle(ref, () => ({
    insert(text) {
      view.current.dispatch(view.current.state.replaceSelection(text), { scrollIntoView: true });
      view.current.focus();
    },
    goTo(line) {
      const anchor = lineAt(view.current, line).from;
      view.current.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.current.focus();
    },
  }));

  return <div ref={parent} className="code-editor" />;
}
