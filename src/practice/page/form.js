// A dialog that asks for one piece of text, or for a yes.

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
  const field = make(tag, { id: "form-field", placeholder, required: true, autocomplete: "off" });
  openDialog({ title, label, action: say("page-form-submit") }, [field], () => {
    if (field.value.length > MOST_CHARS) throw new Error(say("page-form-too-long", { most: MOST_CHARS }));
    return submit(field.value);
  });
}

/**
 * Stays open until `submit` succeeds.
 * @param {{ title: string, label: string, action: string }} wording
 * @param {HTMLElement[]} fields
 * @param {() => Promise<unknown>} submit
 */
export function openDialog({ title, label, action }, fields, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#form"));
  const form = find("form", dialog);
  const trouble = find(".trouble", dialog);
  find("h2", dialog).textContent = title;
  find("label", dialog).textContent = label;
  find("[type=submit]", dialog).textContent = action;
  find(".field", dialog).replaceChildren(...fields);
  trouble.textContent = "";

  form.onreset = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit();
      dialog.close();
    } catch (error) {
      trouble.textContent = wordsOf(error);
    }
  };
  dialog.showModal();
}
