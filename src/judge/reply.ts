const THOUGHTS = /^[\s\S]*<\/think(?:ing)?>/;
const OPEN_THOUGHT = /^<think(?:ing)?>/;
/** A fenced object at the very start, with remarks after it that hold no second one. */
const LEADING_FENCE = /^```(?:json)?\s*(\{[\s\S]*\})\s*```[^{]*$/i;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The JSON that a model gave as its reply, or undefined. An object in the middle of prose does not count: it may be
 * a draft, or a quotation of the data.
 */
export function jsonIn(reply: string): unknown {
  const whole = parsed(reply);
  if (whole !== undefined) return whole;
  const text = reply.replace(THOUGHTS, "").trim();
  if (OPEN_THOUGHT.test(text)) return undefined;
  const body = LEADING_FENCE.exec(text)?.[1] ?? text.replace(/```$/, "");
  for (const { index } of body.matchAll(/\{/g)) {
    const closing = parsed(body.slice(index));
    if (closing !== undefined) return closing;
  }
  return undefined;
}
