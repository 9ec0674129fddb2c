// The instruments. Every sound is made in the browser, so there is nothing to download or to license.

/** One oscillator, or noise, that rises to `level` and dies away. */
interface Layer {
  wave: OscillatorType | "noise";
  level: number;
  /** Its frequency, as a multiple of the note's. */
  ratio?: number;
  /** How long it sounds, as a share of the note. */
  lasts?: number;
  attackSeconds?: number;
  /** It stays at its level for this share of its length. */
  holds?: number;
  /** It begins at this multiple of its frequency, and slides there. */
  slidesFrom?: number;
  filter?: [type: BiquadFilterType, hertz: number];
}

const VOICES = {
  marimba: [
    { wave: "sine", level: 1 },
    { wave: "sine", level: 0.25, ratio: 4, lasts: 0.2 },
  ],
  bell: [
    { wave: "sine", level: 0.8 },
    { wave: "sine", level: 0.25, ratio: 2, lasts: 0.6 },
    { wave: "sine", level: 0.1, ratio: 3, lasts: 0.3 },
  ],
  keys: [{ wave: "triangle", level: 1, attackSeconds: 0.012, holds: 0.15, filter: ["lowpass", 1_600] }],
  pad: [{ wave: "triangle", level: 1, attackSeconds: 0.5, holds: 0.6, filter: ["lowpass", 900] }],
  // The octave carries the line on speakers that are too small for its root.
  bass: [
    { wave: "triangle", level: 0.8, attackSeconds: 0.008, holds: 0.35, filter: ["lowpass", 700] },
    { wave: "sine", level: 0.35, ratio: 2, attackSeconds: 0.008, holds: 0.2 },
  ],
  brass: [
    { wave: "sawtooth", level: 0.5, attackSeconds: 0.025, holds: 0.6, filter: ["lowpass", 2_200] },
    {
      wave: "sawtooth",
      level: 0.4,
      ratio: 1.004,
      attackSeconds: 0.04,
      holds: 0.6,
      filter: ["lowpass", 1_400],
    },
  ],
  trombone: [
    {
      wave: "sawtooth",
      level: 1,
      attackSeconds: 0.04,
      holds: 0.6,
      slidesFrom: 1.06,
      filter: ["lowpass", 900],
    },
  ],
  bubble: [{ wave: "sine", level: 1, slidesFrom: 0.5 }],
  kick: [{ wave: "sine", level: 1, slidesFrom: 3 }],
  snare: [{ wave: "noise", level: 1.6, filter: ["bandpass", 1_900] }],
  hat: [{ wave: "noise", level: 0.5, filter: ["highpass", 7_500] }],
  cymbal: [{ wave: "noise", level: 0.5, filter: ["highpass", 4_500] }],
  crowd: [{ wave: "noise", level: 1.6, attackSeconds: 0.25, holds: 0.4, filter: ["bandpass", 1_100] }],
} satisfies Record<string, Layer[]>;

export type Voice = keyof typeof VOICES;

export interface Note {
  voice: Voice;
  /** In seconds from the start of its effect or its bar. */
  at: number;
  seconds: number;
  level: number;
  /** As MIDI counts, where 60 is middle C. Drums have none. */
  pitch?: number;
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
/** A drum with a tone is tuned to a low G. */
const DRUM_PITCH = 31;
const SLIDE_SECONDS = 0.06;
const SILENT = 0.0005;

/** A step of the C major scale, from middle C. Music and effects keep to that scale, so that they never clash. */
export function step(degree: number): number {
  const octave = Math.floor(degree / MAJOR.length);
  return 60 + 12 * octave + (MAJOR[degree - octave * MAJOR.length] ?? 0);
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseIn(audio: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(audio);
  if (!buffer) {
    buffer = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
    buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    noises.set(audio, buffer);
  }
  return buffer;
}

function startSource(
  audio: BaseAudioContext,
  layer: Layer,
  note: Note,
  at: number,
): AudioScheduledSourceNode {
  const { wave, ratio = 1, slidesFrom } = layer;
  if (wave === "noise") {
    const noise = new AudioBufferSourceNode(audio, { buffer: noiseIn(audio), loop: true });
    // Each hit begins somewhere else, or a drum roll would buzz at one pitch.
    noise.start(at, Math.random());
    return noise;
  }
  const frequency = ratio * 440 * 2 ** (((note.pitch ?? DRUM_PITCH) - 69) / 12);
  const tone = new OscillatorNode(audio, { type: wave, frequency });
  if (slidesFrom)
    tone.frequency
      .setValueAtTime(frequency * slidesFrom, at)
      .exponentialRampToValueAtTime(frequency, at + SLIDE_SECONDS);
  tone.start(at);
  return tone;
}

/** Plays notes into a node, counting their times from `start` on the audio clock. */
export function playNotes(output: AudioNode, notes: readonly Note[], start: number): void {
  const audio = output.context;
  for (const note of notes) {
    for (const layer of VOICES[note.voice] as Layer[]) {
      const { lasts = 1, attackSeconds = 0.003, holds = 0, filter } = layer;
      const [at, seconds, level] = [start + note.at, note.seconds * lasts, note.level * layer.level];
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(level, at + attackSeconds)
        .setValueAtTime(level, at + Math.max(attackSeconds, seconds * holds))
        .exponentialRampToValueAtTime(SILENT, at + seconds);
      const source = startSource(audio, layer, note, at);
      const shaped = filter
        ? source.connect(new BiquadFilterNode(audio, { type: filter[0], frequency: filter[1] }))
        : source;
      shaped.connect(envelope).connect(output);
      source.stop(at + seconds);
    }
  }
}

export interface Mixer {
  effects: AudioNode;
  /** Its gain is turned down under an effect that ducks it. */
  music: GainNode;
  /** Its gain is the mute. */
  master: GainNode;
}

export function mixerFor(audio: BaseAudioContext): Mixer {
  // Many effects can fall together, and the limiter keeps their sum from clipping.
  const limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 3, ratio: 20, attack: 0.001 });
  const [music, master] = [new GainNode(audio), new GainNode(audio)];
  const headroom = new GainNode(audio, { gain: 0.8 });
  music.connect(limiter).connect(headroom).connect(master).connect(audio.destination);
  return { effects: limiter, music, master };
}
