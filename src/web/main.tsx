import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, Route, Routes } from "react-router";
import { ClassGate } from "./learner/class-gate.tsx";
import { Home } from "./learner/home.tsx";
import { Entrance } from "./lti/entrance.tsx";
import { Connection } from "./shared/connection.tsx";
import { ErrorBoundary, NotFound } from "./shared/dead-end.tsx";
import { Loading } from "./shared/loaded.tsx";
import { queryClient } from "./shared/query-client.ts";
import { TrialBanner } from "./teacher/trial.tsx";
import "katex/dist/katex.min.css";
import "./styles/index.css";

const Setup = lazy(() => import("./teacher/setup.tsx"));
const LinkPicker = lazy(() => import("./teacher/lti/picker/picker.tsx"));
const TeacherArea = lazy(() => import("./teacher/teacher-area.tsx"));

createRoot(document.getElementById("app")!).render(
  <QueryClientProvider client={queryClient}>
    <BrowserRouter>
      <ErrorBoundary>
        <Suspense fallback={<Loading />}>
          <Entrance>
            <Routes>
              <Route path="/" element={<Home />} />
              <Route
                path="/c/:code/*"
                element={
                  <>
                    <TrialBanner />
                    <ClassGate />
                  </>
                }
              />
              <Route path="/link/:launch" element={<LinkPicker />} />
              <Route path="/setup" element={<Setup />} />
              <Route path="/teach/*" element={<TeacherArea />} />
              <Route path="*" element={<NotFound />} />
            </Routes>
          </Entrance>
        </Suspense>
      </ErrorBoundary>
      <Connection />
    </BrowserRouter>
  </QueryClientProvider>,
);
