// Where the runners of a plain race start, and where each stands once they have reached the secret.

type Point = [x: number, y: number];

/** Up to this many carry their names with them. More have theirs in the margins. */
const FEW = 6;
/** In pixels. A narrower stage has no margins. */
const WIDE = 600;

export interface Ring {
  /** A character's width, the font size of the secret, and the width of each margin. */
  size: number;
  core: number;
  margin: number;
  carriesName: boolean;
  paths: { from: Point; to: Point }[];
}

/** Runners take the left and the right in turn. */
export function ringFor(count: number, width: number, height: number): Ring {
  const rows = Math.ceil(count / 2);
  const carriesName = count <= FEW;
  // In a crowd every other row stands a step back, so that they can be larger than a row is high.
  const isStaggered = rows > FEW;
  const size = Math.min(
    width * (isStaggered ? 0.07 : 0.12),
    height * 0.3,
    (height / rows) * (carriesName ? 0.64 : isStaggered ? 1.6 : 0.9),
  );
  const core = Math.min(width * 0.085, height * 0.23);
  const margin = carriesName || width < WIDE ? 0 : width * 0.15;
  const inset = margin + size * (carriesName ? 0.82 : 0.55);
  const [top, bottom] = [size * 0.7, height - size * (carriesName ? 1 : 0.55)];
  const paths = Array.from({ length: count }, (_, index): Ring["paths"][number] => {
    const [side, row] = [index % 2 ? 1 : -1, Math.floor(index / 2)];
    const inColumn = side < 0 ? rows : count - rows;
    // From -1 at the top to 1 at the bottom.
    const slant =
      inColumn === 1 ? 0 : ((2 * row) / (inColumn - 1) - 1) * (inColumn === 2 && rows === 3 ? 0.6 : 1);
    const y = (top + bottom) / 2 + (slant * (bottom - top)) / 2;
    const step = isStaggered && row % 2 ? size : 0;
    const far = width / 2 - inset - (isStaggered ? size : 0) + step;
    const near = size * 0.75 + core * Math.sqrt(1 - 0.8 * slant ** 2) + step;
    return { from: [width / 2 + side * far, y], to: [width / 2 + side * near, y] };
  });
  return { size, core, margin, carriesName, paths };
}
