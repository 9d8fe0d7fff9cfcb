/** Makes a link save a text, as it stands at the moment of the click, as a file of this name. */
export function saveOnClick(link: HTMLAnchorElement, name: string, text: () => string): void {
  link.download = name;
  link.addEventListener("click", () => {
    // A browser may add .txt to a name that does not suit the type.
    const type = name.endsWith(".py") ? "text/x-python" : "text/plain";
    link.href = `data:${type};charset=utf-8,${encodeURIComponent(text())}`;
  });
}
