// The three ways in for files: the input, a drop, and watching them on disk.
import { find, messageOf } from "./dom";
import { notify, withdraw } from "./notices";

declare global {
  interface Window {
    showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
  }
}

type Open = (files: File[]) => Promise<void>;

const POLL_MS = 700;
// An editor may save by removing the file and writing it anew.
const MISSES_ALLOWED = 5;

function offerInput(open: Open): void {
  const input = find<HTMLInputElement>("#lab-open");
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again would not count as a change.
    input.value = "";
    if (files.length > 0) void open(files);
  });
}

function offerDrop(open: Open): void {
  const highlight = (isOn: boolean) => document.body.classList.toggle("lab-dropping", isOn);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    // While the page asks who is here, the work behind the question may be someone else's.
    if (!find<HTMLDialogElement>("#lab-welcome").open) void open(files);
  });
}

function offerWatch(open: Open): void {
  const toggle = find("#lab-watch");
  const idleLabel = toggle.textContent;
  let watched: FileSystemFileHandle[] | null = null;

  function stop(): void {
    watched = null;
    toggle.textContent = idleLabel;
  }

  async function watch(handles: FileSystemFileHandle[]): Promise<void> {
    watched = handles;
    toggle.textContent = `Stop watching ${handles.length === 1 ? handles[0].name : "files"}`;
    withdraw("watch");
    let seen = "";
    let misses = 0;
    while (watched === handles) {
      try {
        const files = await Promise.all(handles.map((handle) => handle.getFile()));
        const stamp = files.map((file) => `${file.lastModified}:${file.size}`).join();
        if (stamp !== seen && watched === handles) await open(files);
        seen = stamp;
        misses = 0;
      } catch (error) {
        if (++misses > MISSES_ALLOWED) {
          notify("watch", `The file is no longer watched, since it cannot be read. ${messageOf(error)}`);
          stop();
        }
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  toggle.hidden = !window.showOpenFilePicker;
  toggle.addEventListener("click", () => {
    if (watched) return stop();
    window.showOpenFilePicker?.({ multiple: true }).then(watch, (error: unknown) => {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) notify("watch", `The file cannot be watched. ${messageOf(error)}`);
    });
  });
}

export function offerUploads(open: Open): void {
  offerInput(open);
  offerDrop(open);
  offerWatch(open);
}
