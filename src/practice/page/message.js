// One message, with its controls.

import { make } from "./dom.js";
import { markdown } from "./markdown.js";
import { avatar } from "./seats.js";
import { say } from "./words.js";

/**
 * @import { Menu, Message } from "./api.js"
 * @import { NameOf } from "./markdown.js"
 * @typedef {(id: string, value?: string) => void} Press
 */

/**
 * @param {Message} message
 * @param {NameOf} nameOf
 * @param {Press} press
 * @returns {HTMLElement}
 */
export function render(message, nameOf, press) {
  const { author, text, picture, file, mark } = message;
  const name = author === null ? "Parlour" : nameOf(author);
  const byline = make("header", {}, make("bdi", {}, name));
  const words = author === null ? markdown(text, nameOf) : [make("p", { dir: "auto" }, text)];
  const body = make("div", { className: "body" }, ...words);

  if (author === null) byline.append(make("span", { className: "tag" }, say("page-bot-tag")));
  if (message.isAside) byline.append(make("span", { className: "aside-note" }, say("page-only-you")));
  if (message.hasCountdown) body.append(make("span", { className: "countdown", ariaHidden: "true", hidden: true }));
  // A still picture is the board, which has a place of its own.
  if (picture?.isAnimated) body.append(make("img", { className: "picture", loading: "lazy", src: picture.url, alt: picture.alt }));
  if (file) body.append(make("a", { className: "button plain file", href: file.url, download: file.name }, `📄 ${file.name}`));
  if (mark) words.at(-1)?.append(make("span", { className: "mark", role: "img", ariaLabel: mark.meaning }, mark.emoji));
  for (const row of message.rows) {
    const controls =
      "menu" in row
        ? [menu(row.menu, press)]
        : row.buttons.map(({ id, label, tone }) => control(id, button(label, `button ${tone}`, () => press(id))));
    body.append(make("div", { className: "row" }, ...controls));
  }

  const face = author === null ? make("img", { className: "avatar", src: "/icon.svg", alt: "" }) : avatar(author, name);
  const article = make("article", { className: "message", tabIndex: -1 }, face, byline, body);
  article.classList.toggle("pings", message.pingsMe);
  article.classList.toggle("aside", message.isAside);
  article.classList.toggle("card", message.isCard);
  article.dataset["voice"] = `${author} ${message.isAside}`;
  return article;
}

/**
 * Names an element for the log, which marks it live or dead.
 * @param {string} id
 * @param {HTMLElement} element
 * @returns {HTMLElement}
 */
function control(id, element) {
  element.dataset["control"] = id;
  return element;
}

/**
 * @param {string} label
 * @param {string} className
 * @param {() => void} onclick
 * @returns {HTMLElement}
 */
function button(label, className, onclick) {
  return make("button", { type: "button", className, onclick }, label);
}

/**
 * Not a `select`, which would make a choice at each press of an arrow key.
 * @param {Menu} menu
 * @param {Press} press
 * @returns {HTMLElement}
 */
function menu({ id, placeholder, choices }, press) {
  const summary = control(id, make("summary", {}, placeholder));
  const details = make("details", { className: "menu" }, summary);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  for (const { label, value } of choices) {
    details.append(
      button(label, "choice", () => {
        close();
        press(id, value);
      }),
    );
  }
  details.onkeydown = (event) => {
    if (event.key === "Escape") close();
  };
  return details;
}
