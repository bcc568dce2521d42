// The call stack. Like the rows of the board, it grows downwards.

const MOST_CALLS_SHOWN = 40;

/** @param {Call} call */
const returnedText = ({ result }) => (result ? "returned " + result : "returned");

/** @param {Call} call @param {Step} step */
function squaresOwnedBy(call, { queens }) {
  return squaresOf(queens.filter(({ owner }) => owner === call.id));
}

/** @param {Variable} variable @param {number} since a value that is newer than this step is marked */
function variableElement({ name, text, changed }, since) {
  const element = make(changed > since ? "mark.variable" : "span.variable", `${name} = ${text}`);
  if (changed > since) element.title = "Just changed";
  return element;
}

/** @param {Call} call @param {Call[]} inner the calls below it @param {View} view */
function callButton(call, inner, { step, since }) {
  const hasEnded = call === step.returned;
  const queens = squaresOwnedBy(call, step).map(squareText).join(" ");
  // Each call logs the globals that it uses. One is shown in the innermost of them.
  const below = new Set(inner.flatMap(({ variables }) => variables.map(({ name }) => name)));
  const variables = call.variables.filter(({ name }) => !name.endsWith(" (global)") || !below.has(name));
  return make(
    hasEnded ? "button.cluster.returned" : "button.cluster",
    make("span.label", call.label),
    make("span.line", call.line > 0 ? `line ${call.line >> 1}` : ""),
    make("span.queen", queens && "♛ " + queens),
    ...variables.map((variable) => variableElement(variable, hasEnded ? Infinity : since)),
    make("strong.result", hasEnded ? returnedText(call) : call.result ? "returns " + call.result : ""),
  );
}

/** @param {Player} player @param {View} view */
function drawStack(player, view) {
  const { step, innermost } = view;
  const list = find("#stack");
  const calls = step.returned && step.returned.caller?.id === innermost?.id ? [step.returned] : [];
  for (let call = innermost; call && calls.length < MOST_CALLS_SHOWN; call = call.caller) calls.unshift(call);
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren();
  if (calls[0]?.depth > 1) list.append(make("li.faint", `... ${calls[0].depth - 1} earlier calls`));
  let chosen = null;
  for (const [index, call] of calls.entries()) {
    const button = callButton(call, calls.slice(index + 1), view);
    button.ariaPressed = String(call === view.call);
    button.onclick = () => player.chooseCall(call);
    list.append(make("li", button));
    if (call === view.call) chosen = button;
  }
  if (hadFocus) (chosen ?? list).focus({ preventScroll: true });
  // The innermost calls are in view, unless that would hide the chosen one.
  list.scrollTop = chosen?.offsetTop ?? list.scrollHeight;
}
