import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { FacePicker } from "../ui/FacePicker.tsx";
import { faceNumberOf } from "../ui/faces.ts";

export function FaceChoice(): VNode {
  const client = useClient();
  return (
    <FacePicker
      value={faceNumberOf(client.room.me.value)}
      onChange={(face) => client.send({ type: "face", face })}
    />
  );
}
