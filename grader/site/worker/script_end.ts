/** The last line of the page's script. A copy without it was cut short. */
export const SCRIPT_END = "// The end of the script.";
