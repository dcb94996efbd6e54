import type { VNode } from "preact";
import { gotisOn } from "../../state/narration.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { GamePicture } from "../../ui/ScorePicture.tsx";
import { WhatsApp } from "../../ui/WhatsApp.tsx";
import { t } from "../../words/index.ts";
import type { SharedGame } from "../activity.ts";
import { ask } from "../engine/client.ts";
import { namesFragment, titleOf } from "./names.ts";

/** A picture of the final board, and a link that plays the game through. */
export function ShareResult({ game, names, players }: SharedGame): VNode {
  return (
    <Lazy load={() => Promise.all([ask("frames", game.moves), ask("linkPath", game)])}>
      {([frames, path]) => {
        const board = frames[frames.length - 1]?.board ?? "";
        const [gotis, title] = [gotisOn(board), titleOf(game, board, names)];
        const link = location.origin + path + namesFragment(names);
        const text = `${title} ${gotis.kaala}–${gotis.safed} ${link}`;
        return (
          <section class="card">
            <WhatsApp text={text}>{t("invite.sendOnWhatsApp")}</WhatsApp>
            <GamePicture game={{ title, board, names, gotis, players }} text={text} />
            <CopyField label={t("review.link")} text={link} />
          </section>
        );
      }}
    </Lazy>
  );
}
