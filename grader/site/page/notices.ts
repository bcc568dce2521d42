// Messages across the top of the page: at most one on each topic.

type Topic = "storage" | "damage" | "tab" | "request" | "watch" | "opened" | "backup";

export function withdraw(topic: Topic): void {
  document.querySelector(`[data-notice=${topic}]`)?.remove();
}

/** `choices` has a label and an action for each button. Any button also takes the message away. */
export function notify(topic: Topic, text: string, choices: Record<string, () => void> = {}): void {
  withdraw(topic);
  const buttons = Object.entries({ ...choices, Dismiss: () => {} }).map(([label, act]) =>
    makeButton(label, () => {
      withdraw(topic);
      act();
    }),
  );
  const notice = make("p.note.cluster", make("span", text), ...buttons);
  notice.dataset.notice = topic;
  find("#lab-notices").append(notice);
}
