// What this browser keeps: the seat's token and the guest's preferences.

const DEFAULTS = {
  token: "",
  seen: "",
  language: navigator.language,
  verbosity: "normal",
  headphones: false,
  private_only: false,
  speak: false,
  chime: true,
  keys: true,
};

function stored() {
  try {
    const found = Object.entries(JSON.parse(localStorage.getItem("earshot")) ?? {});
    return Object.fromEntries(found.filter(([key, value]) => typeof value === typeof DEFAULTS[key]));
  } catch {
    return {}; // private browsing may refuse, and the seat then lasts as long as the tab
  }
}

export const memory = { ...DEFAULTS, ...stored() };

export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem("earshot", JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // as above
  }
}

export function recallToken() {
  memory.token = stored().token ?? memory.token; // another tab may have joined since
}
