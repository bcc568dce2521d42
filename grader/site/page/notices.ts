// Messages across the top of the page: at most one on each topic.
import { button, find, make } from "./dom";

type Topic = "storage" | "damage" | "tab" | "request" | "watch" | "opened" | "backup";

export function withdraw(topic: Topic): void {
  document.querySelector(`[data-notice=${topic}]`)?.remove();
}

/** `choices` has a label and an action for each button. Any button also takes the message away. */
export function notify(topic: Topic, text: string, choices: Record<string, () => void> = {}): void {
  withdraw(topic);
  const buttons = Object.entries({ ...choices, Dismiss: () => {} }).map(([label, act]) =>
    button(label, () => {
      withdraw(topic);
      act();
    }),
  );
  const notice = make("p", make("span", text), ...buttons);
  notice.dataset.notice = topic;
  find("#lab-notices").append(notice);
}
