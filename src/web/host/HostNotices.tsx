import type { VNode } from "preact";
import { ClaimNotice } from "./Claims.tsx";
import { RefuseOutsideOffer } from "./Lock.tsx";

/** The offer comes first, since someone who pesters has another question waiting. */
export function HostNotices(): VNode {
  return (
    <>
      <RefuseOutsideOffer />
      <ClaimNotice />
    </>
  );
}
