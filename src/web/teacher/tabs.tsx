import type { ReactNode } from "react";
import { Link, Navigate, NavLink, Route, Routes, useParams } from "react-router";

export interface Tab<Props> {
  /** Its address beneath the page's own; empty for the first tab. */
  path: string;
  label: string;
  Screen: (props: Props) => ReactNode;
  /** Stands beside the label. */
  Badge?: (props: Props) => ReactNode;
}

interface TabsProps<Props> {
  label: string;
  /** The page's own address. Its route must end in `/*`. */
  base: string;
  tabs: Tab<Props>[];
  /** Given to every screen. */
  props: Props;
}

const addressOf = (base: string, { path }: { path: string }): string => (path ? `${base}/${path}` : base);

function Links<Props extends object>({ base, tabs, props }: Omit<TabsProps<Props>, "label">): ReactNode {
  return tabs.map((tab) => (
    <NavLink key={tab.path} to={addressOf(base, tab)} end={!tab.path}>
      {tab.label}
      {tab.Badge && <tab.Badge {...props} />}
    </NavLink>
  ));
}

function Screens<Props extends object>({ base, tabs, props }: Omit<TabsProps<Props>, "label">): ReactNode {
  return (
    <Routes>
      {tabs.map(({ path, Screen }) => (
        <Route key={path} path={path} element={<Screen {...props} />} />
      ))}
      <Route path="*" element={<Navigate to={base} replace />} />
    </Routes>
  );
}

/** The screens of one page, each with an address of its own. */
export function Tabs<Props extends object>({ label, ...page }: TabsProps<Props>): ReactNode {
  return (
    <>
      <nav className="tabs" aria-label={label}>
        <Links {...page} />
      </nav>
      <Screens {...page} />
    </>
  );
}

interface GroupedProps<Props> extends Omit<TabsProps<Props>, "tabs"> {
  /** By label. A group has no address: it opens on its first tab, and shows the badges of all. */
  groups: Record<string, Tab<Props>[]>;
}

/** For a page with too many screens for one row: a row of groups, and beneath it the open group's tabs. */
export function GroupedTabs<Props extends object>({ label, groups, ...page }: GroupedProps<Props>): ReactNode {
  const [here] = useParams()["*"]!.split("/");
  const open = Object.values(groups).find((tabs) => tabs.some(({ path }) => path === here)) ?? [];
  return (
    <>
      <nav aria-label={label}>
        <div className="tabs">
          {Object.entries(groups).map(([name, tabs]) => (
            <Link key={name} to={addressOf(page.base, tabs[0]!)} aria-current={tabs === open || undefined}>
              {name}
              {tabs.map(({ path, Badge }) => Badge && <Badge key={path} {...page.props} />)}
            </Link>
          ))}
        </div>
        <div className="pills">
          <Links {...page} tabs={open} />
        </div>
      </nav>
      <Screens {...page} tabs={Object.values(groups).flat()} />
    </>
  );
}
