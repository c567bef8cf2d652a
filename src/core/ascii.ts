/** A grid's symbols are kept as bytes, and stored as text. */
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const asciiBytes = (text: string): Uint8Array => encoder.encode(text);
export const asciiText = (bytes: Uint8Array): string => decoder.decode(bytes);
