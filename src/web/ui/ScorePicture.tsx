import type { VNode } from "preact";
import { onDemand } from "../platform/on-demand.ts";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";
import { Lazy } from "./Lazy.tsx";
import type { Picture, Scores } from "./score-picture.ts";
import "./score-picture.css";

const drawing = onDemand(() => import("./score-picture.ts"));

/** The picture, under the ways to pass it on: with a crowd on it, it is longer than a screen. */
export function ScorePicture({ scores }: { scores: Scores }): VNode {
  const draw = async (): Promise<Picture> => (await drawing.load()).drawScores(scores);
  return (
    <Lazy load={draw}>
      {({ file, url }) => (
        <>
          <div class="row">
            {navigator.canShare?.({ files: [file] }) && (
              <Button
                variant="primary"
                icon="share"
                onClick={() => navigator.share({ files: [file] }).catch(() => {})}
              >
                {t("common.share")}
              </Button>
            )}
            <a class="button plain" href={url} download={file.name}>
              {t("crowd.savePicture")}
            </a>
          </div>
          <img class="score-picture" src={url} alt={scores.title} />
        </>
      )}
    </Lazy>
  );
}
