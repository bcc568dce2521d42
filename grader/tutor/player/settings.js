// The speed and the open panels stay as they were left, in every replay that this browser shows.

const SETTINGS_KEY = "nqlab/player/";

/** For a browser that refuses to store them. @type {Map<string, string>} */
const settingsOfThisVisit = new Map();

/** @param {string} name */
function storedSetting(name) {
  try {
    return localStorage.getItem(SETTINGS_KEY + name) ?? settingsOfThisVisit.get(name);
  } catch {
    return settingsOfThisVisit.get(name);
  }
}

/** @param {string} name @param {string} value */
function storeSetting(name, value) {
  try {
    localStorage.setItem(SETTINGS_KEY + name, value);
  } catch {
    settingsOfThisVisit.set(name, value);
  }
}

/** @param {HTMLElement} root @param {HTMLSelectElement} speed */
function rememberSettings(root, speed) {
  const stored = storedSetting("speed");
  if ([...speed.options].some(({ value }) => value === stored)) speed.value = stored ?? "";
  speed.addEventListener("change", () => storeSetting("speed", speed.value));
  for (const panel of root.querySelectorAll("details")) {
    panel.open = (storedSetting(panel.id) ?? String(panel.open)) === "true";
    // The click comes before the panel turns. Its toggle event would also come for the line above.
    panel.firstElementChild?.addEventListener("click", () => storeSetting(panel.id, String(!panel.open)));
  }
}
