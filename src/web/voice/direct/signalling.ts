// What two pages say to each other through the room. Pages of different releases meet, so
// add fields and never reshape one.

export interface Message {
  /** Names one `RTCPeerConnection` at each end. The caller picks it. */
  attempt?: number;
  offer?: string;
  answer?: string;
  candidates?: RTCIceCandidateInit[];
  /** Asks the caller for a new attempt. */
  again?: boolean;
}

/** The sender's session and the receiver's, so that a late signal cannot reach a later call. */
export type Sessions = [from: number, to: number];

export const pack = (sessions: Sessions, message: Message): string =>
  JSON.stringify({ v: 1, sessions, ...message });

export function unpack(data: string, sessions: Sessions): Message | null {
  try {
    const signal = JSON.parse(data);
    return signal.v === 1 && String(signal.sessions) === String(sessions) ? signal : null;
  } catch {
    return null;
  }
}
