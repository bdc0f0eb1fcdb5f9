import type { ReactNode } from "react";
import { Link } from "react-router";
import logo from "../icon.svg";
import { useStrings } from "./strings.ts";

interface Props {
  name?: ReactNode;
  nav?: ReactNode;
  children: ReactNode;
}

export function Frame({ name, nav, children }: Props): ReactNode {
  const { product } = useStrings();
  return (
    <>
      <header className="top">
        <div>
          <Link className="brand" to="/">
            <img src={logo} alt="" width="26" height="26" />
            <span>{name ?? product}</span>
          </Link>
          {nav}
        </div>
      </header>
      <main>{children}</main>
    </>
  );
}
