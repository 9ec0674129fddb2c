// A strategy for the arena: it guesses any secret that fits every answer so far.
//
//   numberhall arena examples/strategy.mjs --variant digits

/**
 * @param {import("numberhall/rules").Sight} view
 * @param {import("numberhall/rules").Random} random
 * @returns {number}
 */
export default function guess({ variant, min, max, guesses }, random) {
  if (variant !== "digits") {
    const low = Math.max(min, ...guesses.filter((g) => g.feedback === "low").map((g) => g.value + 1));
    const high = Math.min(max, ...guesses.filter((g) => g.feedback === "high").map((g) => g.value - 1));
    // A lie can leave nothing, and this strategy has no better idea than to start again.
    return low <= high ? low + random(high - low + 1) : min + random(max - min + 1);
  }
  const fitting = [];
  for (let code = min; code <= max; code++) {
    const digits = [...String(code)];
    if (digits.includes("0") || new Set(digits).size < digits.length) continue;
    const fits = guesses.every(({ value, placed = 0, misplaced = 0 }) => {
      const asked = [...String(value)];
      const right = asked.filter((digit, place) => digit === digits[place]).length;
      return (
        right === placed && asked.filter((digit) => digits.includes(digit)).length === placed + misplaced
      );
    });
    if (fits) fitting.push(code);
  }
  return fitting[random(fitting.length)] ?? min;
}
