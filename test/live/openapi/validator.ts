/** Ajv refuses a `nullable` that has no `type` beside it, which the description has in places. */
function forAjv(schema) {
  return JSON.parse(JSON.stringify(schema), (_, node) => {
    if (node?.nullable !== true || node.type) return node;
    const { nullable, ...rest } = node;
    return { anyOf: [rest, { type: "null" }] };
  });
}

/** Gives a function from a request that the stand-in recorded to `{ operation, problems }`. */
export function createValidator({ description, Ajv, addFormats }) {
  // Parameters arrive as text, whereas a body must have the right types as it is.
  const [forBody, forParameters] = [false, true].map((coerceTypes) =>
    addFormats(new Ajv({ strict: false, allErrors: true, logger: false, coerceTypes })),
  );
  const inline = (node) =>
    JSON.parse(JSON.stringify(node), (_, value) =>
      value?.$ref
        ? inline(
            value.$ref
              .split("/")
              .slice(1)
              .reduce((parent, key) => parent[key], description),
          )
        : value,
    );
  const templates = Object.keys(description.paths)
    .map((template) => ({
      template,
      names: [...template.matchAll(/\{(.+?)\}/g)].map(([, name]) => name),
      pattern: new RegExp(`^${template.replace(/\{.+?\}/g, "([^/]+)")}$`),
    }))
    // A literal segment wins over a parameter, as in /issues/comments against /issues/{issue_number}.
    .sort((a, b) => a.names.length - b.names.length);

  function check(ajv, where, schema, value) {
    const validate = ajv.compile(forAjv(schema));
    return validate(value) ? [] : validate.errors.map((error) => `${where}${error.instancePath} ${error.message}`);
  }

  function parameterProblems(operation, place, values) {
    const parameters = inline(operation.parameters ?? []).filter((parameter) => parameter.in === place);
    const schema = {
      type: "object",
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    };
    return check(forParameters, place, schema, { ...values });
  }

  function bodyProblems(operation, body = {}) {
    const schema = inline(operation.requestBody?.content["application/json"].schema ?? {});
    // GitHub ignores a field that it does not know, which would hide a misspelt one.
    const unknown = Object.keys(body).filter((key) => !(key in (schema.properties ?? {})));
    return [...check(forBody, "body", schema, body), ...unknown.map((key) => `body/${key} is not described`)];
  }

  return ({ method, path, query, body }) => {
    const operationOf = ({ template }) => description.paths[template][method.toLowerCase()];
    const route = templates.find((candidate) => candidate.pattern.test(path) && operationOf(candidate));
    if (!route) return { problems: ["there is no such operation"] };
    const operation = operationOf(route);
    const values = route.pattern.exec(path).slice(1).map(decodeURIComponent);
    const problems = [
      ...(operation.deprecated ? ["the operation is deprecated"] : []),
      ...parameterProblems(operation, "path", Object.fromEntries(route.names.map((name, i) => [name, values[i]]))),
      ...parameterProblems(operation, "query", query),
      ...bodyProblems(operation, body),
    ];
    return { operation: operation.operationId, problems };
  };
}
