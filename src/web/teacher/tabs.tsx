import type { ReactNode } from "react";
import { Navigate, NavLink, Route, Routes } from "react-router";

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

/** The screens of one page, each with an address of its own. */
export function Tabs<Props extends object>({ label, base, tabs, props }: TabsProps<Props>): ReactNode {
  return (
    <>
      <nav className="tabs" aria-label={label}>
        {tabs.map(({ path, label, Badge }) => (
          <NavLink key={path} to={path ? `${base}/${path}` : base} end={!path}>
            {label}
            {Badge && <Badge {...props} />}
          </NavLink>
        ))}
      </nav>
      <Routes>
        {tabs.map(({ path, Screen }) => (
          <Route key={path} path={path} element={<Screen {...props} />} />
        ))}
        <Route path="*" element={<Navigate to={base} replace />} />
      </Routes>
    </>
  );
}
