/** A module has no `currentScript`, and runs once for all the tags with its address. */
export function ownScripts(): HTMLScriptElement[] {
  if (document.currentScript) return [document.currentScript as HTMLScriptElement];
  const stack = new Error().stack ?? "";
  const isOurs = ({ src, type }: HTMLScriptElement): boolean =>
    type === "module" && src !== "" && stack.includes(`${src}:`);
  return [...document.scripts].filter(isOurs);
}

/** The address of the folder that a script came from. */
export function folderOf(script: HTMLScriptElement | undefined): string {
  return (script?.src || location.href).replace(/[^/?#]*([?#].*)?$/, "");
}
