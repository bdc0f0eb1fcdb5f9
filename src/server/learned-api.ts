export * from "../insights/learned/views.ts";
