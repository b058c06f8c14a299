/** Each route, query parameter and top-level body field that these requests used, such as "POST /users body.name". */
export function vocabularyOf(requests) {
  const wordsOf = ({ route, query, body }) => [
    route,
    ...Object.keys(query).map((name) => `${route} query.${name}`),
    ...Object.keys(body ?? {}).map((name) => `${route} body.${name}`),
  ];
  return [...new Set(requests.flatMap(wordsOf))];
}
