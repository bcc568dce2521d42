// The call stack. Like the rows of the board, it grows downwards.

const MOST_CALLS_SHOWN = 40;

/** @param {Variable} variable @param {number} since */
function variableElement({ name, text, changed }, since) {
  const element = textElement(changed > since ? "mark" : "span", `${name} = ${text}`, "variable");
  if (changed > since) element.title = "Just changed";
  return element;
}

/**
 * @param {Call} call @param {Step} step @param {number} since a value that is newer than this step is marked
 * @param {Variable[]} variables those of its variables to show
 * @returns {HTMLElement}
 */
function callElement(call, step, since, variables) {
  const hasEnded = call === step.returned;
  const row = textElement("button", "", hasEnded ? "returned" : "");
  const queens = step.queens.filter(({ owner }) => owner === call.id).map(({ row, col }) => `(${row}, ${col})`);
  const result = hasEnded ? `returned ${call.result}`.trim() : call.result && `returns ${call.result}`;
  row.append(
    textElement("span", call.label, "label"),
    textElement("span", call.line > 0 ? `line ${call.line >> 1}` : "", "line"),
    textElement("span", queens.length > 0 ? `♛ ${queens.join(" ")}` : "", "queen"),
    ...variables.map((variable) => variableElement(variable, hasEnded ? Infinity : since)),
    textElement("strong", result, "result"),
  );
  return row;
}

/** Each call logs the globals that it uses. One is shown in the innermost of them. @param {Call} call @param {Call[]} inner */
function variablesToShow(call, inner) {
  const shownBelow = new Set(inner.flatMap(({ variables }) => variables.map(({ name }) => name)));
  return call.variables.filter(({ name }) => !name.endsWith(" (global)") || !shownBelow.has(name));
}

/**
 * @param {HTMLElement} list @param {(call: Call) => void} onChoose
 * @returns {(step: Step, view: View) => void}
 */
function createStack(list, onChoose) {
  return (step, { innermost, call: chosen, since }) => {
    const calls = step.returned && step.returned.caller?.id === innermost?.id ? [step.returned] : [];
    for (let call = innermost; call && calls.length < MOST_CALLS_SHOWN; call = call.caller) calls.unshift(call);
    const hadFocus = list.contains(document.activeElement);
    const notShown = (calls.at(0)?.depth ?? 1) - 1;
    list.replaceChildren(...(notShown > 0 ? [textElement("li", `... ${notShown} earlier calls`, "faint")] : []));
    let chosenRow = null;
    for (const [depth, call] of calls.entries()) {
      const row = callElement(call, step, since, variablesToShow(call, calls.slice(depth + 1)));
      row.setAttribute("aria-pressed", String(call === chosen));
      row.addEventListener("click", () => onChoose(call));
      list.appendChild(document.createElement("li")).append(row);
      if (call === chosen) chosenRow = row;
    }
    if (hadFocus) (chosenRow ?? list).focus({ preventScroll: true });
    // The innermost calls are in view, unless that would hide the chosen one.
    list.scrollTop = Math.min(list.scrollHeight, chosenRow?.offsetTop ?? Infinity);
  };
}
