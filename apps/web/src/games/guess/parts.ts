export const parts = { summary: (): string[] => [] };
