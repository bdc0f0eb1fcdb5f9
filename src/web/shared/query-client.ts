import { QueryClient } from "@tanstack/react-query";
import { mayPass, retryDelay } from "./request.ts";

/** Keep trying until the server is back. Only for requests that count once however often they are sent. */
export const persistently = {
  retry: (_failures: number, error: Error): boolean => mayPass(error),
  retryDelay,
};

// "always": a server on this machine or in this room can be reached while the browser thinks that it is offline.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { ...persistently, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});
