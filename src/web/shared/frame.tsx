import type { ReactNode } from "react";
import { Link } from "react-router";
import logo from "../icon.svg";
import { strings } from "./strings.ts";

interface Props {
  name?: ReactNode;
  nav?: ReactNode;
  children: ReactNode;
}

export function Frame({ name = strings.product, nav, children }: Props): ReactNode {
  return (
    <>
      <header className="top">
        <div>
          <Link className="brand" to="/">
            <img src={logo} alt="" width="26" height="26" />
            <span>{name}</span>
          </Link>
          {nav}
        </div>
      </header>
      <main>{children}</main>
    </>
  );
}
