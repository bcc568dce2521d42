// The three ways in for files: the input, a drop, and watching them on disk.
import { messageOf } from "../protocol";
import { notify, withdraw } from "./notices";
import { open } from "./opening";
import { isAsking } from "./workspaces";

/** Only Chromium has it. */
declare function showOpenFilePicker(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;

const POLL_MS = 700;
// An editor may save by removing the file and writing it anew.
const MISSES_ALLOWED = 5;

const input = findField("#lab-open");
input.onchange = () => {
  if (input.files?.length) void open([...input.files]);
  // Or choosing the same file again would not count as a change.
  input.value = "";
};

const highlight = (isOn: boolean) => document.body.classList.toggle("lab-dropping", isOn);
window.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  highlight(true);
});
window.addEventListener("dragleave", () => highlight(false));
window.addEventListener("drop", (event) => {
  highlight(false);
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  // While the page asks who is here, the work behind the question may be someone else's.
  if (!isAsking()) void open([...event.dataTransfer.files]);
});

const toggle = find("#lab-watch");
let watched: FileSystemFileHandle[] | null = null;

function stopWatching(): void {
  watched = null;
  toggle.textContent = "Watch a file";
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
      const stamp = files.map((file) => [file.lastModified, file.size]).join();
      if (stamp !== seen && watched === handles) await open(files);
      seen = stamp;
      misses = 0;
    } catch (error) {
      if (++misses > MISSES_ALLOWED) {
        notify("watch", `The file is no longer watched, since it cannot be read. ${messageOf(error)}`);
        stopWatching();
      }
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

show("#lab-watch", "showOpenFilePicker" in window);
toggle.onclick = () => {
  if (watched) return stopWatching();
  showOpenFilePicker({ multiple: true }).then(watch, (error: Error) => {
    if (error.name !== "AbortError") notify("watch", `The file cannot be watched. ${error.message}`);
  });
};
