import { runningAudio } from "../platform/sound.ts";

/**
 * How loud a track is. It measures the sound itself, since the forwarding server does not promise
 * to pass on the level that a packet's header can carry.
 */
export class Meter {
  private nodes: [MediaStreamAudioSourceNode, AnalyserNode] | undefined;

  constructor(private readonly track: MediaStreamTrack) {}

  /** From 0 to 1. The first reading sets the meter up, so that doing so delays no connection. */
  get level(): number {
    this.nodes ??= this.connect();
    const [, analyser] = this.nodes;
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  }

  close(): void {
    this.nodes?.[0].disconnect();
  }

  private connect(): [MediaStreamAudioSourceNode, AnalyserNode] {
    const audio = runningAudio();
    const source = audio.createMediaStreamSource(new MediaStream([this.track]));
    const analyser = audio.createAnalyser();
    source.connect(analyser);
    return [source, analyser];
  }
}
