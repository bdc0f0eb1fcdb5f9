import { type UseMutationResult, type UseQueryResult, useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Flip, Switches } from "../../../server/steering-api.ts";
import { classPath } from "../../shared/request.ts";
import { call, refreshTeacherData, useTeacherData } from "../session.ts";
import "./steering.css";

const pathOf = (code: string): string => `${classPath(code)}/steering`;

export const useSwitches = (code: string): UseQueryResult<Switches> => useTeacherData<Switches>(pathOf(code));

export const useFlip = (code: string): UseMutationResult<Switches, Error, Flip> =>
  useMutation({
    mutationFn: (flip: Flip) => call<Switches>("POST", pathOf(code), flip),
    onSettled: refreshTeacherData,
  });

interface Props {
  label: string;
  on: boolean;
  disabled: boolean;
  describedBy?: string;
  onFlip: (on: boolean) => void;
}

export function Switch({ label, on, disabled, describedBy, onFlip }: Props): ReactNode {
  return (
    <button
      className="switch"
      type="button"
      role="switch"
      aria-checked={on}
      aria-describedby={describedBy}
      disabled={disabled}
      onClick={() => onFlip(!on)}
    >
      {label}
    </button>
  );
}
