// prettier-ignore
export const HUES = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink', 'brown', 'grey', 'white'] as const;
export type Hue = (typeof HUES)[number];
