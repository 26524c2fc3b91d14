// Plays the samples that the program makes.

/** @type {AudioContext | undefined} */
let speaker;

// A browser allows sound only from a press on.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => (speaker ??= new AudioContext()).resume(), { capture: true });
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function playSound(samples, rate) {
  if (speaker?.state !== "running") return;
  const buffer = speaker.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
}
