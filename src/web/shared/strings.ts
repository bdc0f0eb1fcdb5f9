import { createContext, use } from "react";
import { en, type Strings } from "../languages/en.ts";

export type { Strings };

/** English is for teachers' screens, and for whatever shows before the class is known. */
export const ScreenStrings = createContext(en);

export const useStrings = (): Strings => use(ScreenStrings);
