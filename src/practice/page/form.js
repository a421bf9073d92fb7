// A dialog that asks for one piece of text.

import { find, make, wordsOf } from "./dom.js";
import { say } from "./words.js";

/** Discord's limit for a form's box. */
const MOST_CHARS = 4000;

/**
 * Stays open, with what was typed, until `submit` succeeds.
 * @param {{ title: string, label: string, placeholder: string }} wording
 * @param {"input" | "textarea"} tag
 * @param {(text: string) => Promise<unknown>} submit
 */
export function openForm({ title, label, placeholder }, tag, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#form"));
  const form = find("form", dialog);
  const trouble = find(".trouble", dialog);
  const field = make(tag, { id: "form-field", placeholder, required: true, autocomplete: "off" });
  find("h2", dialog).textContent = title;
  find("label", dialog).textContent = label;
  find(".field", dialog).replaceChildren(field);
  trouble.textContent = "";

  form.onreset = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      if (field.value.length > MOST_CHARS) throw new Error(say("page-form-too-long", { most: MOST_CHARS }));
      await submit(field.value);
      dialog.close();
    } catch (error) {
      trouble.textContent = wordsOf(error);
    }
  };
  dialog.showModal();
}
