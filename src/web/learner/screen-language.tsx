import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useMatch } from "react-router";
import { en } from "../languages/en.ts";
import { languageFor, loadStrings } from "../languages/load.ts";
import { ScreenStrings } from "../shared/strings.ts";
import { classQuery } from "./calls.ts";

/** A class speaks its course's screen language, the way in speaks the browser's, and the rest is English. */
export function ScreenLanguage({ children }: { children: ReactNode }): ReactNode {
  const code = useMatch("/c/:code/*")?.params.code;
  const atHome = useMatch("/");
  const { data: info } = useQuery({ ...classQuery(code ?? ""), enabled: Boolean(code) });
  const wanted = languageFor(info ? [info.course.screens] : code || atHome ? navigator.languages : []);
  const { data: strings, isLoading } = useQuery({
    queryKey: ["strings", wanted],
    queryFn: () => loadStrings(wanted),
    initialData: wanted === "en" ? en : undefined,
    staleTime: Number.POSITIVE_INFINITY,
    // A browser remembers a failed import, so the lesson goes on in English until a reload.
    retry: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const spoken = strings ? wanted : "en";
  useEffect(() => {
    document.documentElement.lang = spoken;
  }, [spoken]);
  return isLoading ? null : <ScreenStrings value={strings ?? en}>{children}</ScreenStrings>;
}
