export * from "../insights/views.ts";
