// What a runner reads from a step: workflow commands in its output, and the GITHUB_OUTPUT file.

const KNOWN_COMMANDS = new Set([
  ...["error", "warning", "notice", "debug", "group", "endgroup", "echo", "stop-commands", "add-mask"],
  ...["set-output", "save-state", "set-env", "add-path", "add-matcher", "remove-matcher"],
]);
const ESCAPES = { "%0D": "\r", "%0A": "\n", "%25": "%", "%3A": ":", "%2C": "," };
const decode = (text, pattern) => text.replace(pattern, (code) => ESCAPES[code]);

/** `::name::` counts after leading whitespace, and the older `##[name]` anywhere in a line. */
function parseLine(line, isCommand) {
  const forms = [
    { match: /^\s*::([^\s:]+)(?: (.*?))?::(.*)$/s.exec(line), separator: "," },
    { match: /##\[([^\s\]]+)(?: ([^\]]*))?\](.*)$/s.exec(line), separator: ";" },
  ];
  const form = forms.find(({ match }) => match && isCommand(match[1]));
  if (!form) return undefined;
  const [, name, list = "", message] = form.match;
  const pairs = list.split(form.separator).flatMap((pair) => {
    const [, key, value] = /^\s*([^=]+)=(.*)$/s.exec(pair) ?? [];
    return key ? [[key, decode(value, /%(0D|0A|25|3A|2C)/g)]] : [];
  });
  return { name: name.toLowerCase(), properties: Object.fromEntries(pairs), message: decode(message, /%(0D|0A|25)/g) };
}

/** The commands that a runner would carry out, as `{ name, properties, message }`. */
export function parseCommands(log) {
  const commands = [];
  let resumeToken = null;
  for (const line of log.split(/\r\n|\r|\n/)) {
    if (resumeToken !== null) {
      if (parseLine(line, (name) => name === resumeToken)) resumeToken = null;
      continue;
    }
    const command = parseLine(line, (name) => KNOWN_COMMANDS.has(name.toLowerCase()));
    if (command?.name === "stop-commands") resumeToken = command.message;
    if (command) commands.push(command);
  }
  return commands;
}

/** The annotations that a runner keeps: ten of each level, cut at 4,096 characters. */
export function keptAnnotations(commands) {
  const room = { error: 10, warning: 10, notice: 10 };
  return commands
    .filter(({ name }) => name in room && room[name]-- > 0)
    .map(({ name, properties, message }) => ({ level: name, ...properties, message: message.slice(0, 4096) }));
}

/** Reads `name=value` lines and `name<<DELIMITER` blocks. */
export function parseOutputs(text) {
  const outputs = {};
  const lines = text.split(/\r?\n/);
  for (let index = 0; index < lines.length; index++) {
    if (lines[index] === "") continue;
    const [, name, operator, rest] = /^(.+?)(=|<<)(.*)$/s.exec(lines[index]) ?? [];
    const end = operator === "<<" ? lines.indexOf(rest, index + 1) : index;
    if (!name || end < 0) throw new Error(`GITHUB_OUTPUT is malformed at: ${lines[index]}`);
    outputs[name] = operator === "<<" ? lines.slice(index + 1, end).join("\n") : rest;
    index = end;
  }
  return outputs;
}
