import { afterAll, vi } from "vitest";

// Test files share a process, so none may leave its clock or its stand-ins to the next.
afterAll(() => void vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs());
