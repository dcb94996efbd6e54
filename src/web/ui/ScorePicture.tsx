import type { VNode } from "preact";
import { onDemand } from "../platform/on-demand.ts";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";
import type { ShownGame } from "./game-picture.ts";
import { Lazy } from "./Lazy.tsx";
import type { Picture } from "./picture-paper.ts";
import type { Scores } from "./score-picture.ts";
import "./score-picture.css";

const drawing = onDemand(() => import("./pictures.ts"));

export function ScorePicture({ scores }: { scores: Scores }): VNode {
  const draw = async (): Promise<Picture> => (await drawing.load()).drawScores(scores);
  return <Shareable draw={draw} title={scores.title} />;
}

/** `text` goes into the chat with the picture. */
export function GamePicture({ game, text }: { game: ShownGame; text: string }): VNode {
  const draw = async (): Promise<Picture> => (await drawing.load()).drawGame(game);
  return <Shareable draw={draw} title={game.title} text={text} />;
}

interface Props {
  draw: () => Promise<Picture>;
  title: string;
  text?: string;
}

/** The picture, under the ways to pass it on: with a crowd on it, it is longer than a screen. */
function Shareable({ draw, title, text }: Props): VNode {
  return (
    <Lazy load={draw}>
      {({ file, url }) => (
        <>
          <div class="row">
            {navigator.canShare?.({ files: [file] }) && (
              <Button
                variant="primary"
                icon="share"
                onClick={() =>
                  navigator.share({ files: [file], ...(text && { text }) }).catch(() => {})
                }
              >
                {t("common.share")}
              </Button>
            )}
            <a class="button plain" href={url} download={file.name}>
              {t("crowd.savePicture")}
            </a>
          </div>
          <img class="score-picture" src={url} alt={title} />
          {!navigator.canShare?.({ files: [file] }) && (
            <p class="aside">{t("common.pictureByHand")}</p>
          )}
        </>
      )}
    </Lazy>
  );
}
