// What could come next in a slash command that is being typed. typing.rs reads the finished line.

import { say } from "./words.js";

/**
 * @import { Command, Option } from "./api.js"
 * @typedef {{ label: string, about: string, line: string }} Offer Taking it makes `line` the text.
 * @typedef {{ caption: string, offers: Offer[] }} Completion
 * @typedef {(option: Option, typed: string) => Promise<string[]>} ValuesOf
 */

/**
 * @param {string} line
 * @param {Command[]} commands
 * @returns {Command | undefined}
 */
export function commandIn(line, commands) {
  const words = `${line.trim().toLowerCase().replace(/\s+/gu, " ")} `;
  return commands.find(({ name }) => words.startsWith(`/${name} `));
}

/**
 * @param {string} line
 * @param {Command[]} commands
 * @param {ValuesOf} valuesOf
 * @returns {Promise<Completion>}
 */
export async function complete(line, commands, valuesOf) {
  if (!line.startsWith("/")) return { caption: "", offers: [] };
  const command = commandIn(line, commands);
  if (!command || line.length <= command.name.length + 1) {
    const typed = line.slice(1).toLowerCase();
    const offers = commands
      .filter(({ name }) => ` ${name}`.includes(` ${typed}`))
      .map(({ name, about }) => ({ label: `/${name}`, about, line: `/${name} ` }));
    return { caption: offers.length > 0 ? say("page-commands") : "", offers };
  }

  const word = /\S*$/u.exec(line)?.[0] ?? "";
  const before = line.slice(0, line.length - word.length);
  /** @type {(option: Option, prefix: string) => Promise<Offer[]>} */
  const valueOffers = async (option, prefix) => {
    const typed = word.slice(prefix.length).toLowerCase();
    const values = (await valuesOf(option, typed)).filter((value) => value.toLowerCase().includes(typed));
    return values.map((value) => ({ label: value, about: "", line: `${before}${prefix}${value} ` }));
  };
  const named = command.options.find(({ name }) => word.startsWith(`${name}:`));
  if (named) return { caption: `${named.name}: ${describe(named)}`, offers: await valueOffers(named, `${named.name}:`) };

  const offers = command.options
    .filter(({ name, kind }) => kind !== "file" && name.startsWith(word) && !before.includes(` ${name}:`))
    .map((option) => ({ label: `${option.name}:`, about: describe(option), line: `${before}${option.name}:` }));
  // The first option needs no name.
  const [first] = command.options;
  if (first && word !== "" && before.trim() === `/${command.name}`) offers.push(...(await valueOffers(first, "")));
  const caption = needsFile(command) ? "page-command-with-file" : "page-command";
  return { caption: say(caption, { name: command.name, about: command.about }), offers };
}

/**
 * @param {Command | undefined} command
 * @returns {boolean}
 */
export function needsFile(command) {
  return command?.options.some(({ kind }) => kind === "file") ?? false;
}

/**
 * @param {Option} option
 * @returns {string}
 */
function describe({ about, range, isRequired }) {
  const ranged = range ? say("page-option-range", { about, least: range[0], most: range[1] }) : about;
  return isRequired ? say("page-option-needed", { about: ranged }) : ranged;
}
