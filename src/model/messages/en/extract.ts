export const extract = {} as const;
