import type { Domain } from "../inference/domain.ts";
import { getOrCreate } from "../teaching/collections.ts";
import { assess } from "../teaching/diagnosis/assess.ts";
import type { Assessment, Inquiry } from "../teaching/diagnosis/policy.ts";

const MOST_DOMAINS = 20;
/** Each inquiry brings a new copy of its domain, but what is compiled from a domain is kept by its identity. */
const domains = new Map<string, Domain>();

export default function work(inquiry: Inquiry): Assessment {
  if (domains.size > MOST_DOMAINS) domains.clear();
  const domain = getOrCreate(domains, JSON.stringify(inquiry.domain), () => inquiry.domain);
  return assess({ ...inquiry, domain });
}
