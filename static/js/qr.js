// A QR code, for a link that one phone shows to another with no computer. It holds bytes, at the lowest level of error
// correction and under one fixed mask, which is ample from one screen to another.

// By version, from 1: the bytes that correct each block, and how many blocks there are.
const CORRECTING = [7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28];
const BLOCKS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9];
// Level L and mask 2, with their check bits.
const FORMAT = 0b111110110101010;

/** @type {(count: number) => number[]} */
const upTo = (count) => [...Array(count).keys()];

/** @type {(value: number, count: number) => string} */
const bits = (value, count) => value.toString(2).padStart(count, "0");

/**
 * In the field of bytes that the error correction uses.
 * @type {(a: number, b: number) => number}
 */
const times = (a, b) => (b ? (b & 1 ? a : 0) ^ times((a << 1) ^ (a & 0x80 ? 0x11d : 0), b >> 1) : 0);

/** @type {(block: number[], count: number) => number[]} */
function correction(block, count) {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = times(root, 2)) {
    divisor = [...divisor, 0].map((term, index) => term ^ times(divisor[index - 1] ?? 0, root));
  }
  let rest = upTo(count).fill(0);
  for (const byte of block) {
    rest = rest.map((_, index) => (rest[index + 1] ?? 0) ^ times(divisor[index + 1], byte ^ rest[0]));
  }
  return rest;
}

/**
 * The squares that a reader finds its way by. The others are null.
 * @param {number} version
 */
function landmarks(version) {
  const size = 17 + 4 * version;
  /** @type {(boolean | null)[][]} */
  const rows = upTo(size).map((y) => upTo(size).map((x) => (x === 6 || y === 6 ? (x + y) % 2 === 0 : null)));
  /** @type {(x: number, y: number, reach: number, dark: number[]) => void} */
  function rings(x, y, reach, dark) {
    for (const row of upTo(size).filter((each) => Math.abs(each - y) <= reach)) {
      for (const column of upTo(size).filter((each) => Math.abs(each - x) <= reach)) {
        rows[row][column] = dark.includes(Math.max(Math.abs(row - y), Math.abs(column - x)));
      }
    }
  }
  const gaps = Math.floor(version / 7) + 1;
  const step = 2 * Math.ceil((size - 13) / gaps / 2);
  const centres = [6, ...upTo(gaps).map((index) => size - 7 - index * step)];
  for (const x of centres) {
    for (const y of centres) {
      const inACorner = Math.min(x, y) === 6 && [6, size - 7].includes(Math.max(x, y));
      if (version > 1 && !inACorner) rings(x, y, 2, [0, 2]);
    }
  }
  rings(3, 3, 4, [0, 1, 3]);
  rings(3, size - 4, 4, [0, 1, 3]);
  rings(size - 4, 3, 4, [0, 1, 3]);
  for (const bit of upTo(15)) {
    const dark = Boolean((FORMAT >> bit) & 1);
    rows[bit < 8 ? bit + Number(bit > 5) : size - 15 + bit][8] = dark;
    rows[8][bit < 8 ? size - 1 - bit : 14 - bit + Number(bit === 8)] = dark;
  }
  rows[size - 8][8] = true;
  const stamp = (version << 12) | upTo(12).reduce((rest) => (rest << 1) ^ ((rest >> 11) * 0x1f25), version);
  for (const bit of version > 6 ? upTo(18) : []) {
    const [near, far] = [Math.floor(bit / 3), size - 11 + (bit % 3)];
    rows[near][far] = rows[far][near] = Boolean((stamp >> bit) & 1);
  }
  return rows;
}

/**
 * The bytes in their blocks, with their corrections, as a string of bits. Empty if they do not fit in `room` bytes.
 * @type {(bytes: number[], version: number, room: number) => string}
 */
function message(bytes, version, room) {
  const [correcting, count] = [CORRECTING[version - 1], BLOCKS[version - 1]];
  const length = room - correcting * count;
  const text = `0100${bits(bytes.length, version > 9 ? 16 : 8)}${bytes.map((byte) => bits(byte, 8)).join("")}0000`;
  if (text.length > 8 * length) return "";
  const data = upTo(text.length / 8).map((index) => Number.parseInt(text.slice(8 * index, 8 * index + 8), 2));
  data.push(...upTo(length - data.length).map((index) => (index % 2 ? 0x11 : 0xec)));
  const blocks = upTo(count).map((index) => data.splice(0, Math.floor(data.length / (count - index))));
  /** @type {(parts: number[][]) => number[]} */
  const woven = (parts) => parts[count - 1].flatMap((_, index) => parts.flatMap((part) => part[index] ?? []));
  const all = [...woven(blocks), ...woven(blocks.map((block) => correction(block, correcting)))];
  return all.map((byte) => bits(byte, 8)).join("");
}

/**
 * Row by row, whether each square is dark. There are none if the text is too long for a phone to read.
 * @param {string} text
 */
export function qrCode(text) {
  const bytes = [...new TextEncoder().encode(text)];
  for (let version = 1; version <= BLOCKS.length; version++) {
    const rows = landmarks(version);
    const waiting = [...message(bytes, version, rows.flat().filter((dark) => dark === null).length >> 3)].reverse();
    if (!waiting.length) continue;
    // They snake up and down, two columns at a time, from the right.
    const columns = upTo(rows.length).filter((x) => x !== 6);
    for (let upwards = true; columns.length; upwards = !upwards) {
      const pair = columns.splice(-2).reverse();
      for (const row of upwards ? [...rows].reverse() : rows) {
        for (const x of pair) row[x] ??= (waiting.pop() === "1") !== (x % 3 === 0);
      }
    }
    return rows;
  }
  return [];
}
