// The speed and the open panels stay as they were left, in every replay that this browser shows.

const SETTINGS_KEY = "nqlab/player/";

/** For a browser that refuses to store them. @type {Record<string, string | undefined>} */
const settingsOfThisVisit = {};

/** @param {string} name */
function storedSetting(name) {
  try {
    return settingsOfThisVisit[name] ?? localStorage.getItem(SETTINGS_KEY + name);
  } catch {
    return null; // it has stored none
  }
}

/** @param {string} name @param {string} value */
function storeSetting(name, value) {
  settingsOfThisVisit[name] = value;
  try {
    localStorage.setItem(SETTINGS_KEY + name, value);
  } catch {
    // It then lasts for this visit only.
  }
}

/** @param {HTMLElement} root */
function rememberSettings(root) {
  const speed = findField("#speed");
  speed.value = storedSetting("speed") ?? "";
  speed.value ||= "auto"; // it is blank unless that was one of the options
  speed.onchange = () => storeSetting("speed", speed.value);
  for (const panel of root.querySelectorAll("details")) {
    panel.open = (storedSetting(panel.id) ?? String(panel.open)) === "true";
    // The toggle event would also come for the line above. The click comes before the panel turns.
    panel.children[0].addEventListener("click", () => storeSetting(panel.id, String(!panel.open)));
  }
}
