// Large parts of a record are deflated, and kept in base64 so that its file stays text.
import { MEGABYTE } from '../files';

/** A block of the largest board unpacks to about 2 MB. */
const MAX_UNPACKED_BYTES = 64 * MEGABYTE;
/** No slice of this size unpacks to more than 17 MB, so the limit is never passed by much. */
const SLICE_BYTES = 16 * 1024;

/** A new run does not need it, and so starts sooner. */
const fflate = (): typeof import('fflate') => require('fflate');

export function pack(text: string): string {
  const { deflateSync, strFromU8, strToU8 } = fflate();
  return btoa(strFromU8(deflateSync(strToU8(text), { level: 8 }), true));
}

export function unpack(packed: string): string {
  const { Inflate, strToU8 } = fflate();
  const bytes = strToU8(atob(packed), true);
  const decoder = new TextDecoder();
  let text = '';
  const inflate = new Inflate((chunk, isLast) => {
    text += decoder.decode(chunk, { stream: !isLast });
    if (text.length > MAX_UNPACKED_BYTES)
      throw new Error(`a part of it unpacks to over ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    inflate.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return text;
}
