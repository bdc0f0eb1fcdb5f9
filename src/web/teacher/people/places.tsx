import { type ReactNode, useState } from "react";
import type { Roster } from "../../../server/people-api.ts";
import { Field, Select } from "../../shared/form.tsx";
import { matches } from "../../shared/search.ts";
import { Pager, spanOf, within } from "../insights/pager.tsx";
import { counted } from "../strings.ts";
import { PersonLabel } from "./person.tsx";
import { factsOf, PlaceActions } from "./place-actions.tsx";

const PAGE = 50;

export function Places({ path, roster }: { path: string; roster: Roster }): ReactNode {
  const [search, setSearch] = useState("");
  const [wanted, setWanted] = useState("");
  const [managed, setManaged] = useState<string>();
  const [start, setStart] = useState(0);
  // A section goes when its last learner does.
  const section = roster.sections.includes(wanted) ? wanted : "";
  const shown = roster.learners.filter(
    (place) => matches([place.name, ...factsOf(place)].join(" "), search) && (!section || place.section === section),
  );
  const span = spanOf(start, PAGE, shown.length);
  if (roster.learners.length === 0) return <p className="card muted">Nobody is here yet.</p>;
  return (
    <section className="card compact stack">
      <h2>Learners</h2>
      <div className="fields">
        <Field
          label="Find a learner"
          type="search"
          value={search}
          onChange={({ target }) => {
            setSearch(target.value);
            setStart(0);
          }}
        />
        {roster.sections.length > 0 && (
          <Select
            label="Show"
            value={section}
            onChange={({ target }) => {
              setWanted(target.value);
              setStart(0);
            }}
          >
            <option value="">All sections</option>
            {roster.sections.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </div>
      <ul className="plain ruled people">
        {within(shown, span).map((place) => (
          <li key={place.id}>
            <PersonLabel
              name={place.name}
              badge={place.left ? "Left the LMS’s course" : place.awaited && "Not in yet"}
              facts={factsOf(place)}
            />
            {roster.role !== "assistant" && (
              <button
                className="button"
                type="button"
                aria-expanded={managed === place.id}
                onClick={() => setManaged(managed === place.id ? undefined : place.id)}
              >
                Manage <span className="unseen">{place.name}</span>
              </button>
            )}
            {managed === place.id && <PlaceActions path={path} place={place} roster={roster} />}
          </li>
        ))}
      </ul>
      {shown.length > PAGE ? (
        <Pager of="Learners" span={span} onMove={setStart} />
      ) : (
        <p className="small" role="status">
          Showing {counted({ count: shown.length, of: roster.learners.length })}
        </p>
      )}
    </section>
  );
}
