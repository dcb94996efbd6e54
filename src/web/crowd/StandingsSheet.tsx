import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";

export function StandingsSheet(): VNode {
  const { standings } = useRoom();
  const draw = async (): Promise<{ file: File; url: string }> => {
    const { drawStandings } = await import("./standings-picture.ts");
    return drawStandings(standings.value);
  };
  return (
    <Sheet title={t.standingsPicture}>
      <Lazy load={draw}>
        {({ file, url }) => (
          <>
            <img class="standings-picture" src={url} alt={words.standingsTitle} />
            <div class="row">
              {navigator.canShare?.({ files: [file] }) && (
                <Button
                  variant="primary"
                  icon="share"
                  onClick={() => navigator.share({ files: [file] }).catch(() => {})}
                >
                  {words.share}
                </Button>
              )}
              <a class="button plain" href={url} download={file.name}>
                {words.savePicture}
              </a>
            </div>
          </>
        )}
      </Lazy>
    </Sheet>
  );
}
