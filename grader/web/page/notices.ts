// Messages across the top of the page: at most one on each topic.
import { button, find, make } from "./dom";

type Topic = "storage" | "damage" | "tab" | "request" | "watch";

export function withdraw(topic: Topic): void {
  document.querySelector(`[data-notice=${topic}]`)?.remove();
}

export function notify(topic: Topic, text: string): void {
  withdraw(topic);
  const notice = make(
    "p",
    "",
    make("span", "", text),
    button("Dismiss", () => withdraw(topic)),
  );
  notice.dataset.notice = topic;
  find("#lab-notices").append(notice);
}
