/** Gives {name: {text, version}} for those that exist, all from one build. `place` is "built" or "finished". */
export async function fetchFiles(place, names) {
  const response = await fetch(`${place}.json?${new URLSearchParams(names.map((name) => ["name", name]))}`);
  return response.json();
}
