// Generated scenario files. JSON is YAML too, but block style is what people write, and it parses more slowly.
import { stringify } from "yaml";

const ANA = { user_id: "ana" };

export const factText = (index: number): string => `Parcel p${index} is waiting in locker l${index}x.`;
export const factAnswer = (index: number): string => `locker l${index}x`;

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
const scenario = (name: string, steps: object[]): string =>
  stringify({ name, steps }, { aliasDuplicateObjects: false });

const write = (index: number) => ({ write: { key: `k${index}`, content: factText(index), metadata: ANA } });
const search = (index: number, check: object, filters = ANA) => ({
  assert_search: { query: `p${index}`, filters, ...check },
});
const finds = (index: number) => search(index, { expected_contains: factAnswer(index) });

/** Of every ten checks seven find their fact, one fails and is diagnosed, and two look for a leak or a deleted fact. */
function mixedChecks(count: number): object[] {
  return times(count, (index) => {
    const fact = index % 10;
    if (fact === 0) return search(0, { expected_not_contains: factAnswer(0) });
    if (fact === 1) return search(1, { expected_not_contains: factAnswer(1) }, { user_id: "bo" });
    if (fact === 2) return search(2, { expected_contains: "the loading dock" });
    // Its owner's finding the fact is what gives the search for a leak its meaning.
    return finds(fact === 3 ? 1 : fact);
  });
}

const DELETE_FIRST = { delete: { key: "k0" } };

export interface Workload {
  yaml: string;
  checks: number;
}

/** Each check searches for one of `facts` facts and expects a part of its text. */
export const substringChecks = (checks: number, facts: number): Workload => ({
  yaml: scenario("substrings", [...times(facts, write), ...times(checks, (index) => finds(index % facts))]),
  checks,
});

export const manyScenarios = (count: number): Workload => ({
  yaml: times(count, (index) => scenario(`s${index}`, [...times(4, write), DELETE_FIRST, ...mixedChecks(4)])).join(
    "---\n",
  ),
  checks: count * 4,
});

export const manyChecks = (checks: number): Workload => ({
  yaml: scenario("checks", [...times(10, write), DELETE_FIRST, ...mixedChecks(checks)]),
  checks,
});

/** One user's store fills up, is searched and listed, and is then forgotten. */
export const manyMemories = (count: number): Workload => ({
  yaml: scenario("memories", [
    ...times(10, write),
    { filler: { ...ANA, count } },
    DELETE_FIRST,
    ...mixedChecks(20),
    { assert_list: { filters: ANA, min_results: count } },
    { reset: ANA },
    { assert_list: { filters: ANA, max_results: 0 } },
  ]),
  checks: 22,
});
