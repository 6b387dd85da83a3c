// Taking a text file that is dropped on the page or chosen.

import { byId } from "./dom.js";

/** Past this, the browser takes seconds to show the words. */
const FILE_LIMIT = 1 << 20;

/** @type {Record<string, string>} */
const ENCODING_OF_MARK = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** @param {File} file */
async function readText(file) {
  if (file.size > FILE_LIMIT) throw new Error(`${file.name} is over 1 MiB. Give it to wsd-query tag, or open a part.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(ENCODING_OF_MARK[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
  if (/[\0\ufffd]/.test(text)) throw new Error(`${file.name} is not plain text. Save it as text in UTF-8.`);
  return text;
}

/**
 * @param {(text: string) => void} take
 * @param {(problem: string) => void} refuse
 */
export function acceptTextFiles(take, refuse) {
  const chooser = byId("file", HTMLInputElement);
  /** @type {(files: FileList | null | undefined) => void} */
  const open = (files) => {
    if (files && files.length > 1) refuse("Open one file at a time.");
    else if (files?.length) readText(files[0]).then(take, (failure) => refuse(failure.message));
  };
  byId("open-file", HTMLElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    open(chooser.files);
    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  };
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (name === "drop") open(event.dataTransfer.files);
    });
  }
}
