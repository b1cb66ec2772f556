// Reads for a job by a plan made for the character's kind, which is not known until something has been read.
import { readAs } from "./fields.js";
import { requestFor } from "./plan.js";
import { RULES } from "./rules.js";

export const KIND = "character_kind";
const lastKinds = new Map();

// `planFor` takes a kind, and `extend` may add to the request. Calls back with the plan and the snapshot.
export function readPlanned(host, planFor, rowId, extend, then) {
  const field = RULES.hasKinds && RULES.attributes[KIND];
  const kind = field ? lastKinds.get(host.characterId()) || field.default : undefined;
  const plan = planFor(kind);
  const request = requestFor(plan, rowId, ["rp_build"].concat(field ? KIND : []));
  if (extend) extend(request);
  host.read(request, (snapshot) => {
    const found = field ? readAs(field, snapshot.attributes.get(KIND)) || field.default : undefined;
    if (found === kind) return then(plan, snapshot);
    lastKinds.set(host.characterId(), found);
    return readPlanned(host, planFor, rowId, extend, then);
  });
}
