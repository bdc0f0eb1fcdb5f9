import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { ImportState } from "../../../server/editing-api.ts";
import { Form, Select } from "../../shared/form.tsx";
import { Failure } from "../../shared/notice.tsx";
import { queryClient } from "../../shared/query-client.ts";
import { call } from "../session.ts";

const ENCODINGS = {
  "utf-8": "Unicode",
  "utf-16le": "Unicode",
  "windows-1252": "Western European",
  macintosh: "Western European",
  "windows-1250": "Central European",
  "iso-8859-2": "Central European",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

export function Reread({ state: { id, encoding } }: { state: ImportState }): ReactNode {
  const reread = useMutation({
    mutationFn: ({ encoding }: { encoding: string }) =>
      call<ImportState>("PUT", `/imports/${id}`, { encoding: encoding || undefined }),
    onSuccess: (state) => queryClient.setQueryData(["import", id], state),
  });
  return (
    <Form onSubmit={reread.mutate} busy={reread.isPending}>
      <div className="fields">
        <Select label="Encoding, if the letters look wrong" name="encoding" defaultValue={encoding}>
          <option value="">Automatic</option>
          {Object.entries(ENCODINGS).map(([name, script]) => (
            <option key={name} value={name}>
              {script} ({name})
            </option>
          ))}
        </Select>
        <button className="button" type="submit">
          Read it again
        </button>
      </div>
      <Failure error={reread.error} />
    </Form>
  );
}
